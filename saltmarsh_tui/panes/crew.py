"""Who does which job, and who goes without sleep."""

from engine.views.ships import PersonView, ShipView
from engine.words import counted, quoted
from saltmarsh_tui.panes.text import (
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
SHIFTS = {"night": "night", "day+night": "day+night"}


def _health(person: PersonView, was: PersonView | None) -> Line:
    changed = was is not None and (was.hp, was.temp_hp) != (person.hp, person.temp_hp)
    hp = "" if person.hp is None else f"{person.hp}/{person.max}" if person.max else str(person.hp)
    hurt = person.hp is not None and 2 * person.hp < (person.max or 0)
    text = hp + f"+{person.temp_hp}" * bool(person.temp_hp)
    return line(" ", marked(f"{text} hp", changed, "bad" if hurt else "faint")) if text else []


def _duty(person: PersonView, short: bool) -> Line:
    roles = ", ".join(SHORT.get(role, role) if short else role for role in person.roles)
    shift = Span(SHIFTS.get(person.shift, ""), "warn" if person.double else "water")
    return joined([faint(roles), shift], Span(" "))


def _troubles(person: PersonView) -> list[Line]:
    tired = [Span(f"exhaustion {person.exhaustion}", "warn")] if person.exhaustion else []
    return [tired, *([Span(note, "warn")] for note in person.notes)]


def _person(
    person: PersonView, was: PersonView | None, named: int, width: int, acting: bool, roomy: bool
) -> list[Line]:
    name = fit([Span(person.name, "title" if acting else "bold" if person.pc else "")], named)
    health, troubles = _health(person, was), joined(_troubles(person))
    room = width - named - 1 - width_of(health)
    duty = _duty(person, short=width_of(_duty(person, False)) > room)
    together = joined([duty, troubles])
    if width_of(together) > room and not roomy:
        together = joined([troubles, duty])
    apart = roomy and troubles and width_of(together) > room
    rows = [spread(line(name, " ", duty if apart else together), health, width)]
    rows += wrap(line("  ", troubles), width, 2) if apart else []
    return [restyled(row, tap=f"target {quoted(person.name)}") for row in rows]


def _tight(person: PersonView, was: PersonView | None, width: int) -> Line:
    flag = Span("!", "warn") if any(_troubles(person)) or person.double else Span("")
    health = _health(person, was)[:2]
    detail = [health[1]._replace(text=health[1].text.removesuffix(" hp"))] if health else _duty(person, True)
    return restyled(cut(line(cut(line(person.name), 8), flag, " ", detail), width), tap=f"target {quoted(person.name)}")


def _hands(ship: ShipView, was: ShipView, width: int) -> list[Line]:
    hands = line(
        marked(counted(ship.hands, "hand"), ship.hands != was.hands),
        faint(" ▸ "),
        marked(counted(ship.actions.total, "action"), ship.actions.total != was.actions.total),
    )
    chips = [
        hands,
        line(faint("quality "), marked(f"{ship.quality:+}", ship.quality != was.quality))
        if ship.quality is not None
        else [],
        line(Span("sick", "bad")) * ship.sick,
        line(Span(counted(ship.boarders, "boarder"), "warn")) * bool(ship.boarders),
        line(faint("Rally: "), Span(", ".join(SHORT.get(role, role) for role in ship.rallied), "good"))
        * bool(ship.rallied),
    ]
    return flow(chips, width, Span("  "))


def people_rows(
    people: tuple[PersonView, ...], before: tuple[PersonView, ...], acting: str | None, width: int, height: int
) -> list[Line]:
    """As much about each as there is room for."""
    earlier = {person.name: person for person in before}
    named = min(max((width_of(line(person.name)) for person in people), default=0), max(8, width // 3))
    for roomy in (True, False) if len(people) <= height else ():
        rows = [
            row
            for each in people
            for row in _person(each, earlier.get(each.name), named, width, each.name == acting, roomy)
        ]
        if len(rows) <= height:
            return rows
    # The one whose turn it is, and then the players, are the last to be left out.
    first = sorted(people, key=lambda each: (each.name != acting, not each.pc)) if len(people) > 2 * height else people
    return at_most(
        columns([_tight(each, earlier.get(each.name), (width - 1) // 2) for each in first], width, 1), height
    )


def crew_rows(ship: ShipView, was: ShipView, acting: str | None, width: int, height: int) -> list[Line]:
    hands = _hands(ship, was, width)
    rows = people_rows(ship.crew, was.crew, acting, width, height - len(hands)) or [
        [faint("No named crew: c adds some.")]
    ]
    posts = wrap([faint(f"hands: {', '.join(ship.hands_posts)}")], width, 2) * bool(ship.hands_posts)
    rows += posts if len(rows) + len(posts) + len(hands) <= height else []
    return [*rows, *[[]] * min(height - len(rows) - len(hands), 1), *hands]


def crew_footer(ship: ShipView) -> Line:
    return line(faint("crew checks "), Span(f"{ship.bonuses.total:+}", "good bold")) if ship.bonuses.total else []
