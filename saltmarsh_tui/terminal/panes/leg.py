"""How far along the voyage is, and the steps of its leg."""

from engine.durations import in_days
from engine.views.voyage import StepView, VoyageView
from engine.words import with_commas
from saltmarsh_tui.desk.display import StepTap
from saltmarsh_tui.terminal.panes.text import Line, Span, around, cut, faint, fit, joined, line, restyled, spread, wrap

TICKS = {"done": ("✓", "good"), "skipped": ("–", "warn"), "waiting": ("·", "faint"), "now": ("▶", "title")}


def leg_title(voyage: VoyageView) -> str:
    number = voyage.legs_done + 1 if voyage.under_way else voyage.legs_done
    if voyage.lost is None and (voyage.overdue or number > len(voyage.legs)):
        return "Overdue"
    if voyage.under_way:
        return f"Leg {number} of {len(voyage.legs)}"
    return f"{voyage.legs_done} of {len(voyage.legs)} legs sailed"


def track(voyage: VoyageView, width: int) -> Line:
    """A mark for each leg, joined by lines while there is room."""
    count = len(voyage.legs)
    if count > width:
        return []
    link = min((width - count) // max(count - 1, 1), 3)
    spans = []
    for index in range(count):
        if index < voyage.legs_done:
            way, mark = Span("━" * link, "brass"), Span("●", "brass")
        elif index == voyage.legs_done and voyage.under_way:
            way, mark = Span("━" * link, "brass"), Span("◉", "title")
        else:
            way, mark = Span("─" * link, "rope"), Span("○", "faint")
        spans += [way, mark]
    return line(spans[1:])


def _step(step: StepView, named: int) -> Line:
    tick, style = TICKS[step.status]
    name = Span(step.name, {"now": "title", "waiting": "faint"}.get(step.status, ""))
    result = Span("skipped", "warn") if step.status == "skipped" else faint(step.result)
    row = line(Span(f"{tick} ", style), fit([name], max(named, len(step.name))), " ", result)
    return restyled(row, tap=None if step.status == "done" else StepTap(step.step))


def _progress(voyage: VoyageView) -> Line:
    facts = [faint(f"{in_days(voyage.elapsed)} of {voyage.days} d")]
    if voyage.delays:
        facts.append(faint(f"delay {in_days(voyage.delays)}"))
    if voyage.lost:
        facts.append(Span(with_commas(f"lost: {voyage.tier}", voyage.strayed), "bad"))
    return joined([*facts, faint(voyage.region)])


def checklist_rows(voyage: VoyageView, width: int, height: int) -> list[Line]:
    head = wrap(_progress(voyage), width)
    if not voyage.checklist:
        legs = [f"leg {number}: {in_days(length)}" for number, length in enumerate(voyage.legs, 1)][voyage.legs_done :]
        return head + wrap([faint(", ".join(legs))], width)
    named = min(max(len(step.name) for step in voyage.checklist), 11)
    now = next((index for index, step in enumerate(voyage.checklist) if step.status == "now"), 0)
    shown = voyage.checklist[around(len(voyage.checklist), now, height - len(head))]
    return head + [_step(step, named) for step in shown]


def checklist_strip(voyage: VoyageView, width: int) -> Line:
    """On one row: a tick for each step, and the names of those to come."""
    if not voyage.checklist:
        return fit(line(" ", _progress(voyage)), width)
    ticks = [Span(*TICKS[step.status]) for step in voyage.checklist]
    coming = [Span(step.name, TICKS[step.status][1]) for step in voyage.checklist if step.status in ("now", "waiting")]
    skipped = ", ".join(step.name for step in voyage.checklist if step.status == "skipped")
    right = cut([Span(f" skipped {skipped} ", "warn")], width // 3) if skipped and voyage.under_way else []
    left = line(" ", ticks, " ", joined(coming, faint(" › ")))
    return spread(left, right, width)
