"""The site in Chromium. Each start of Python takes seconds, so a test tries several things."""

import io
import json
import os
import re
import shutil
from contextlib import suppress

import pytest
from click.testing import CliRunner
from openpyxl import Workbook
from playwright.sync_api import Error, expect

from engine.game import Game
from saltmarsh_tui.cli import main
from saltmarsh_tui.site.build import MOST_BYTES, pack
from tests.engine.importers.made_up_blocks import YAML
from tests.remake import SAMPLES
from tests.web.hosted import SITE, Hosted, needs_the_site
from tests.web.served import until
from tests.web.tablet import Tablet
from tests.web.test_adopting import played_on

pytestmark = needs_the_site

STORED = """() => new Promise((resolve) => {
  indexedDB.open("saltmarsh").onsuccess = ({ target: { result: database } }) => {
    database.transaction("pieces").objectStore("pieces").getAll().onsuccess = ({ target }) =>
      resolve(target.result.filter(({ path }) => path.endsWith("/demo.jsonl")).map(({ bytes }) => bytes.length));
  };
})"""
LOSE_A_PIECE = """() => new Promise((resolve) => {
  indexedDB.open("saltmarsh").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("pieces", "readwrite"), pieces = transaction.objectStore("pieces");
    pieces.getAllKeys().onsuccess = ({ target }) =>
      pieces.delete(target.result.filter(([path]) => path.endsWith("/demo.jsonl"))[1]);
    transaction.oncomplete = resolve;
  };
})"""
# A share sheet, which ends each time as `sheet.ending` says.
SHARE_SHEET = """window.sheet = { shown: [] };
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  sheet.shown.push([file.name, navigator.userActivation.isActive, await file.text()]);
  if (sheet.ending) throw new DOMException("", sheet.ending);
};"""
NO_PYTHON = "window.Worker = class { postMessage() {} terminate() {} }"
QUOTA = 60_000_000
OVERFILL = """(size) => new Promise((resolve) => {
  indexedDB.open("saltmarsh").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("writes", "readwrite");
    transaction.objectStore("writes").put(new Blob([new Uint8Array(size)]), "ballast");
    transaction.onabort = transaction.oncomplete = () => resolve(transaction.error?.name);
  };
})"""


@pytest.fixture
def hosted():
    with Hosted() as hosted:
        yield hosted


def line(tablet, text):
    tablet.keys(f":{text}\n")


def bring_in(tablet, data):
    tablet.upload("a save on this device", "Gannet.jsonl", data)


def a_roster():
    book, file = Workbook(), io.BytesIO()
    for row in (("Name", "HP"), ("Zoë", 44)):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def test_an_evening_outlives_a_killed_page_and_goes_on_with_no_network(context, hosted):
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    tablet = Tablet(context, hosted.link)
    assert hosted.bytes_sent <= MOST_BYTES
    assert tablet.page.evaluate("document.body.dataset.refused") == ""
    hosted.online = False
    context.set_offline(True)
    assert context.new_cdp_session(tablet.page).send("Page.getAppManifest")["errors"] == []
    tablet.tap("demo", "fire", 19, "done")
    tablet.see("cannon1 damage", ".question")
    pieces = tablet.page.evaluate(STORED)
    assert len(pieces) == 3 and max(pieces[1:]) < pieces[0] / 10  # the demo was not written again
    with tablet.page.expect_event("crash"), suppress(Error):
        tablet.page.goto("chrome://crash")
    tablet.page.close()

    tablet = Tablet(context, hosted.link)
    tablet.see("cannon1 damage", ".question")
    tablet.tap(16, "done", "set up", "import a file")
    tablet.upload("a file on this device", "crew.xlsx", a_roster())
    tablet.see("Zoë joins", "#reading")
    tablet.tap("back", "set up", "import a file")
    tablet.upload("a file on this device", "crew.csv", "Name;HP\nRenée;38\nChloé;12\n".encode("cp1252"))
    tablet.see("Renée joins", "#reading")
    tablet.tap("back", "set up", "import a file")
    tablet.upload("a file on this device", "hound.md", YAML.encode())
    tablet.tap("keep in the bestiary")
    tablet.see("1d8+2 piercing", "#reading")
    tablet.tap("back")
    name, log = tablet.download("campaigns", "export the log", "Markdown for the DM")
    assert (name, "Zoë" in log.decode()) == ("gannet-demo-dm-log.md", True)
    tablet.keys("O")
    tablet.see("±", "#reading table")
    until(lambda: len(tablet.page.workers) == 1 + min(tablet.page.evaluate("navigator.hardwareConcurrency"), 8))
    expect(tablet.page.locator("#reading")).to_contain_text(re.compile(r"\b([2-9]|\d\d+) of 1,000"))
    tablet.tap("cancel it", "correct", 27, "done", "make the correction")
    tablet.see("is now", "#message")
    tablet.see("27", "#message")
    for _ in range(12):
        if "auto" not in str(tablet.labels):
            tablet.tap("next turn")
    tablet.tap("auto")
    tablet.see("Widow", "#message")
    tablet.tap("replay", "first")
    expect(tablet.page.locator("#deck")).not_to_contain_text("Zoë")
    tablet.tap("back to now")
    tablet.see("Zoë", "#deck")
    assert all(url.removeprefix("blob:").startswith((hosted.origin, "chrome:")) for url in requests)
    assert tablet.errors == []


def test_the_players_window_says_when_the_dms_tab_is_gone(context, hosted):
    tablet = Tablet(context, hosted.link)
    tablet.tap("demo", "campaigns", "the players' screen")
    with context.expect_page() as opening:
        tablet.tap("open the players' screen")
    expect(opening.value.locator("h1")).to_contain_text("Gannet")
    expect(opening.value.locator(".notice.lost")).to_be_hidden()
    tablet.page.close()
    expect(opening.value.locator(".notice.lost")).to_be_visible(timeout=15_000)


def test_a_second_tab_takes_over_and_the_players_window_has_no_secret(context, hosted):
    first = Tablet(context, hosted.link)
    first.tap("demo", "campaigns", "the players' screen")
    with context.expect_page() as opening:
        first.tap("open the players' screen")
    players = opening.value
    expect(players.locator("h1")).to_contain_text("Gannet")
    players.evaluate("""() => {
      window.told = [];
      (window.channel = new BroadcastChannel("saltmarsh players")).onmessage = ({ data }) => told.push(data);
    }""")
    line(first, "note the cook is a spy")

    second = Tablet(context, hosted.link)
    assert first.link == "taken"
    second.see("the cook is a spy", "#log")
    line(second, "say Land ho")
    expect(players.locator("#log")).to_contain_text("Land ho")
    told = str(players.evaluate("told"))
    assert "Land ho" in told and "spy" not in told
    assert not players.workers

    # As if another tab wrote while this one slept through the loss of its lock.
    second.page.evaluate("""() => new Promise((resolve) => {
      indexedDB.open("saltmarsh").onsuccess = ({ target }) =>
        (target.result.transaction("writes", "readwrite").objectStore("writes").put(99, "count").onsuccess = resolve);
    })""")
    second.page.keyboard.type(":say Too late\n")
    until(lambda: second.link == "taken")
    first.page.locator("#take").tap()
    first.see("Land ho", "#log")
    expect(first.page.locator("#log")).not_to_contain_text("Too late")


def test_a_save_goes_to_the_browser_and_back_and_full_storage_changes_nothing(context, hosted, save, tmp_path):
    def set_quota(**size):
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": hosted.origin, **size})

    devtools = context.new_cdp_session(context.new_page())
    set_quota(quotaSize=QUOTA)
    tablet = Tablet(context, hosted.link)
    tablet.tap("open")
    bring_in(tablet, original := save.read_bytes())
    tablet.see("has not promised to keep", "#reading")
    tablet.tap("go on here")
    assert tablet.download("campaigns", "download the save") == ("gannet.jsonl", original)

    set_quota(quotaSize=1)
    assert tablet.page.evaluate(OVERFILL, QUOTA) == "QuotaExceededError"  # or Chromium goes by the room it last saw
    tablet.tap("fire")
    tablet.see("storage is full", "#message")
    expect(tablet.page.locator(".question")).to_have_count(0)
    assert tablet.download("campaigns", "download the save")[1] == original
    set_quota()

    tablet.tap("fire", 19, "done", 16, "done")
    back = tablet.download("campaigns", "download the save")[1]
    assert back.startswith(original)
    (returned := tmp_path / "returned.jsonl").write_bytes(back)
    with Game.open(returned, write=False) as game:
        lines = [game.history.entry(len(game.history) - back).line for back in (2, 1, 0)]
    save.write_bytes(played_on(original, tmp_path, *lines))
    there, here = (
        json.loads(CliRunner().invoke(main, ["show", str(each), "--json"]).stdout) for each in (returned, save)
    )
    assert there == here

    tablet.tap("campaigns", "open another")
    bring_in(tablet, original)
    tablet.see("an older copy", "#menu")


def test_an_evening_goes_out_by_the_share_sheet_and_a_lost_piece_comes_back(context, hosted):
    context.add_init_script(SHARE_SHEET)
    tablet = Tablet(context, hosted.link)
    send = tablet.page.locator("#bar .send")
    tablet.tap("demo")
    expect(send).to_have_count(0)
    tablet.tap("fire", 19, "done")
    tablet.page.evaluate("sheet.ending = 'AbortError'")
    tablet.tap("send a copy", within="#bar")
    tablet.page.wait_for_function("() => sheet.shown.length === 1")
    expect(send).to_be_visible()
    tablet.page.evaluate("sheet.ending = ''")
    tablet.tap("send a copy", within="#bar")
    tablet.see("A copy of Gannet has been sent out", "#message")
    expect(send).to_have_count(0)
    name, within_the_tap, sent = tablet.page.evaluate("sheet.shown[1]")
    assert (name, within_the_tap, sent.count("\n")) == (
        "gannet-demo.jsonl",
        True,
        len((SAMPLES / "demo.jsonl").read_bytes().splitlines()) + 2,
    )

    tablet.page.evaluate(LOSE_A_PIECE)
    tablet.page.close()
    tablet = Tablet(context, hosted.link)
    tablet.see("has been repaired", "#message")
    tablet.page.evaluate("sheet.ending = 'NotAllowedError'")  # as Chrome's does, for this kind of file
    assert tablet.download("campaigns", "download the save")[1].decode() == sent
    assert tablet.page.evaluate(STORED) == [len(sent)]
    assert tablet.errors == []


def test_a_start_that_hangs_or_kills_the_tab_says_so_and_lets_the_saves_out(context, hosted):
    def take_out(page):
        with page.expect_download() as downloading:
            page.get_by_role("button", name="demo.jsonl").tap()
        return downloading.value.path().read_bytes()

    tablet = Tablet(context, hosted.link)
    tablet.tap("demo", "fire")
    played = tablet.download("campaigns", "download the save")[1]
    tablet.page.close()
    for _ in range(2):
        (page := context.new_page()).add_init_script(NO_PYTHON)
        page.clock.install()
        page.goto(hosted.link)
        expect(page.locator("#stage")).to_have_text("Starting Python…")
        expect(page.locator(".trouble")).to_be_hidden()
        page.clock.fast_forward("00:30")
        expect(page.get_by_text("taking too long")).to_be_visible()
        assert take_out(page) == played
        page.wait_for_timeout(200)  # for the count of starts to reach the browser's own process
        with page.expect_event("crash"), suppress(Error):
            page.goto("chrome://crash")
        page.close()

    (page := context.new_page()).goto(hosted.link)
    expect(page.get_by_text("The last two starts did not finish")).to_be_visible()
    assert take_out(page) == played and not page.workers
    page.get_by_text("Start it again").tap()
    expect(page.locator(".question")).to_contain_text("cannon1 at Widow")


def test_an_update_waits_for_another_evening(context, hosted, tmp_path):
    def visit():
        """It need not wait for Python. Returns the title, once a newer release would have been installed."""
        (page := context.new_page()).goto(hosted.link)
        title = page.title()
        page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then((it) => void (window.it = it))")
        page.wait_for_function("() => !it.installing")
        return page, title

    def release(title):
        hosted.folder = shutil.copytree(SITE, tmp_path / title, ignore=shutil.ignore_patterns("*.release", "python"))
        index = hosted.folder / "index.html"
        index.write_bytes(index.read_bytes().replace(b"<title>Saltmarsh", b"<title>" + title.encode()))
        pack(hosted.folder)
        if title == "old":  # the host dates files to the second, and both releases may be made within one
            os.utime(hosted.folder / "service-worker.js", (0, 0))

    def titles(visits):
        for _ in range(visits):
            page, title = visit()
            page.close()
            yield title

    release("old")
    page, _ = visit()
    page.evaluate("import('./static/device.js').then((device) => device.notePlay())")
    page.close()
    release("new")
    assert set(titles(2)) == {"old"}
    until(lambda: not context.service_workers[-1].evaluate("Boolean(registration.waiting)"))
    assert set(titles(1)) == {"old"}  # though the browser has changed over
    until(lambda: not context.service_workers[-1].evaluate("windows().then((all) => all.length)"))  # closing takes time
    context.service_workers[-1].evaluate("inUse().then(({ release, played }) => use(release, played - EVENING_MS))")
    until(lambda: set(titles(1)) == {"new"})  # a window that is still closing puts it off to the next visit
