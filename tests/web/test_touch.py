"""The DM's page in Chromium, played by touch."""

import re

import pytest

from engine.game import Game
from saltmarsh_tui.desk.controller import Controller
from saltmarsh_tui.desk.screens import start
from saltmarsh_tui.preferences import Preferences
from tests.engine.importers.made_up_blocks import BOOK_2014
from tests.keyboard import NAMED
from tests.simulator.sitting import OWN_RULES
from tests.table import Table
from tests.web.served import demo_save, entries
from tests.web.tablet import Tablet, middle

ROSTER = "Name;Role;HP;PC\nYsolde;captain;44;yes\nBran;quartermaster;38;yes\n".encode("cp1252")


def campaign(save):
    return Game.open(save, write=False).campaign


def named(save, name):
    return next(each for each in campaign(save).actors if each.name == name)


def test_a_whole_evening(serve, context, home):
    with serve() as served:
        tablet = Tablet(context, served.dm)
        tablet.tap("new")
        tablet.type("Petrel")
        tablet.tap("brig", "done", "done", "set up", "import a file")
        tablet.upload("a file on this device", "our party.csv", ROSTER)
        tablet.see("quartermaster", "#crew")
        save = home / "campaigns/petrel.jsonl"
        assert named(save, "Bran").hp == 38

        tablet.tap("back", "fight/voyage", "plan a voyage", 6, "done", "set sail", "next leg", 17, "done")
        tablet.tap("quartermaster", "clear")
        while (question := Game.open(save, write=False).now.view().question) and question.step != "close":
            tablet.tap(*["none"] if question.step == "obstacle" else [25, "done"])
        tablet.tap("yes")
        tablet.see("Day 4", "#bar")

        tablet.tap("fight/voyage", "brig", "done", 30, "done", 29, "done")
        tablet.see("Ysolde", "#order [aria-current]")
        tablet.tap("fire at…", "hull", "yes", 19, "done", 40, "done")  # braced, a hit, and its damage
        assert named(save, "Stranger").hull.hp == 300 - 40
        tablet.page.locator("#log button").first.tap()
        tablet.tap(50, "done", "make the correction")
        assert named(save, "Stranger").hull.hp == 300 - 50

        name, log = tablet.download("campaigns", "export the log", "a web page for the players")
        assert (name, b"Stranger" in log) == ("petrel-players-log.html", True)
        assert tablet.download("download it again") == (name, log)
        name, copy = tablet.download("campaigns", "download the save")
        assert (name, copy) == ("petrel.jsonl", save.read_bytes())
        tablet.tap("campaigns", "open another")
        tablet.upload("a save on this device", name, copy)
        tablet.see("the same as petrel.jsonl", "#message")
        assert all(re.match(rf"(http|ws)://127\.0\.0\.1:{served.port}/", url) for url in tablet.requests)
        assert tablet.errors == []
    assert not list(home.glob("transfers/*/*"))


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [("huge.csv", b"x" * 20_000_001, "larger than the limit of 20 MB"), ("../../map.png", b"\x89PNG", "a picture")],
    ids=["too large", "no roster"],
)
def test_a_file_that_cannot_be_imported_is_refused_and_changes_nothing(tablet, save, home, name, data, why):
    before = save.read_bytes()
    tablet.tap("set up", "import a file")
    with tablet.page.expect_file_chooser() as picking:
        tablet.tap("a file on this device")
    if name == "huge.csv":  # Playwright takes seconds to hand over so much as a buffer
        (file := home.parent / name).write_bytes(data)
        picking.value.set_files(file)
    else:
        picking.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
    tablet.see(why, "#message")
    assert save.read_bytes() == before
    assert {path.parent.parent.name for path in home.parent.rglob("*.png")} <= {"transfers"}


def test_a_stat_block_is_pasted_by_touch(tablet):
    tablet.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tablet.page.evaluate("(text) => navigator.clipboard.writeText(text)", BOOK_2014)
    tablet.tap("set up", "import a file")
    tablet.page.get_by_placeholder("paste a stat block").tap()
    tablet.page.keyboard.press("Control+v")  # in place of the system's own Paste, which no page can open
    tablet.tap("and add one as a foe")
    tablet.see("1d8+2")


def test_a_double_tap_is_one_action(tablet, save):
    def twice(label):
        before, at = entries(save), middle(tablet.button(label))
        tablet.page.evaluate(
            "window.stopped = performance.now(); [wire.now, performance.now] = [performance.now, () => stopped]"
        )
        for _ in range(2):  # the second lands on the screen that the first brought up
            tablet.page.touchscreen.tap(*at)
            tablet.page.wait_for_function("() => wire.heard >= wire.sent")
        tablet.page.evaluate("void (performance.now = wire.now)")
        return entries(save) - before

    assert twice("fire") == 1
    assert twice("1") == 0
    assert tablet.page.locator("#typed").input_value() == "11"
    tablet.tap("⌫", 9)
    assert twice("done") == 1
    tablet.see("ballista1 damage", ".question")
    tablet.tap(20, "done", "correct", 21)
    assert twice("done") == 0
    tablet.see("Before this is changed")


def test_on_a_slow_network_digits_are_kept_and_a_tap_for_an_earlier_screen_is_not(tablet, save):
    tablet.tap("fire")
    before, places = entries(save), [middle(tablet.button(label)) for label in ("1", "9", "roll", "no")]
    tablet.page.evaluate("wire.hold()")
    for place in places:
        tablet.page.touchscreen.tap(*place)
    tablet.page.evaluate("wire.release()")
    tablet.see("19 against AC 15", "#log")
    tablet.settle()
    assert entries(save) == before + 1


def test_the_editor_stays_put(tablet, save):
    tablet.tap("set up", "Gannet", "the rest")
    for before, taps, after in (("sick: no", [], "sick: yes"), ("hands: 6", [9, "done"], "hands: 9")):
        place = middle(tablet.button(before))
        assert tablet.page.evaluate("document.getElementById('menu').scrollTop") > 0
        tablet.tap(before, *taps)
        box = tablet.button(after).bounding_box()
        assert box["y"] < place[1] < box["y"] + box["height"]


def test_removing_asks_first(tablet, save):
    tablet.tap("set up", "the rest", "Orla", "remove")
    tablet.see("Orla", "#reading")
    tablet.tap("back")
    assert named(save, "Orla")
    tablet.tap("set up", "the rest", "Orla", "remove", "remove")
    assert "Orla" not in [each.name for each in campaign(save).actors]


def test_a_ship_is_dragged_a_course_is_tapped_and_the_chart_is_pinched(tablet, save):
    def where(name):
        return campaign(save).chart.at[named(save, name).id]

    def handle(name):
        return middle(tablet.page.locator(f"[data-vessel={named(save, name).id}]"))

    def reach():
        return float(tablet.page.locator("#chart .sheet").get_attribute("data-frame").split()[2])

    tablet.tap("chart")
    ours, theirs, (x, y), (own_x, _) = where("Gannet"), where("Widow"), handle("Widow"), handle("Gannet")
    tablet.touch([(x, y), (x, y + (x - own_x) / 2)])  # south by half as far as she lies to the east
    assert where("Widow").x == theirs.x
    assert where("Widow").y == pytest.approx(theirs.y - (theirs.x - ours.x) / 2, abs=5)

    tablet.page.touchscreen.tap(*middle(tablet.page.locator("[data-course=port]")))
    tablet.settle()
    assert (where("Gannet").heading, where("Gannet").x, where("Gannet").y) == ("w", ours.x - 45, ours.y)

    before, count, (x, y) = reach(), entries(save), middle(tablet.page.locator("#chart figure"))
    tablet.touch([(x - 40, y), (x - 80, y)], [(x + 40, y), (x + 80, y)])
    assert reach() == pytest.approx(before / 2, abs=2)
    tablet.tap("fit", within="#chart")
    assert (reach(), entries(save)) == (before, count)


def test_the_timeline_is_dragged_and_nothing_is_written(tablet, save):
    before = save.read_bytes()
    tablet.tap("replay")
    box = tablet.page.locator("#moment").bounding_box()
    y = box["y"] + box["height"] / 2
    tablet.touch([(box["x"] + box["width"] - 14, y), (box["x"], y)])
    tablet.see("THE PAST · entry 1 of", "#bar")
    tablet.tap("back to now")
    tablet.see("Round 3", "#order")
    assert save.read_bytes() == before


def test_a_burst_of_hardware_keys_does_what_it_does_in_a_terminal(tablet, save, tmp_path):
    script = "pf19\n21\n Nthe cook is a spy\n:damage Wren 3\nuU/heal\n\x08:rename Kit Kitty\n"
    with Controller(Preferences()) as desk:
        start.play(desk, twin := demo_save(tmp_path / "twin.jsonl"))
        for key in script:
            desk.press(NAMED.get(key, key))
    for piece in re.split("(\x08)", script):
        tablet.page.keyboard.press("Backspace") if piece == "\x08" else tablet.page.keyboard.type(piece)
    tablet.see("Kitty", "#crew")
    assert campaign(save) == campaign(twin)
    assert entries(save) == entries(twin)


def test_names_that_look_like_markup_stay_text(tablet, served, context):
    tv, name = context.new_page(), "<img src=x onerror=alert(1)>é"
    tv.goto(served.players)
    tablet.page.bring_to_front()
    tablet.tap("crew", "add someone else")
    tablet.type(name)
    tablet.see(name, "#crew")
    tv.locator("#log").get_by_text(f"{name} joins the crew").wait_for()
    assert tv.locator("img").count() == tablet.page.locator("img").count() == 0


def test_a_player_picks_who_they_are_and_is_told_when_the_roll_is_theirs(serve, context, tmp_path):
    with Table(save := tmp_path / "game.jsonl") as table:
        table("ship add Petrel brig; crew add Ysolde pc hp=30; role Ysolde captain; crew add Kit pc; role Kit lookout")
        table("damage Ysolde 4; set Ysolde.temp-hp 5; voyage 9")
    with serve(save) as served:
        tablet, phone = Tablet(context, served.dm), context.new_page()
        phone.goto(served.players)
        phone.get_by_label("Who are you?").select_option("Ysolde")
        phone.reload()
        card = phone.locator(".me:visible")
        assert all(words in card.inner_text() for words in ("26/30+5", "Take Aim", "Full Speed Ahead"))
        assert "Call the Shot" not in card.inner_text()
        tablet.page.bring_to_front()
        tablet.tap("next leg")
        card.get_by_text("Your roll: Rally").wait_for()
        phone.get_by_label("Who are you?").select_option("Kit")
        assert "Call the Shot" in card.inner_text()
        assert "Your roll" not in card.inner_text()


def test_the_tables_own_rules(serve, context, tmp_path):
    with Table(save := tmp_path / "own.jsonl") as table:
        table("ship add Petrel brig; ship add Widow brig enemy; crew add Ash pc; role Ash cook")
    with serve(save) as served:
        tablet = Tablet(context, served.dm)
        tablet.tap("set up", "your own rules", "import a file")
        tablet.upload("a file on this device", "ours.toml", OWN_RULES.read_bytes())
        tablet.see("<b>[red]{dice} gods</b> listen")
        tablet.tap("back")
        tablet.page.get_by_label("cannon2").click()
        tablet.tap("load chain")
        tablet.see("chain", "#components")
        tablet.tap("actions", "the rest…", "Hot Soup", "yes", 4, "done")
        assert named(save, "Ash").temp_hp == 4
        assert named(save, "Petrel").parts["cannon2"].shot == "chain"
