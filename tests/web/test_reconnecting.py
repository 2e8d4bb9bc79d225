"""The evening survives: a reload, a dropped network, sleep, a second tab and a restart, in Chromium."""

from tests.web.served import Served, entries
from tests.web.tablet import Tablet

SLEEP = """() => {
  const now = Date.now, wake = () => document.dispatchEvent(new Event("visibilitychange"));
  wire.sockets.at(-1).send = wire.sockets.at(-1).close = () => {};
  wake();
  Date.now = () => now() + 60000;
  wake();
}"""
OPENS = """(address) => new Promise((tell) => {
  Object.assign(new WebSocket(address), { onopen: () => tell(true), onerror: () => tell(false) });
})"""


def wait_until(tablet, link):
    tablet.page.wait_for_function("(link) => document.body.dataset.link === link", arg=link)


def test_a_half_typed_answer_outlasts_a_reload_a_dropped_network_and_sleep(tablet):
    tablet.tap("fire", 1)
    tablet.page.reload()
    for mishap in ("wire.sockets.at(-1).close()", SLEEP):
        wait_until(tablet, "live")
        pages = tablet.page.evaluate("wire.pages")
        tablet.page.evaluate(mishap)
        tablet.page.wait_for_function("(pages) => wire.pages > pages", arg=pages)
        assert tablet.page.locator("#typed").input_value() == "1"


def test_a_second_tab_takes_over_until_the_first_asks(tablet, served, save, context):
    tablet.tap("fire", 1)
    second, count = Tablet(context, served.dm), entries(save)
    wait_until(tablet, "taken")
    tablet.page.keyboard.type("\n")
    second.tap(9, "done")
    second.see("19 against AC 15", "#log")
    assert (entries(save), tablet.link) == (count + 1, "taken")
    tablet.page.get_by_role("button", name="Play here instead").tap()
    wait_until(second, "taken")
    tablet.see("ballista1 damage", ".question")


def test_a_restart_keeps_the_links_and_the_game_until_new_ones_are_asked_for(serve, tablet, served, context):
    tv = context.new_page()
    tv.goto(served.players)
    tablet.page.bring_to_front()
    tablet.tap("fire")
    served.process.kill()
    served.process.wait()
    wait_until(tablet, "lost")
    with Served(port=served.port) as again:
        assert (again.dm, again.players) == (served.dm, served.players)
        wait_until(tablet, "live")
        tablet.tap(19, "done")
        tv.locator("#now").get_by_text("ballista1 damage").wait_for()
    with serve("--new-links", port=served.port) as fresh:
        wait_until(tablet, "stale")
        assert tv.goto(served.dm).status == tv.goto(served.players).status == 403
        Tablet(context, fresh.dm).see("ballista1 damage", ".question")


def test_the_address_still_works_when_handed_to_another_browser(tablet, browser):
    with browser.new_context() as other:
        assert other.new_page().goto(tablet.page.url).status == 200


def test_each_refusal(serve, served, context):
    page, socket = context.new_page(), f"ws://127.0.0.1:{served.port}/ws"
    for query in ("", "?token=wrong"):
        assert page.goto(f"{served.root}/{query}").status == 403
        assert not page.evaluate(OPENS, socket + query)
    page.goto(served.players)
    assert page.evaluate(OPENS, socket)
    with serve() as neighbour:  # another origin, whose pages are sent the same cookies
        page.goto(neighbour.root)
        assert not page.evaluate(OPENS, socket)
        assert not page.evaluate(OPENS, f"{socket}?token={served.dm_token}")
        assert neighbour.dm_token != served.dm_token
