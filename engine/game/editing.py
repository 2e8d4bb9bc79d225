"""Commands that work on the log itself: undo, corrections and branches."""

import re

from attrs import evolve

from engine.commands.kinds import Context, Kind, number
from engine.commands.registry import VERBS, Command, area
from engine.errors import NotUnderstood
from engine.game.corrections import Retelling
from engine.game.game import Game, Moment, Plan
from engine.log.entries import Entry
from engine.log.history import Move
from engine.rules.core.steps import looking_at
from engine.views.log import gist
from engine.words import whole

command = area("Corrections", on_log=True)

KINDS = {"ENTRY": number(0, 10**9, "An entry's number"), "LINE": Kind(lambda text, _: text, takes="text")}


def _in_words(game: Game, move: Move, entry: int) -> str:
    if move.why == "play" and entry:
        return game.history.by_id(entry).line
    return "the correction" if move.why == "correct" else "the change of branch"


@command("undo", "Take back the last entry or correction")
def undo(game: Game) -> Plan:
    if not game.history.done:
        raise NotUnderstood("There is nothing to undo.")
    move = game.history.done[-1]
    return Plan([game.move(move.head, "undo")], [f"Undone: {_in_words(game, move, game.history.head)}"], ["Undone."])


@command("redo", "Bring back what was just undone")
def redo(game: Game) -> Plan:
    if not game.history.undone:
        raise NotUnderstood("There is nothing to redo.")
    move = game.history.undone[-1]
    return Plan([game.move(move.head, "redo")], [f"Redone: {_in_words(game, move, move.head)}"], ["Redone."])


def _entry(game: Game, position: int) -> Entry:
    game.history.check_position(position)
    return game.history.entry(position)


def _read_in_the_past(game: Game, position: int, line: str, old: Entry | None = None) -> tuple[Command, str]:
    """The command that a line would have been at that point, and the line to log it under."""
    campaign = game.history.campaign(position - 1)
    if old and (asked := campaign.steps.get(old.command.answers)):
        asked.rank = looking_at(campaign).front()  # the same question as before
    resolved = game.resolve(line, campaign)
    if resolved.verb == "add" and old:
        return _with_bonus(old, *resolved.args["bonus"])
    if VERBS[resolved.verb].on_log:
        raise NotUnderstood(f"“{resolved.verb}” cannot be put into the past.")
    return resolved, line


def _correct(
    game: Game, position: int, new: Command | None, line: str, *, replacing: bool, previewed: bool = True
) -> Plan:
    old, retelling = _entry(game, position), Retelling(game.history, game.seed, position)
    if replacing:
        retelling.strike(old)
    told = [f"Entry {position} is struck out: {gist(old)}"]
    public = []
    if new:
        entry = retelling.add(new, line, old if replacing else None)
        told = [f"Entry {position} is now: {' '.join(report.text for report in entry.reports) or line}"]
        public = [report.public for report in entry.reports if report.public]
    retelling.go_on(position + 1 if replacing else position)
    after = Moment.tried(retelling.state, position - 1 + len(retelling.entries))
    head = retelling.last.id if retelling.last else 0
    move = game.move(head, "correct", after=len(retelling.entries), struck=retelling.struck)
    records = [*(entry.record() for entry in retelling.entries), move]
    return Plan(records, told + retelling.preview(), public or ["The log is corrected."], previewed, after)


@command("amend ENTRY LINE", "Replace an earlier entry, and decide the later ones again", **KINDS)
def amend(game: Game, position: int, line: str) -> Plan:
    return _correct(game, position, *_read_in_the_past(game, position, line, _entry(game, position)), replacing=True)


@command("strike ENTRY", "Take an earlier entry out, and decide the later ones again", **KINDS)
def strike(game: Game, position: int) -> Plan:
    return _correct(game, position, None, "", replacing=True)


@command("insert ENTRY LINE", "Put a forgotten line before an earlier entry, and decide the later ones again", **KINDS)
def insert(game: Game, position: int, line: str) -> Plan:
    _entry(game, position)
    return _correct(game, position, *_read_in_the_past(game, position, line), replacing=False)


def _with_bonus(entry: Entry, label: str, value: int) -> tuple[Command, str]:
    if not entry.check:
        raise NotUnderstood(f"“{entry.line}” is not a check, so nothing can be added to it.")
    return evolve(entry.command, added=[*entry.command.added, (entry.check, label, value)]), f"{entry.line} {value:+}"


def _read_bonus(text: str, _: Context) -> tuple[str, int]:
    if not (found := re.fullmatch(r"([+\-−])\s*(\d+)(?:\s+(.{1,40}))?", text)):
        raise NotUnderstood(f"“{text}” is not a bonus. Write +4, -1, or +4 guidance.")
    return found[3] or "added", whole(found[1] + found[2], -100, 100, "A bonus")


@area("Answers", on_log=True)(
    "add BONUS",
    "Add to the last check after the fact; typing +4 or `+4 guidance` is enough",
    BONUS=Kind(_read_bonus, takes="rest"),
)
def add(game: Game, bonus: tuple[str, int]) -> Plan:
    for position in range(len(game.history), 0, -1):
        if (entry := game.history.entry(position)).check:
            return _correct(game, position, *_with_bonus(entry, *bonus), replacing=True, previewed=False)
    raise NotUnderstood("There is no check to add to. A negative total is written =-1.")


@command("branch ENTRY", "Play on from an earlier entry. The line that is left stays in the save", **KINDS)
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
        raise NotUnderstood(f"There is no branch {which}. List them with: branches")
    told = f"Back on branch {which}, at entry {game.history.position_of(tips[which - 1])}."
    return Plan([game.move(tips[which - 1], "branch")], [told], ["Back on another line of play."])
