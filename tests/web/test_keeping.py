"""The site's own Python, with no browser: what has left the device, repairs, and forecasts shared among Workers."""

import json
import os
import pickle
import shutil
from pathlib import Path
from time import time

import pytest

from engine.forecast.running import estimates
from engine.game import Game
from saltmarsh_tui.desk.screens import opening, start
from saltmarsh_tui.site.desk_worker import DeskWorker
from saltmarsh_tui.site.forecasts import played
from tests.web.test_adopting import played_on


class Site:
    def __init__(self):
        self.orders = []
        self.start()

    def start(self):
        self.worker = DeskWorker(lambda *order: self.orders.append(order))
        self.worker.browser.erases = "no"
        self.desk = self.worker.tablet.desk

    def restart(self):
        self.desk.close()
        self.start()

    def keys(self, text):
        for key in text:
            self.desk.press({"\n": "enter", "\x1b": "escape"}.get(key, key))

    def bring(self, data):
        opening.choose(self.desk)
        self.worker.tablet.receive(self.worker.tablet.screen, "Gannet.jsonl", data)

    def send(self):
        self.keys("q")
        assert self.worker.tablet.page()["download"]
        file = json.loads(self.worker.download())
        self.worker.sent(file["path"], Path(file["path"]).stat().st_size)
        return file

    def pause(self, minutes):
        os.utime(self.save, (time() - 60 * minutes,) * 2)

    @property
    def save(self):
        return self.desk.game.save.path

    @property
    def offers_to_send(self):
        return bool(self.desk.host.buttons(self.desk))


@pytest.fixture
def site(save):
    site = Site()
    site.bring(save.read_bytes())
    yield site
    site.desk.close()


def test_it_knows_what_has_not_left_the_device(site):
    assert not site.offers_to_send  # it came from another
    site.keys(":say Land ho\n")
    site.restart()
    assert site.offers_to_send
    site.keys("q")  # and the share sheet is cancelled
    assert site.offers_to_send
    assert site.send()["path"] == str(site.save)
    site.restart()
    assert not site.offers_to_send
    site.keys("u")
    assert site.offers_to_send


def test_what_was_played_while_a_copy_went_is_still_unsent(site):
    site.keys(":say Land ho\n")
    size = site.save.stat().st_size
    site.keys(":say Reef ahead\n")
    site.worker.sent(str(site.save), size)
    assert site.offers_to_send and "still only on this device" in site.desk.message.text


def test_a_copy_goes_out_under_the_name_of_its_campaign(site):
    site.keys(":campaign Gannet\n")
    assert site.send()["name"] == "gannet.jsonl"
    site.keys(":campaign The Salt/Road\n")
    assert site.send()["name"] == "the-salt-road-gannet.jsonl"
    site.keys("Cxa")
    assert "as the-salt-road-gannet-players-log.html" in site.desk.message.text


def test_a_log_is_no_copy_of_the_save(site):
    site.keys(":say Land ho\nCxa")
    assert site.worker.tablet.page()["download"] and not site.worker.tablet.page()["download"]
    site.worker.sent(site.worker.tablet.download.path, site.save.stat().st_size)
    assert site.offers_to_send


def test_it_reminds_once_after_twenty_minutes_and_again_at_the_next_start(site):
    site.pause(60)
    assert not site.worker.remind()
    site.keys(":say Land ho\n")
    site.pause(19)
    assert not site.worker.remind()
    site.pause(21)
    assert site.worker.remind() and not site.worker.remind()
    assert site.desk.message.text == "Done for the evening? The latest of Gannet is only on this device."
    site.restart()
    assert site.desk.message.text.startswith("Last time") and site.desk.message.text.endswith("only on this device.")
    site.desk.tap(site.desk.message.button.tap)
    assert site.worker.tablet.page()["download"]


def test_a_campaign_that_was_left_is_not_forgotten_but_a_demo_is(site):
    site.keys(":say Land ho\n")
    first = site.save
    start.demo(site.desk)
    site.keys(":say Only a demo\nCnTern\nb\x1bCo")
    assert [item.detail.startswith("not all sent") for item in site.desk.modes.top.items[:3]] == [True] * 3
    site.keys("\x1b")
    assert site.send()["path"] == str(site.save) and "Gannet is still only" in site.desk.message.text
    assert site.send()["path"] == str(first)
    site.keys("q")
    assert "just close the tab" in site.desk.message.text


def spoilt(data, line):
    lines = data.split(b"\n")
    lines[line] = lines[line][:40] + b"#" + lines[line][41:]
    return b"\n".join(lines)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: spoilt(data, 0),
        lambda data: spoilt(data, 5),
        lambda data: data[:-50],
        lambda data: data[: data.rindex(b"\n", 0, -1) + 1],
        lambda data: b"\0" * len(data),
    ],
    ids=["header", "entry", "cut short", "last entry gone", "zeroed"],
)
def test_a_damaged_save_is_made_whole_from_its_backup(site, spoil):
    whole = (save := site.save).read_bytes()
    save.write_bytes(spoil(whole))
    site.restart()
    said = site.desk.message.text
    assert save.read_bytes() == whole
    assert said.startswith("The save was damaged, and has been repaired.") and str(save.parent) not in said
    site.restart()
    assert "damaged" not in site.desk.message.text


def test_with_no_backup_it_keeps_what_is_sound_and_the_file_as_it_was(site, home):
    site.keys(":say Land ho\n:say Reef ahead\n:say Hard a-port\n")
    site.save.write_bytes(damaged := spoilt(site.save.read_bytes(), -3))
    shutil.rmtree(home / "backups")
    site.restart()
    assert site.desk.game.last.line == "say Land ho"
    assert Game.open(home / "campaigns/gannet.retold.jsonl", write=False).last.line == "say Hard a-port"
    assert (home / "campaigns/gannet.before-repair.jsonl").read_bytes() == damaged


def test_a_damaged_save_that_is_brought_in_is_repaired_and_other_files_are_refused(site, save, tmp_path, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("SALTMARSH_HOME", str(tmp_path / "other device"))
        later = played_on(save.read_bytes(), tmp_path, "say Land ho", "say Reef ahead", "say Hard a-port")
    site.bring(spoilt(later, -3))
    assert "has been repaired" in site.desk.message.text and site.desk.game.last.line == "say Land ho"
    site.bring(b"Name,HP")
    assert "not a Saltmarsh save" in site.desk.message.text


def test_a_forecast_has_an_estimate_before_any_worker_and_ends_as_on_a_laptop(site):
    site.keys("O")
    forecast = site.worker.browser.forecast
    trial = site.desk.current.forecast.trial
    site.worker.tablet.tick()
    assert forecast.poll().runs == 1
    ((id, job, batches),) = site.orders
    assert [number for batch in batches for number in range(*batch)] == list(range(2, forecast.runs + 1))
    for batch in reversed(batches[:7]):
        forecast.hear(id, played(job, *batch))
    forecast.hear(id - 1, pickle.dumps([]))  # of a job that was called off
    assert forecast.poll().as_json() == list(estimates(trial, 8))[-1].as_json()
    forecast.hear(id, b"")
    assert forecast.failure and site.orders[-1] == (id, b"", [])
