"""The buttons that a terminal can show for a mouse."""

import re

from saltmarsh_tui.desk.shown.taps import CompletionTap, Hint
from saltmarsh_tui.terminal.panes.buttons import pad
from tests.keyboard import Keyboard


def buttons_in(rows):
    """Each button's label, and the cell at its middle. A button is what lies between two rims."""
    found = {}
    for y in range(1, len(rows) - 1):
        for rim in re.finditer("▄{4,}", rows[y - 1]):
            if set(rows[y + 1][rim.start() : rim.end()]) == {"▀"}:
                found.setdefault(rows[y][rim.start() : rim.end()].strip(), ((rim.start() + rim.end()) // 2, y))
    return found


def test_buttons_that_do_not_fit_are_on_further_pages():
    words = [Hint("", f"word{n}", tap=CompletionTap(f"word{n}")) for n in range(50)]
    pads = (pad((Hint("enter", "done"), *words), 125, 45, page=n) for n in range(3))
    pages = [buttons_in([row.plain for row in each.rows]) for each in pads]
    assert all("done" in page and f"page {n}/3 ▸" in page for n, page in enumerate(pages, 1))
    assert {hint.label for hint in words} <= {label for page in pages for label in page}


def test_they_are_hidden_until_asked_for_and_take_a_mouse():
    with Keyboard(size=(120, 40)) as keys:
        assert "patch" not in buttons_in(keys("d").splitlines())
        for label in ("patch", "damage", "sails", "3", "0", "done"):
            keys.headless.click(*buttons_in(keys("Cb" * (label == "patch")).splitlines())[label])
        assert (keys.ship("Gannet")["holes"], keys.ship("Gannet")["parts"]["sails"]["hp"]) == (1, 100 - 30)
