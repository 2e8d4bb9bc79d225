"""A group's row, and a foe's stat block."""

from functools import lru_cache

from textual.content import Content
from textual.geometry import Size

from engine.views.people import PersonView
from engine.views.stat_block import FoeView
from saltmarsh_tui.desk.shown.display import Display
from saltmarsh_tui.desk.shown.taps import TargetTap
from saltmarsh_tui.figures import group_states
from saltmarsh_tui.phrases.people import foe_figures, footnote, small_print, stat_block
from saltmarsh_tui.terminal.panes.base import Drawing, Pane
from saltmarsh_tui.terminal.rows import (
    aside,
    drawn,
    flow,
    hanging,
    in_a_row,
    joined,
    line,
    marked,
    styled,
    tappable,
)
from saltmarsh_tui.terminal.theme import TITLE

BLOCK_WIDTH = 74  # the least that a stat block gets

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@lru_cache(maxsize=1024)
def _member(person: PersonView, was: PersonView, acting: bool) -> Content:
    tone = TITLE if acting else "$bad" if 2 * (person.hp or 0) < (person.max or 0) else ""
    text = f"{'?' if person.hp is None else person.hp}{f'+{person.temp_hp}' if person.temp_hp else ''}"
    changed = (was.hp, was.temp_hp) != (person.hp, person.temp_hp)
    figure = marked("✕", changed, "$faint") if person.dead else marked(text, changed, tone)
    number = str(person.member.number if person.member else "").translate(RAISED)
    return tappable(line((number, TITLE if acting else "$faint"), figure), TargetTap(person.id))


@lru_cache(maxsize=64)
def group_rows(
    group: tuple[PersonView, ...], before: tuple[PersonView, ...], acting: str | None, deck: str, width: int
) -> list[Content]:
    """`Reaver ¹22 ²9 ³✕`, and beneath it what else is true of any. `deck` is the ship that goes without saying."""
    assert group[0].member
    name = styled(group[0].member.name, TITLE if acting else "$bad")
    members = [_member(each, was, each.name == acting) for each, was in zip(group, before, strict=True)]
    first, *rest = flow([name, *members], width, " ")
    chips = [
        line(aside(" ".join(map(str, numbers)).translate(RAISED), "{} "), (state, "$warn"))
        for state, numbers in group_states(group, deck).items()
    ]
    return [first, *rest, *(row.pad_left(2) for row in flow(chips, width - 2))]


@lru_cache(maxsize=128)
def block_drawing(foe: FoeView, width: int) -> Drawing:
    rows = [row for each in stat_block(foe) for row in hanging(in_a_row(each), width)]
    rows += flow(map(drawn, small_print(foe)), width, "  ")
    figures = list(map(drawn, foe_figures(foe)))
    if (title := joined([foe.name, joined(figures).stylize_before("$ink")])).cell_length > width - 2:
        title, rows = line(foe.name), flow(figures, width) + rows
    return Drawing(rows, title, drawn(footnote(foe)))


def stat_block_rows(foe: FoeView, width: int) -> list[Content]:
    """With no frame."""
    block = block_drawing(foe, width - 2)
    return [
        *hanging(block.title.stylize_before(TITLE), width),
        *(row.pad_left(2) for row in (*block.rows, block.footer) if row),
    ]


class StatBlock(Pane):
    """Of the foe whose turn it is."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """A grid measures it in one of the two columns that it spans."""
        return super().get_content_height(container, viewport, max(width, BLOCK_WIDTH))

    def subject(self, display: Display) -> object:
        return display.panes and display.panes.view.foe and display.panes.view.foe.name

    def draw(self, display: Display, width: int, height: int) -> Drawing:
        foe = display.panes and display.panes.view.foe
        return block_drawing(foe, width) if foe else Drawing()
