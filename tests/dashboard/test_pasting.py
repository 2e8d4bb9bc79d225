"""Pasting a stat block."""

import pytest

from engine.data import bestiary
from tests.dashboard.choosing import press
from tests.engine.importers.made_up_blocks import BOOK_2014


@pytest.mark.parametrize("where", ["", "S‹import a file›"])
def test_a_pasted_stat_block_is_imported(demo, where):
    press(demo, where)
    demo.desk.paste(BOOK_2014.replace("\n", "\r"))  # as a terminal sends it
    assert "brine-hound" in demo("k") and bestiary.creature("brine-hound").hp == 22


@pytest.mark.parametrize(
    ("text", "said"),
    [("Dear all,\nno game\nthis week.", "not a stat block"), (BOOK_2014 * 100, "40,000")],
    ids=range(2),
)
def test_another_paste_is_refused(demo, text, said):
    demo.desk.paste(text)
    assert said in demo.desk.message.text
