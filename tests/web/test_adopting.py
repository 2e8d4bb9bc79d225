"""Bringing in a save from another device, whose campaign may be here already."""

import pytest

from engine.game import Game
from saltmarsh_tui.desk.screens import opening, start
from saltmarsh_tui.web.tablet import Tablet


def played_on(data, folder, *lines):
    (path := folder / "elsewhere.jsonl").write_bytes(data)
    with Game.open(path) as game:
        for line in lines:
            game.submit(game.read(line))
    data = path.read_bytes()
    path.unlink()
    return data


@pytest.fixture
def bring(home, tmp_path, monkeypatch):
    tablet = Tablet(None, [home])

    def bring(data, *lines):
        """Those lines are first played on it, on the other device."""
        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("SALTMARSH_HOME", str(tmp_path / "other device"))
            data = played_on(data, tmp_path, *lines) if lines else data
        opening.choose(tablet.desk)
        tablet.receive(tablet.screen, "Gannet.jsonl", data)
        return data

    bring.desk = tablet.desk
    bring.said = lambda: tablet.desk.display().message.text
    bring.kept = lambda: {path.name: path.read_bytes() for path in home.glob("campaigns/*")}
    yield bring
    tablet.close()


def test_a_save_is_kept_unchanged_and_only_once(bring, save):
    data = bring(save.read_bytes())
    assert "kept on the laptop as gannet.jsonl" in bring.said()
    bring(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"))
    assert "the same as gannet.jsonl" in bring.said()
    assert bring.kept() == {"gannet.jsonl": data}


@pytest.mark.parametrize("still_open", [True, False])
def test_a_newer_copy_brings_the_campaign_up_to_date(bring, save, still_open):
    old = bring(save.read_bytes())
    if not still_open:
        start.demo(bring.desk)
    new = bring(old, "note one", "note two")
    assert "gained its 2 entries" in bring.said()
    assert bring.kept()["gannet.jsonl"] == new
    assert bring.desk.game.last.line == "note two"


@pytest.mark.parametrize(("there", "title"), [((), "an older copy"), (("note there",), "Both copies have been played")])
def test_an_older_or_diverged_copy_replaces_nothing(bring, save, there, title):
    here = bring(save.read_bytes(), "note here")
    bring(save.read_bytes(), *there)
    assert title in bring.desk.display().prompt.overlay.title
    bring.desk.press("h")
    assert bring.kept() == {"gannet.jsonl": here}
    other = bring(save.read_bytes(), *there)
    bring.desk.press("k")
    assert bring.kept() == {"gannet.jsonl": here, "gannet-2.jsonl": other}
    later = bring(other, "note later")  # it finds its own version
    assert bring.kept() == {"gannet.jsonl": here, "gannet-2.jsonl": later}


def test_a_damaged_file_is_not_kept(bring, save):
    bring(save.read_bytes().replace(b"Widow", b"Wodiw", 1))
    assert bring.said().startswith("gannet.jsonl is damaged")
    assert bring.kept() == {}
