"""Who does which job, and who goes without sleep."""

from functools import lru_cache

from textual.content import Content

from engine.views.groups import in_groups
from engine.views.people import DeathSaves, PersonView
from engine.views.ships import ShipView
from engine.words import counted
from saltmarsh_tui.desk.shown.display import Panes
from saltmarsh_tui.desk.shown.taps import TargetTap
from saltmarsh_tui.terminal.panes.base import Drawing, ShipPane
from saltmarsh_tui.terminal.panes.books import book_rows, shortest_provision
from saltmarsh_tui.terminal.panes.foes import group_rows
from saltmarsh_tui.terminal.rows import (
    BLANK,
    faint,
    flow,
    hanging,
    joined,
    labelled,
    line,
    marked,
    padded,
    spread,
    styled,
    tappable,
)
from saltmarsh_tui.terminal.theme import TITLE

People = tuple[PersonView, ...]
SHORT = {"first-mate": "mate", "quartermaster": "q'master", "kryst-tender": "kryst"}
INDENT = line("  ")


def _tally(saves: DeathSaves) -> Content:
    def boxes(mark: str, count: int, tone: str) -> Content:
        return line((mark * count, f"bold {tone}"), faint("·" * (saves.needed - count)))

    return line(boxes("✓", saves.passed, "$good"), " ", boxes("✗", saves.failed, "$bad"))


def _health(person: PersonView, was: PersonView, *, terse: bool) -> Content:
    if person.dying:
        return line(" ", _tally(person.death_saves))
    text = ""
    if person.hp is not None:
        text = f"{person.hp}/{person.max}" if person.max and not terse else str(person.hp)
    if person.temp_hp:
        text += f"+{person.temp_hp}"
    if not text:
        return BLANK
    if not terse:
        text += " temp" if person.hp is None else " hp"
    changed = (was.hp, was.temp_hp) != (person.hp, person.temp_hp)
    hurt = person.hp is not None and 2 * person.hp < (person.max or 0)
    return line(" ", marked(text, changed, "$bad" if hurt else "$faint"))


def _states(person: PersonView, *, terse: bool) -> Content:
    shift = {"night": "night", "day+night": "d+n" if terse else "day+night"}.get(person.shift, "")
    word = "exh" if terse else "exhaustion"
    tired = f"{word} {person.exhaustion}" if person.exhaustion else ""
    troubles = [styled(text, "$warn") for text in (tired, *person.notes)]
    shifts = styled(shift, "$warn" if person.double else "$water")
    return joined([shifts, *troubles, faint(person.stage)], styled(", ", "$warn"))


@lru_cache(maxsize=128)
def _person(person: PersonView, was: PersonView, acting: bool, named: int, width: int, terse: bool) -> list[Content]:
    """The name and the hit points have the first row. What does not fit beside them goes beneath."""
    name = padded(styled(person.name, TITLE if acting else "bold" if person.pc else ""), named)
    health = _health(person, was, terse=False)
    roles, short = faint(", ".join(person.roles)), faint(", ".join(SHORT.get(role, role) for role in person.roles))
    states = _states(person, terse=False)
    wordings: list[tuple[list[Content], Content, list[Content]]]
    wordings = [([roles, states], health, []), ([short, states], health, [])]
    if terse or (name + health).cell_length > width:
        health = _health(person, was, terse=True)
        wordings.append(([short, _states(person, terse=True)], health, []))
    wordings.append(([short], health, [states]))
    for words, figure, beneath in wordings:  # noqa: B007  (the one that fits is used below)
        if (left := joined([name, *words], " ")).cell_length + figure.cell_length <= width:
            break
    else:
        left, beneath = name, [roles, states]
    rows = [spread(left, figure, width)]
    if rest := joined(beneath, " "):
        rows += labelled(INDENT, rest, width)
    return [tappable(row, TargetTap(person.id)) for row in rows]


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
        return _person(group[0], was[0], turn, named, width, terse)

    return list(map(rows, in_groups(people)))


def _hands(ship: ShipView, was: ShipView, width: int) -> list[Content]:
    hands = line(
        marked(counted(ship.hands, "hand"), ship.hands != was.hands),
        faint(" ▸ "),
        marked(counted(ship.actions.total, "action"), ship.actions.total != was.actions.total),
    )
    chips = [hands]
    if ship.quality is not None:
        chips.append(line(faint("quality "), marked(f"{ship.quality:+}", ship.quality != was.quality)))
    if ship.sick:
        chips.append(styled("sick", "$bad"))
    if ship.boarders:
        chips.append(styled(counted(ship.boarders, "boarder"), "$warn"))
    chips += [styled(party, "$warn") for party in ship.away]
    if ship.rallied:
        chips.append(line(faint("Rally: "), (", ".join(SHORT.get(role, role) for role in ship.rallied), "$good")))
    return flow(chips, width, "  ")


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
    earlier: People,
    acting: str | None,
    purse: int | None,
    width: int,
    height: int,
) -> Drawing:
    hands = _hands(ship, was, width) + book_rows(ship, was, purse, width)
    for terse in (False, True):
        own = people_rows(ship.crew, was.crew, acting, width, terse) or [[faint("No named crew: c adds some.")]]
        others = people_rows(strangers, earlier, acting, width, terse, ship.name)
        if (spare := height - len(hands) - sum(map(len, own + others))) >= 0:
            break
    if ship.hands_posts:
        posts = hanging(faint(f"hands: {', '.join(ship.hands_posts)}"), width)
        if not 0 <= spare < len(posts):  # they are not worth scrolling for
            own, spare = [*own, posts], spare - len(posts)
    sections = [(ship.crew, [*own, [BLANK] * (spare > 0), hands]), (strangers, others)]
    if spare < 0 and acting:  # in a fight, the foes must not be what has to be scrolled to
        sections.reverse()
    rows: list[Content] = []
    current = None
    for people, blocks in sections:
        rows += [BLANK] * (spare > 1 and bool(rows and blocks))
        if (start := _start_of(acting, people, blocks)) is not None:
            current = len(rows) + start
        rows += [row for block in blocks for row in block]
    bonus = line(faint("crew checks "), (f"{ship.bonuses.total:+}", "bold $good")) if ship.bonuses.total else BLANK
    title = joined(["Crew", shortest_provision(ship) if spare < 0 else BLANK])  # its own row may be out of sight
    return Drawing(rows, title, bonus, current)


class Crew(ShipPane):
    WITHOUT_A_SHIP = ("Crew", "Your ship's company will be listed here.")

    @staticmethod
    def draw_ship(panes: Panes, ship: ShipView, was: ShipView, width: int, height: int) -> Drawing:
        acting = panes.view.fight.turn if panes.view.fight else None
        others, before = ship.visitors + panes.view.strangers, was.visitors + panes.before.strangers
        return _crew(ship, was, others, before, acting, panes.view.purse, width, height)
