"""The two pages in Chromium, emulating a touch tablet."""

import re

from engine.game import Game
from tests.web.served import Served, entries
from tests.web.tablet import PORTRAIT, SMALL, Tablet

# Stands between the page and its sockets, so that a test can cut them, or silence them as a sleep does.
WIRETAP = """
const sockets = (window.sockets = []);
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); sockets.push(this); }
};"""
SLEEP = """() => {
  const now = Date.now, wake = () => document.dispatchEvent(new Event("visibilitychange"));
  sockets.at(-1).send = sockets.at(-1).close = () => {};
  wake();
  Date.now = () => now() + 60000;
  wake();
}"""
OPENS = """(address) => new Promise((tell) => {
  Object.assign(new WebSocket(address), { onopen: () => tell(true), onerror: () => tell(false) });
})"""
KEYBOARD_RISES = "Object.defineProperty(visualViewport, 'height', { value: 380 }); visualViewport.onresize()"


def ship(save, name):
    return next(each for each in Game.open(save, write=False).campaign.ships.values() if each.name == name)


def test_a_round_of_combat_by_taps_with_the_players_watching(served, save, context):
    tablet, tv = Tablet(context, served.dm), context.new_page()
    tv.goto(served.players)
    tablet.page.bring_to_front()
    tablet.tap("patch", "fire", "1", "9", "done")
    tablet.see("ballista1 damage")
    tablet.tap("2", "1", "done")
    for name in ("Brannoc", "Rusk", "Widow", "Orla", "Kit", "Ysolde", "Pip", "Wren", "Gannet"):
        tablet.tap("next turn")
        tv.get_by_text(f"{name}’s turn").wait_for()
        assert not tablet.keyboard_is_asked_for
    tv.get_by_role("heading", name="Round 4").wait_for()
    assert tv.locator("svg .hole").count() == ship(save, "Gannet").holes == 1
    assert ship(save, "Widow").hull.hp == 281 - 21

    first_entry = "The skyship Gannet joins"  # a swipe too many cannot overshoot it
    assert first_entry not in tablet.text
    tablet.wait(lambda: tablet.swipe(150) or first_entry in tablet.text)
    tv.reload()  # in a browser that also holds the DM's cookie
    tv.get_by_role("heading", name="Round 4").wait_for()
    assert all(re.match(rf"(http|ws)://127\.0\.0\.1:{served.port}/", url) for url in tablet.requests)
    assert tablet.errors == []


def test_reconnecting_and_taking_over(served, save, context):
    context.add_init_script(WIRETAP)
    first = Tablet(context, served.dm)
    first.tap("fire", "1")
    first.see("> 1")
    assert served.dm_token not in first.page.url
    for mishap in (
        first.page.reload,
        lambda: first.page.evaluate("sockets.at(-1).close()"),
        lambda: first.page.evaluate(SLEEP),
    ):
        before = first.connections
        mishap()
        first.wait(lambda before=before: first.connections > before and "> 1" in first.text and first.link == "live")

    second = Tablet(context, served.dm)
    first.wait(lambda: first.link == "taken")
    connections, count = first.connections, entries(save)
    first.page.keyboard.type("\n")
    second.tap("9", "done")
    second.see("ballista1 damage")
    second.page.wait_for_timeout(1000)  # longer than a page waits before it tries again
    assert (first.connections, entries(save), len(served.children)) == (connections, count + 1, 1)

    first.page.get_by_role("button", name="Play here instead").tap()
    second.wait(lambda: second.link == "taken")
    served.stop()
    first.wait(lambda: first.link == "lost")
    with Served(save, port=served.port):
        first.page.get_by_text("Scan its new link").wait_for()
        assert first.page.goto(served.dm).status == 403


def test_keyboards_and_names_that_look_like_markup(served, save, context):
    tablet, tv, name = Tablet(context, served.dm), context.new_page(), "<img src=x onerror=alert(1)>é"
    tv.goto(served.players)
    tablet.page.bring_to_front()
    tablet.page.keyboard.type("p")  # with no tap first
    tablet.wait(lambda: ship(save, "Gannet").holes == 1)

    tablet.tap("crew", "add someone else")
    tablet.wait(lambda: tablet.keyboard_is_asked_for)
    tablet.page.get_by_role("button", name="Tap here for the keyboard").tap()
    tablet.page.keyboard.insert_text(name)  # as a keyboard that names no keys does
    tablet.see(name)
    tablet.page.evaluate(KEYBOARD_RISES)
    row = next(y for y, text in enumerate(tablet.screen.display) if name in text)
    assert 0 < tablet.pixel(0, row)[1] < 380
    tablet.tap("done")
    tablet.wait(lambda: not tablet.keyboard_is_asked_for)
    tv.get_by_text(f"{name} joins the crew").wait_for()
    assert tv.locator("img").count() == 0


def test_each_shape_and_font_has_all_four_panes_and_buttons_for_a_finger(served, context):
    tablet = Tablet(context, served.dm)

    def check(change):
        before = tablet.screen.lines
        change()
        tablet.wait(lambda: tablet.screen.lines != before and {"next turn", "7"} <= set(tablet.buttons()))
        tablet.wait(lambda: all(f"─ {pane}" in tablet.text for pane in ("Crew", "Components", "Flight time", "Flood")))
        (left, top), (right, bottom) = tablet.pixel(0, 0), tablet.pixel(6, 3)
        assert min(right - left, bottom - top) >= 44
        corner = tablet.pixel(tablet.screen.columns - 1, tablet.screen.lines - 1)
        assert corner[0] < tablet.page.viewport_size["width"] and corner[1] < tablet.page.viewport_size["height"]
        return tablet.screen.lines - before

    assert check(tablet.page.get_by_role("button", name="Larger text").tap) < 0
    for width, height in (PORTRAIT, SMALL):
        check(lambda size={"width": width, "height": height}: tablet.page.set_viewport_size(size))
    assert check(tablet.page.get_by_role("button", name="Smaller text").tap) > 0


def test_each_refusal(served, context):
    page, socket = context.new_page(), f"ws://127.0.0.1:{served.port}/ws"
    for query in ("", "?token=wrong"):
        assert page.goto(f"{served.root}/{query}").status == 403
        assert not page.evaluate(OPENS, socket + query)
    page.goto(served.players)
    assert page.evaluate(OPENS, socket)
    with Served() as neighbour:  # another origin, whose pages are sent the same cookies
        page.goto(neighbour.root)
        assert not page.evaluate(OPENS, socket)
        assert not page.evaluate(OPENS, f"{socket}?token={served.dm_token}")
    assert not served.children
