"""Who does which job, and who goes without sleep."""

from functools import lru_cache

from attrs import evolve
from textual.content import Content

from engine.views.groups import in_groups
from engine.views.people import PersonView
from engine.views.ships import ShipView
from engine.views.water import WaterView
from saltmarsh_tui.desk.shown.display import Panes
from saltmarsh_tui.desk.shown.taps import HotkeyTap, TargetTap
from saltmarsh_tui.phrases.books import books, shortest_provision
from saltmarsh_tui.phrases.people import health, states, water_foot, water_heading
from saltmarsh_tui.phrases.ship import SHORT, crew_checks, deck_heading, hands
from saltmarsh_tui.terminal.panes.base import Drawing, ShipPane
from saltmarsh_tui.terminal.panes.groups import group_rows
from saltmarsh_tui.terminal.rows import (
    BLANK,
    drawn,
    faint,
    flow,
    hanging,
    in_a_row,
    joined,
    labelled,
    line,
    padded,
    spread,
    styled,
    tappable,
)
from saltmarsh_tui.terminal.theme import TITLE

People = tuple[PersonView, ...]
INDENT = line("  ")


def _health(person: PersonView, was: PersonView, *, terse: bool) -> Content:
    return row.pad_left(1) if (row := in_a_row(health(person, was, terse=terse))) else BLANK


def _states(person: PersonView, *, terse: bool) -> Content:
    return in_a_row(states(person, terse=terse), styled(", ", "$warn"))


@lru_cache(maxsize=128)
def _person(person: PersonView, was: PersonView, acting: bool, named: int, width: int, terse: bool) -> list[Content]:
    """The name and the hit points have the first row. What does not fit beside them goes beneath."""
    name = padded(styled(person.name, TITLE if acting else "bold" if person.pc else "$bad" * person.enemy), named)
    hp = _health(person, was, terse=False)
    roles, short = faint(", ".join(person.roles)), faint(", ".join(SHORT.get(role, role) for role in person.roles))
    troubles = _states(person, terse=False)
    wordings: list[tuple[list[Content], Content, list[Content]]]
    wordings = [([roles, troubles], hp, []), ([short, troubles], hp, [])]
    if terse or (name + hp).cell_length > width:
        hp = _health(person, was, terse=True)
        wordings.append(([short, _states(person, terse=True)], hp, []))
        wordings += [([_states(person, terse=True)], hp, [])] * terse
    wordings.append(([short], hp, [_states(person, terse=terse)]))
    for words, figure, beneath in wordings:  # noqa: B007  (the one that fits is used below)
        if (left := joined([name, *words], " ")).cell_length + figure.cell_length <= width:
            break
    else:
        left, beneath = name, [roles, troubles]
    rows = [spread(left, figure, width)]
    if rest := joined(beneath, " "):
        rows += labelled(INDENT, rest, width)
    return [tappable(row, TargetTap(person.id)) for row in rows]


def _on(deck: str, person: PersonView) -> PersonView:
    """With little room, neither the deck in the panes nor a boarder's own ship is named."""
    notes = (note for note in person.notes if note != f"aboard {deck}" and not (deck and note.startswith("from ")))
    return person._replace(notes=tuple(notes))


def people_rows(
    people: People, before: People, acting: str | None, width: int, terse: bool, deck: str = ""
) -> list[list[Content]]:
    """The rows of each, or of each group. `deck` is the ship in the panes."""
    earlier = {person.id: person for person in before}
    lengths = [line(person.name).cell_length for person in people if not person.member]
    named = max((length for length in lengths if length <= max(8, width // 3)), default=0)  # a longer one juts out

    def rows(group: People) -> list[Content]:
        was, turn = tuple(earlier.get(each.id, each) for each in group), any(each.name == acting for each in group)
        if group[0].member:
            return group_rows(group, was, acting if turn else None, deck, width)
        return _person(_on(deck, group[0]) if terse else group[0], was[0], turn, named, width, terse)

    return list(map(rows, in_groups(people)))


def _water_rows(side: WaterView, before: People, acting: str | None, width: int, terse: bool) -> list[list[Content]]:
    """The heading goes with the first of them."""
    people = people_rows(side.people, before, acting, width, terse)
    foot = [tappable(row, HotkeyTap("overboard")) for each in water_foot(side) for row in hanging(drawn(each), width)]
    first, *rest = [*people, foot]
    return [[drawn(water_heading(side)), *first], *rest]


def _start_of(acting: str | None, people: People, blocks: list[list[Content]]) -> int | None:
    for index, group in enumerate(in_groups(people)):
        if any(person.name == acting for person in group):
            return sum(map(len, blocks[:index]))
    return None


@lru_cache(maxsize=32)
def _crew(
    ship: ShipView,
    was: ShipView,
    strangers: People,
    water: tuple[WaterView, ...],
    earlier: People,
    acting: str | None,
    purses: tuple[int | None, int | None],
    width: int,
    height: int,
) -> Drawing:
    stores = flow(map(drawn, books(ship, was, *purses)), width, "  ")
    foot = [tappable(row, HotkeyTap("overboard")) for row in flow(map(drawn, hands(ship, was)), width, "  ")]
    foot += [tappable(row, HotkeyTap("books")) for row in stores]
    for terse in (False, True):
        own = people_rows(ship.crew, was.crew, acting, width, terse)
        own += [[faint("No named crew: c adds some.")]] * (not (own or water))
        wet = [(side.people, _water_rows(side, earlier, acting, width, terse)) for side in water]
        others = people_rows(strangers, earlier, acting, width, terse, ship.name)
        used = sum(map(len, own + others)) + sum(len(block) for _, blocks in wet for block in blocks)
        if (spare := height - len(foot) - used) >= 0:
            break
    if ship.hands_posts:
        posts = hanging(faint(f"hands: {', '.join(ship.hands_posts)}"), width)
        if not 0 <= spare < len(posts):  # they are not worth scrolling for
            own, spare = [*own, posts], spare - len(posts)
    sections = [(ship.crew, [*own, [BLANK] * (spare > 0), foot]), (strangers, others), *wet]
    if spare < 0 and (acting or any(not side.enemy for side in water)):  # these must not have to be scrolled to
        heading: list[tuple[People, list[list[Content]]]] = [((), [[drawn(deck_heading(ship))]])] * bool(wet)
        sections = [*wet, *heading, sections[1], sections[0]]
    rows: list[Content] = []
    current = None
    for people, blocks in sections:
        rows += [BLANK] * (spare > 1 and bool(rows and blocks))
        if (start := _start_of(acting, people, blocks)) is not None:
            current = len(rows) + start
        rows += [row for block in blocks for row in block]
    title = joined(["Crew", drawn(shortest_provision(ship)) if spare < 0 else BLANK])  # its row may be out of sight
    return Drawing(rows, title, drawn(crew_checks(ship)), current)


class Crew(ShipPane):
    WITHOUT_A_SHIP = ("Crew", "Your ship's company will be listed here.")

    def top_for(self, current: int, height: int) -> int:
        """No further than it must, and never to the middle of someone's rows."""
        starts = [y for y, row in enumerate(self.drawing.rows) if not row.plain.startswith(INDENT.plain)]
        end = next((y for y in starts if y > current), len(self.drawing.rows))
        return next((y for y in starts if end - height <= y < current), current)

    @staticmethod
    def draw_ship(panes: Panes, ship: ShipView, was: ShipView, width: int, height: int) -> Drawing:
        view = panes.view
        acting = view.fight.turn if view.fight else None
        others, before = ship.visitors + view.dry(view.strangers), was.crew + was.visitors + panes.before.strangers
        ship = evolve(ship, crew=view.dry(ship.crew))
        return _crew(ship, was, others, view.water, before, acting, (view.purse, panes.before.purse), width, height)
