"""Every kind of screen at every size: nothing is cut off or too small to tap, and axe-core finds nothing serious."""

from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.table import Table
from tests.web.tablet import LANDSCAPE, PHONE, PORTRAIT, SIDEWAYS, SMALL, TV, Tablet

AXE = Path(__file__).parents[2] / "build/node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run()).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`))"""
FAULTS = """() => {
  const faults = [], style = getComputedStyle, name = (node) => node.id || node.textContent.trim().slice(0, 30);
  function breaksAWord(button) {
    const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT), range = new Range();
    for (let text; (text = texts.nextNode()); ) {
      for (const { 0: word, index } of text.data.matchAll(/[a-z]+/gi)) {
        range.setStart(text, index), range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) return true;
      }
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  for (const node of document.querySelectorAll("#root *:not(svg, svg *, figure, .unseen, .bar, .ticks, .ticks *)")) {
    if (!node.checkVisibility({ visibilityProperty: true }) || !node.clientWidth) continue;
    const { overflowX, overflowY } = style(node), { width, height } = node.getBoundingClientRect();
    const wide = node.scrollWidth > node.clientWidth + 2, tall = node.scrollHeight > node.clientHeight + 2;
    const tapped = node.matches("button, .button, input, select");
    const found = {
      "too small": tapped && Math.min(width, height) < 43.9,
      "too wide": wide && overflowX !== "auto" && !node.matches("input"),
      "too tall": tall && (overflowY === "hidden" || tapped) && !node.matches("#deck, #log ol"),
      "a word is broken": node.matches("#dock button, nav button") && breaksAWord(node),
      "squeezed": tall && overflowY === "auto" && height < 36,
    };
    for (const fault in found) if (found[fault]) faults.push(`${fault}: ${name(node)}`);
  }
  return faults;
}"""
SCREENS = {
    "the table": [],
    "a question": ["fire"],
    "an answer": [1],
    "a long menu": ["cancel", "more…"],
    "a page": ["help"],
    "a finder": ["look up"],
    "the log": ["cancel", "correct"],
    "a name": ["back", "crew", "add someone else"],
    "the replay": ["cancel", "replay"],
    "the light theme": ["back to now", "campaigns", "light or dark"],
    "the players' view": ["hide/show"],
}
BUSY = """ship add Resolute warship; ship add Prize brig; set Prize.holes 4; set Prize.flooding 9
ship add Widow brig enemy; ship add Harpy galley enemy; ship add Magpie longship enemy"""


def test_the_dms_page_fits(tablet):
    tablet.keys(":effect Wren frightened of the dark rounds=3\n")
    faults = {}
    for screen, taps in SCREENS.items():
        tablet.tap(*taps)
        for text in (1, 1.15, 2):
            tablet.page.evaluate(f"document.documentElement.style.setProperty('--text', {text})")
            for size in (PORTRAIT, SMALL, PHONE, SIDEWAYS, LANDSCAPE):
                tablet.resize(size)
                faults[screen, size, text] = tablet.page.evaluate(FAULTS)
        tablet.page.evaluate("document.documentElement.style.setProperty('--text', 1)")
    assert not (found := [f"{where}: {found}" for where, found in faults.items() if found]), "\n".join(found)


def test_the_number_pad_stays_put_and_the_question_in_view(tablet):
    tablet.tap("fire")
    for text, size in product((1, 1.15, 2), (PORTRAIT, SMALL, PHONE, SIDEWAYS, LANDSCAPE)):
        tablet.page.evaluate(f"document.documentElement.style.setProperty('--text', {text})")
        tablet.resize(size)
        before = tablet.page.locator("#pad").bounding_box()
        assert before["y"] > 0 and before["y"] + before["height"] < size[1]
        tablet.tap(1)
        assert tablet.page.locator("#pad").bounding_box() == before, (text, size)
        expect(tablet.page.locator("#typed")).to_be_in_viewport()
        tablet.tap("cancel")
        expect(tablet.page.locator(".what")).to_be_in_viewport()


def test_a_second_action_is_objected_to_by_touch(tablet):
    tablet.keys(":foe wolf aboard=Gannet hidden\n:join Wolf 13\n:set Pip.ac 40\n")
    tablet.tap("next turn", "attack…", "Pip", 1, "done", "attack…")
    tablet.see("Wolf has no action left")
    assert tablet.page.evaluate(FAULTS) == []
    tablet.tap("do it anyway", "Pip")
    tablet.see("bite at Pip", "#speech")


def test_a_krakens_turn_by_touch(tablet):
    tablet.keys(":foe kraken aboard=Gannet hidden\n:join Kraken 9\n:set Pip.ac 5\n")
    tablet.keys("".join(f":effect {name} frightened rounds=3\n" for name in ("Wren", "Pip", "Kit", "Orla")))
    tablet.tap("next turn", "Kraken, legendary: Storm Bolt", "Kraken: Storm Bolt on…", "Pip")
    tablet.see("Pip", "#speech")
    tablet.tap("roll", "roll", *["next turn"] * 3)
    for text, size in product((1, 1.15), (PORTRAIT, LANDSCAPE)):
        tablet.page.evaluate(f"document.documentElement.style.setProperty('--text', {text})")
        tablet.resize(size)
        tablet.see("toxic-ink", "#foe")
        assert tablet.page.evaluate(FAULTS) == []
        for seen in ("#effects li:last-child", "#foe h2", "#flight h2", "#flooding h2", ".offer:last-of-type"):
            expect(tablet.page.locator(seen)).to_be_in_viewport(ratio=0.99)


def test_the_four_panes_are_headed_and_buttons_keep_their_places(tablet):
    for title in ("Crew", "Components", "Flight time", "Flooding"):
        box = tablet.page.get_by_role("heading", name=title).bounding_box()
        assert box["y"] + box["height"] < LANDSCAPE[1]
    places = {}
    for _ in range(9):
        for label, box in tablet.page.locator("#dock [data-tap]:not(.offer):visible").evaluate_all(
            "(all) => all.map((each) => [each.innerText, each.getBoundingClientRect().toJSON()])"
        ):
            assert places.setdefault(label, box) == box
        tablet.tap("next turn")


@pytest.mark.skipif(not AXE.exists(), reason="axe-core comes with `make lint-js`")
def test_axe_finds_nothing_serious(tablet, served):
    page, found = tablet.page, {}
    page.evaluate(AXE.read_text(encoding="utf-8"))
    for screen, taps in SCREENS.items():
        tablet.tap(*taps)
        found[screen] = page.evaluate(SERIOUS)
    for link in (served.players, f"{served.root}/?token=wrong"):
        page.goto(link)
        page.evaluate(AXE.read_text(encoding="utf-8"))
        found[link] = page.evaluate(SERIOUS)
    assert {where: faults for where, faults in found.items() if faults} == {}


def test_a_busy_fight_fits_a_tv_and_a_phone_begins_with_what_matters(serve, context, tmp_path):
    with Table(save := tmp_path / "busy.jsonl") as table:
        table(BUSY)
        table("; ".join(f"crew add Sailor{n} pc hp=20 ship=Resolute" for n in range(12)))
        table("fight start")
        while table.view().question:
            table("roll")
        table("; ".join(["next"] * 20 + ["damage Resolute.hull 30"]))
    with serve(save) as served:
        page = context.new_page()
        page.goto(served.players)
        for width, height in (TV, (1280, 720), PORTRAIT, SIDEWAYS, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            page.reload()
            assert page.evaluate(FAULTS) == []
            if width > 1000:
                assert page.evaluate("document.documentElement.scrollHeight") == height
                assert page.locator("#log").bounding_box()["height"] > height / 4
                continue
            assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") >= 16
            for first in (page.locator(".latest:visible"), page.get_by_role("heading", name="Prize")):
                assert first.bounding_box()["y"] < height - 30
        assert "turn" not in page.locator("#log").inner_text()
        assert Tablet(context, served.dm).page.evaluate(FAULTS) == []
