"""Who does which job, and who goes without sleep."""

from engine.views.ships import PersonView, ShipView
from engine.words import counted
from saltmarsh_tui.desk.display import TargetTap
from saltmarsh_tui.terminal.panes.text import (
    SPACE,
    Line,
    Span,
    at_most,
    columns,
    cut,
    faint,
    fit,
    flow,
    joined,
    line,
    marked,
    restyled,
    spread,
    width_of,
    wrap,
)

SHORT = {"first-mate": "mate", "quartermaster": "q'master", "kryst-tender": "kryst"}


def _health(person: PersonView, was: PersonView | None, *, terse: bool = False) -> Line:
    text = ""
    if person.hp is not None:
        text = f"{person.hp}/{person.max}" if person.max and not terse else str(person.hp)
    if person.temp_hp:
        text += f"+{person.temp_hp}"
    if not text:
        return []
    if not terse:
        text += " temp" if person.hp is None else " hp"
    changed = was is not None and (was.hp, was.temp_hp) != (person.hp, person.temp_hp)
    hurt = person.hp is not None and 2 * person.hp < (person.max or 0)
    return line(" ", marked(text, changed, "bad" if hurt else "faint"))


def _roles(person: PersonView, *, terse: bool) -> Span:
    return faint(", ".join(SHORT.get(role, role) if terse else role for role in person.roles))


def _states(person: PersonView, *, terse: bool) -> Line:
    shift = {"night": "night", "day+night": "d+n" if terse else "day+night"}.get(person.shift, "")
    word = "exh" if terse else "exhaustion"
    tired = f"{word} {person.exhaustion}" if person.exhaustion else ""
    troubles = [Span(text, "warn") for text in (tired, *person.notes)]
    return joined([Span(shift, "warn" if person.double else "water"), *troubles], Span(" " if terse else ", ", "warn"))


def _person(person: PersonView, was: PersonView | None, name: Line, width: int, roomy: bool) -> list[Line]:
    """On one row if it fits; else on two if there is room; else abbreviated."""
    health, states = _health(person, was), _states(person, terse=False)
    wordings = [joined([name, _roles(person, terse=terse), states], SPACE) for terse in (False, True)]
    if fitting := next((each for each in wordings if width_of(each + health) <= width), None):
        rows = [spread(fitting, health, width)]
    elif roomy and states:
        rows = [spread(line(name, " ", _roles(person, terse=True)), health, width), *wrap(line("  ", states), width, 2)]
    else:
        health, states = _health(person, was, terse=True), cut(_states(person, terse=True), width // 3)
        gaps = 2 if states else 1
        roles = cut([_roles(person, terse=True)], width - width_of(name + states + health) - gaps)
        rows = [spread(joined([name, roles, states], SPACE), health, width)]
    return [restyled(row, tap=TargetTap(person.id)) for row in rows]


def _tight(person: PersonView, was: PersonView | None, width: int) -> Line:
    """A first name, and the one thing that matters most."""
    troubled = person.exhaustion or person.notes or person.double
    detail = line(" ", _states(person, terse=True)) if troubled else _health(person, was, terse=True)
    row = line(cut(line(person.name.split()[0]), 8), detail or line(" ", _roles(person, terse=True)))
    return restyled(cut(row, width), tap=TargetTap(person.id))


def _hands(ship: ShipView, was: ShipView, width: int) -> list[Line]:
    hands = line(
        marked(counted(ship.hands, "hand"), ship.hands != was.hands),
        faint(" ▸ "),
        marked(counted(ship.actions.total, "action"), ship.actions.total != was.actions.total),
    )
    chips = [hands]
    if ship.quality is not None:
        chips.append(line(faint("quality "), marked(f"{ship.quality:+}", ship.quality != was.quality)))
    if ship.sick:
        chips.append([Span("sick", "bad")])
    if ship.boarders:
        chips.append([Span(counted(ship.boarders, "boarder"), "warn")])
    if ship.rallied:
        chips.append([faint("Rally: "), Span(", ".join(SHORT.get(role, role) for role in ship.rallied), "good")])
    return flow(chips, width, Span("  "))


def people_rows(
    people: tuple[PersonView, ...], before: tuple[PersonView, ...], acting: str | None, width: int, height: int
) -> list[Line]:
    """As much about each as there is room for."""
    earlier = {person.name: person for person in before}
    named = min(max((width_of(line(person.name)) for person in people), default=0), max(8, width // 3))

    def name(person: PersonView) -> Line:
        style = "bold" if person.pc else ""
        return fit([Span(person.name, "title" if person.name == acting else style)], named)

    if len(people) <= height:
        for roomy in (True, False):
            rows = [row for each in people for row in _person(each, earlier.get(each.name), name(each), width, roomy)]
            if len(rows) <= height:
                return rows
    # The one whose turn it is, and then the players, are the last to be left out.
    first = sorted(people, key=lambda each: (each.name != acting, not each.pc)) if len(people) > 2 * height else people
    cells = [_tight(each, earlier.get(each.name), (width - 1) // 2) for each in first]
    return at_most(columns(cells, width, gap=1), height)


def crew_rows(ship: ShipView, was: ShipView, acting: str | None, width: int, height: int) -> list[Line]:
    hands = _hands(ship, was, width)
    room = height - len(hands)
    rows = people_rows(ship.crew, was.crew, acting, width, room) or [[faint("No named crew: c adds some.")]]
    if ship.hands_posts:
        posts = wrap([faint(f"hands: {', '.join(ship.hands_posts)}")], width, 2)
        if len(rows) + len(posts) <= room:
            rows += posts
    if len(rows) < room:
        rows.append([])
    return rows + hands


def crew_footer(ship: ShipView) -> Line:
    return line(faint("crew checks "), Span(f"{ship.bonuses.total:+}", "good bold")) if ship.bonuses.total else []
