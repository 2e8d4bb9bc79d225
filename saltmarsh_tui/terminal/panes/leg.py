"""How far along the voyage is, and the steps of its leg."""

from textual.content import Content

from engine.durations import in_days
from engine.views.voyage import StepView, VoyageView
from saltmarsh_tui.desk.shown.display import Display
from saltmarsh_tui.desk.shown.taps import StepTap
from saltmarsh_tui.phrases.table import progress
from saltmarsh_tui.terminal.panes.base import Drawing, Pane
from saltmarsh_tui.terminal.rows import BLANK, DOT, cut, faint, in_a_row, joined, line, padded, spread, styled, tappable
from saltmarsh_tui.terminal.theme import TITLE

TICKS = {"done": ("✓", "$good"), "skipped": ("–", "$warn"), "waiting": ("·", "$faint"), "now": ("▶", TITLE)}


def track(voyage: VoyageView, width: int) -> Content:
    """A mark for each leg, joined by lines while there is room."""
    count = len(voyage.legs)
    if count > width:
        return BLANK
    link = min((width - count) // max(count - 1, 1), 3)
    pieces = []
    for index in range(count):
        if index < voyage.legs_done:
            pieces += [("━" * link, "$brass"), ("●", "$brass")]
        elif index == voyage.legs_done and voyage.under_way:
            pieces += [("━" * link, "$brass"), ("◉", TITLE)]
        else:
            pieces += [("─" * link, "$rope"), ("○", "$faint")]
    return line(*(styled(*piece) for piece in pieces[1:]))


def _step(step: StepView, named: int) -> Content:
    name = styled(step.name, {"now": TITLE, "waiting": "$faint"}.get(step.status, ""))
    result = styled("skipped", "$warn") if step.status == "skipped" else faint(step.result)
    row = line(TICKS[step.status], " ", padded(name, named), " ", result)
    return tappable(row, None if step.status == "done" else StepTap(step.step))


def leg_drawing(voyage: VoyageView, width: int) -> Drawing:
    head, title = in_a_row(progress(voyage), DOT).wrap(width), line(voyage.title)
    if not voyage.checklist:
        legs = [f"leg {number}: {in_days(length)}" for number, length in enumerate(voyage.legs, 1)][voyage.legs_done :]
        return Drawing(head + (faint(", ".join(legs)).wrap(width) if legs else []), title)
    named = min(max(len(step.name) for step in voyage.checklist), 11)
    now = next((index for index, step in enumerate(voyage.checklist, len(head)) if step.status == "now"), None)
    return Drawing(head + [_step(step, named) for step in voyage.checklist], title, current=now)


def leg_strip(voyage: VoyageView, width: int) -> Content:
    """On one row: a tick for each step, and the names of those to come."""
    if not voyage.checklist:
        return in_a_row(progress(voyage), DOT)
    ticks = [TICKS[step.status] for step in voyage.checklist]
    coming = [
        styled(step.name, TICKS[step.status][1]) for step in voyage.checklist if step.status in ("now", "waiting")
    ]
    skipped = ", ".join(step.name for step in voyage.checklist if step.status == "skipped")
    right = cut(styled(f" skipped {skipped}", "$warn"), width // 3) if skipped and voyage.under_way else BLANK
    return spread(line(*ticks, " ", joined(coming, faint(" › "))), right, width)


class LegSteps(Pane):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        voyage = display.panes.view.voyage if display.panes else None
        return leg_drawing(voyage, width) if voyage else Drawing()
