"""The order of turns, or the steps of the leg."""

from functools import lru_cache

from engine.durations import in_days
from engine.views.fight import EffectView, FightView, PlaceView
from engine.views.voyage import StepView, VoyageView
from engine.words import quoted
from saltmarsh_tui.panes.text import Line, Span, cut, faint, fit, joined, line, restyled, spread, width_of, wrap

TICKS = {"done": ("✓", "good"), "skipped": ("–", "warn"), "waiting": ("·", "faint"), "now": ("▶", "title")}


def _name(place: PlaceView) -> Line:
    style = "title" if place.now else "bad" if place.enemy else "faint" if place.acted else ""
    name = cut([Span(place.name, f"{style} bold" if place.ship else style)], 18)
    if not place.actions or not (place.ship or place.now):
        return name
    left, most = place.actions
    return line(name, " ", Span("●" * left + "○" * (most - left) if most <= 6 else f"{left}/{most}", "brass"))


def _around(count: int, now: int, height: int) -> slice:
    """The rows to show, of more than fit."""
    start = min(max(now - height // 3, 0), max(count - height, 0))
    return slice(start, start + height)


@lru_cache(maxsize=256)
def _place(place: PlaceView, width: int) -> Line:
    count = faint("   " if place.count is None else f"{place.count:>2} ")
    left = line(Span("▶ " if place.now else "  ", "title"), count, _name(place), faint(f" {place.note}".rstrip()))
    floods = line(Span(f" ≈ {', '.join(place.floods)}", "water")) * bool(place.floods)
    return restyled(spread(left, cut(floods, width // 2), width), tap=f"target {quoted(place.name)}")


def order_rows(fight: FightView, width: int, height: int) -> list[Line]:
    now = next((index for index, place in enumerate(fight.order) if place.now), 0)
    rows = [_place(place, width) for place in fight.order[_around(len(fight.order), now, height)]]
    return rows or [[faint("Rolling initiative…")]]


def order_title(fight: FightView) -> str:
    return f"Round {fight.round}" + " · sinking clock" * fight.over


def order_strip(fight: FightView, width: int) -> Line:
    """On one row: whose turn it is, and who follows."""
    now = next((index for index, place in enumerate(fight.order) if place.now), 0)
    coming = [
        line(_name(place), Span("≈" * bool(place.floods), "water")) for place in fight.order[now:] + fight.order[:now]
    ]
    if coming and fight.order[now].note:
        coming[0] += line(faint(f" {fight.order[now].note}"))
    return fit(
        line(" ", Span(f"Round {fight.round}", "title"), Span(" ▶ ", "title"), joined(coming, faint(" › "))), width
    )


def effect_rows(effects: tuple[EffectView, ...], width: int) -> list[Line]:
    texts = [
        line(Span(each.on, "bold"), " ", each.text, faint(f", {each.lasts}" * bool(each.lasts))) for each in effects
    ]
    return [row for text in texts for row in wrap(text, width, 2)]


def effects_strip(effects: tuple[EffectView, ...], width: int) -> Line:
    return fit(
        line(
            " ", joined(line(Span(each.text.partition(":")[0], "crystal"), faint(f" on {each.on}")) for each in effects)
        ),
        width,
    )


def leg_title(voyage: VoyageView) -> str:
    number = voyage.legs_done + voyage.under_way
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
    link, spans = min((width - count) // max(count - 1, 1), 3), []
    for index in range(count):
        done, now = index < voyage.legs_done, index == voyage.legs_done and voyage.under_way
        spans.append(Span(("━" if done or now else "─") * link * bool(index), "brass" if done or now else "rope"))
        spans.append(Span("●", "brass") if done else Span("◉", "title") if now else Span("○", "faint"))
    return line(spans)


def _step(step: StepView, named: int) -> Line:
    tick, style = TICKS[step.status]
    name = Span(step.name, {"now": "title", "waiting": "faint"}.get(step.status, ""))
    result = Span("skipped", "warn") if step.status == "skipped" else faint(step.result)
    row = line(Span(f"{tick} ", style), fit([name], max(named, len(step.name))), " ", result)
    return restyled(row, tap=f"line goto {step.step}" * (step.status != "done"))


def checklist_rows(voyage: VoyageView, width: int, height: int) -> list[Line]:
    facts = [f"{in_days(voyage.elapsed)} of {voyage.days} d", f"delay {in_days(voyage.delays)}" * bool(voyage.delays)]
    lost = Span(f"lost: {voyage.tier}{f', {voyage.strayed}' * bool(voyage.strayed)}" * bool(voyage.lost), "bad")
    head = wrap(joined([*map(faint, facts), lost, faint(voyage.region)]), width)
    if not voyage.checklist:
        legs = [f"leg {number}: {in_days(length)}" for number, length in enumerate(voyage.legs, 1)][voyage.legs_done :]
        return head + wrap([faint(", ".join(legs))], width)
    named = min(max(len(step.name) for step in voyage.checklist), 11)
    now = next((index for index, step in enumerate(voyage.checklist) if step.status == "now"), 0)
    shown = voyage.checklist[_around(len(voyage.checklist), now, height - len(head))]
    return head + [_step(step, named) for step in shown]


def checklist_strip(voyage: VoyageView, width: int) -> Line:
    """On one row: a tick for each step, and the names of those to come."""
    ticks = [Span(*TICKS[step.status]) for step in voyage.checklist]
    coming = [Span(step.name, TICKS[step.status][1]) for step in voyage.checklist if step.status in ("now", "waiting")]
    skipped = ", ".join(step.name for step in voyage.checklist if step.status == "skipped") * voyage.under_way
    right = cut(line(Span(f" skipped {skipped} " * bool(skipped), "warn")), width // 3)
    left = line(" ", ticks, " ", joined(coming, faint(" › ")))
    return spread(left, right, width) if width_of(ticks) else fit(line(" ", checklist_rows(voyage, 999, 2)[0]), width)
