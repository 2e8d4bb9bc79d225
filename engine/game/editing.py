"""Commands that work on the log itself: undo, corrections and branches."""

import re
from collections.abc import Iterator

from attrs import evolve

from engine.commands.arguments import ArgType, Context, number
from engine.commands.registry import Command, area, verb_named
from engine.errors import NotUnderstood
from engine.events.facts import Rolled
from engine.events.reports import MILESTONES
from engine.game.game import Game, Plan
from engine.log.entries import Entry
from engine.log.history import Move
from engine.model.crew import Person
from engine.model.plain import Plain, to_plain
from engine.model.soundness import campaign_from
from engine.rules.combat.limits import resistances_left
from engine.rules.core.settling import RESISTED, TOTALS, Reply, read_total
from engine.rules.deciding import resolve
from engine.views.log import gist
from engine.words import whole
from engine.work import Work

command = area("Corrections", on_log=True, looks_back=True)

TYPES = {"ENTRY": number(0, 10**9, "An entry's number"), "LINE": ArgType(lambda text, _: text, takes="text")}


def _in_words(game: Game, move: Move, before: int, last: int) -> str:
    if move.why not in ("play", "page") or not last:
        return {"correct": "the correction", "auto": "the captains' turns"}.get(move.why, "the change of branch")
    first = game.history.by_id(last)
    while move.why == "page" and first.parent != before:
        first = game.history.by_id(first.parent)
    return gist(first) + ("" if first.id == last else " And all that went with it.")


@command("undo", "Take back the last entry or correction")
def undo(game: Game) -> Plan:
    if not game.history.done:
        raise NotUnderstood("There is nothing to undo.")
    move = game.history.done[-1]
    what = _in_words(game, move, move.head, game.history.head)
    return Plan([game.move(move.head, "undo")], [f"Undone: {what}"], ["Undone."])


@command("redo", "Bring back what was just undone")
def redo(game: Game) -> Plan:
    if not game.history.undone:
        raise NotUnderstood("There is nothing to redo.")
    move = game.history.undone[-1]
    what = _in_words(game, move, game.history.head, move.head)
    return Plan([game.move(move.head, "redo")], [f"Redone: {what}"], ["Redone."])


def _entry(game: Game, position: int) -> Entry:
    game.history.check_position(position)
    return game.history.entry(position)


def _read_in_the_past(game: Game, position: int, line: str, question: str = "") -> Command:
    """The command that a line would have been at that point."""
    campaign = game.history.campaign(position - 1)
    command = resolve(line, campaign, question=question)
    if verb_named(campaign, command.verb).on_log and not (command.verb == "add" and question):
        raise NotUnderstood(f"“{command.verb}” cannot be put into the past.")
    return command


def _correct(game: Game, position: int, new: Command | None, *, replacing: bool, previewed: bool = True) -> Work[Plan]:
    from engine.game.corrections import Retelling  # not at launch

    old, retelling = _entry(game, position), Retelling(game.history, game.seed, position)
    if replacing:
        retelling.strike(old)
    told = [f"Entry {position} is struck out: {gist(old)}"]
    public = []
    if new:
        retelling.add(entry := retelling.decide(new, old if replacing else None, retelling.state))
        told = [f"Entry {position} is now: {' '.join(report.text for report in entry.reports) or new.line}"]
        public = [report.public for report in entry.reports if report.public]
    yield from retelling.go_on(position + 1 if replacing else position)
    after = game.now.followed_by(campaign_from(retelling.state), position - 1 + len(retelling.entries))
    head = retelling.last.id if retelling.last else 0
    move = game.move(head, "correct", after=len(retelling.entries), struck=retelling.struck)
    records = [*(entry.record() for entry in retelling.entries), move]
    full, short = retelling.preview()
    return Plan(records, told + full, public or ["The log is corrected."], previewed, after, told + short)


def rolls_of(entry: Entry) -> list[Rolled]:
    """Those of its rolls that have a total to correct."""
    return [fact for fact in entry.facts if isinstance(fact, Rolled) and fact.total is not None]


def _totals_of(command: Command) -> list[Plain]:
    return [each for each in command.args["reply"] if each["say"] in TOTALS] if command.answers else []


def correctable_totals(entry: Entry) -> list[str]:
    """What `roll=N` counts through: the totals that were typed, or else those that were rolled."""
    typed = [str(Reply.stored(each)) for each in _totals_of(entry.command)]
    return typed or [str(rolled.total) for rolled in rolls_of(entry)]


def _one_roll_amended(entry: Entry, which: str, total: str) -> Command:
    old, reply = entry.command, read_total(total)
    if replies := _totals_of(old):
        index = whole(which, 1, len(replies), "The roll") - 1
        replies[index] = replies[index] | to_plain(reply)
        line = " ".join(str(Reply.stored(each)) for each in replies)
        return evolve(old, args={"reply": replies}, line=line)
    if not (rolls := rolls_of(entry)):
        raise NotUnderstood(f"“{entry.line}” has no roll that can be corrected by itself.")
    key = rolls[whole(which, 1, len(rolls), "The roll") - 1].key
    return evolve(old, amended=[*old.amended, (key, str(reply))])


@command(
    "amend ENTRY LINE",
    "Replace an earlier entry, and decide the later ones again. `amend 12 roll=3 16` changes one of several totals",
    **TYPES,
)
def amend(game: Game, position: int, line: str) -> Work[Plan]:
    old = _entry(game, position)
    if one := re.fullmatch(r"(?i)roll=(\S+)\s+(.+)", line):
        return _correct(game, position, _one_roll_amended(old, one[1], one[2]), replacing=True)
    new = _read_in_the_past(game, position, line, old.command.answers or old.check)
    count = len(correctable_totals(old))
    if new.verb == "add":
        new = _with_bonus(old, *new.args["bonus"])
    elif 0 < len(_totals_of(new)) < count:
        example = f"amend {position} roll={count} {line}"
        raise NotUnderstood(f"Entry {position} has {count} rolls. Say which one, as in: {example}")
    return _correct(game, position, new, replacing=True)


@command("strike ENTRY", "Take an earlier entry out, and decide the later ones again", **TYPES)
def strike(game: Game, position: int) -> Work[Plan]:
    return _correct(game, position, None, replacing=True)


@command("insert ENTRY LINE", "Put a forgotten line before an earlier entry, and decide the later ones again", **TYPES)
def insert(game: Game, position: int, line: str) -> Work[Plan]:
    _entry(game, position)
    return _correct(game, position, _read_in_the_past(game, position, line), replacing=False)


def _with_bonus(entry: Entry, label: str, value: int) -> Command:
    if not entry.check:
        raise NotUnderstood(f"“{entry.line}” is not a check, so nothing can be added to it.")
    added = [*entry.command.added, (entry.check, label, value)]
    return evolve(entry.command, added=added, line=f"{entry.line} {value:+}")


def _read_bonus(text: str, _: Context) -> tuple[str, int]:
    if not (found := re.fullmatch(r"([+\-−])\s*(\d+)(?:\s+(.{1,40}))?", text)):
        raise NotUnderstood(f"“{text}” is not a bonus. Write +4, -1, or +4 guidance.")
    return found[3] or "added", whole(found[1] + found[2], -100, 100, "A bonus")


@area("Answers", on_log=True, looks_back=True)(
    "add BONUS",
    "Add to the last check after the fact; typing +4 or `+4 guidance` is enough",
    BONUS=ArgType(_read_bonus, takes="rest"),
)
def add(game: Game, bonus: tuple[str, int]) -> Work[Plan]:
    """Once the table has moved on, the DM may not have that check in mind, so the change is previewed."""
    moved_on = False
    for position in range(len(game.history), 0, -1):
        entry = game.history.entry(position)
        if entry.check:
            return _correct(game, position, _with_bonus(entry, *bonus), replacing=True, previewed=moved_on)
        time_passed = any(change[0] == ["minutes"] for change in entry.changes)
        moved_on = moved_on or time_passed or any(report.kind in MILESTONES for report in entry.reports)
    raise NotUnderstood("There is no check to add to. A negative total is written =-1.")


def _failed_saves(game: Game) -> Iterator[tuple[int, Rolled]]:
    """Those of the turn in hand and of the one before, whose end may have called for one. The latest come first."""
    turns = 0
    for position in range(len(game.history), 0, -1):
        entry = game.history.entry(position)
        rolls = (each for each in reversed(entry.facts) if isinstance(each, Rolled))  # a ruled failure too
        yield from ((position, each) for each in rolls if each.step == "save" and each.passed is False)
        if (turns := turns + (entry.command.verb == "next")) > 1 or "fight" in (each.kind for each in entry.reports):
            return


@area("Foes", lambda campaign: any(offer.verb == "resist" for offer in campaign.offers), on_log=True, looks_back=True)(
    "resist [PERSON]", "Spend a Legendary Resistance on the save just failed"
)
def resist(game: Game, who: Person | None) -> Work[Plan]:
    campaign = game.campaign
    if who and not resistances_left(campaign, who):
        raise NotUnderstood(f"{who.name} has no {RESISTED} left.")
    able = [each.name for each in ([who] if who else campaign.people.values()) if resistances_left(campaign, each)]
    for position, save in _failed_saves(game):
        if save.who in able:
            old = game.history.entry(position).command
            new = evolve(old, added=[*old.added, (save.key, RESISTED, 0)])
            plan = yield from _correct(game, position, new, replacing=True, previewed=False)
            told = [f"{save.who} spends a {RESISTED}, and succeeds on {save.title}."]
            return evolve(plan, told=[*told, *plan.told[1:]], brief=told)
    raise NotUnderstood(
        f"{who.name if who else f'Nobody with a {RESISTED} left'} has {'not ' * bool(who)}just failed a save."
    )


@command("branch ENTRY", "Play on from an earlier entry. The line that is left stays in the save", **TYPES)
def branch(game: Game, position: int) -> Plan:
    if position == len(game.history):
        raise NotUnderstood("That is the last entry already.")
    head = _entry(game, position).id if position else 0
    told = f"Playing on from entry {position}. The line that was left is kept; list it with: branches"
    return Plan([game.move(head, "branch")], [told], ["Playing on from earlier."])


def describe_branches(game: Game) -> list[str]:
    history = game.history
    return [
        f"parts after entry {history.fork_of(id)}, and ends at {history.position_of(id)}: {gist(history.by_id(id))}"
        for id in history.branches()
    ]


@command("branches", "List the lines of play that were left")
def branches(game: Game) -> Plan:
    lines = [f"Branch {number} {text}" for number, text in enumerate(describe_branches(game), 1)]
    return Plan(told=[*lines, "Go back to one with: return NUMBER"] if lines else ["There are no other branches."])


@command("return BRANCH", "Go back to a line of play that was left", BRANCH=number(1, 10**6, "A branch's number"))
def return_to(game: Game, which: int) -> Plan:
    if which > len(tips := game.history.branches()):
        raise NotUnderstood(f"There is no branch {which}.", "List them", "branches")
    told = f"Back on branch {which}, at entry {game.history.position_of(tips[which - 1])}."
    return Plan([game.move(tips[which - 1], "branch")], [told], ["Back on another line of play."])
