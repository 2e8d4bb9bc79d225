"""Repairing a save, and making what can be made of the entries that were built on a lost one."""

from contextlib import suppress
from pathlib import Path

from engine.errors import Refusal
from engine.game.corrections import Retelling
from engine.game.game import Game, Plan, refusing_faults
from engine.log import disk
from engine.log.entries import Entry
from engine.log.repair import repair
from engine.log.savefile import copy_save
from engine.words import counted


def salvage(path: Path) -> list[str]:
    """The save itself keeps only what truly happened. What had to be decided again goes into a copy."""
    stranded: list[bytes] = []
    said = repair(path, stranded)
    if not stranded:
        return said
    copy_save(path, retold := disk.beside(path, "retold"))
    with Game.open(retold) as game, refusing_faults("repair"):
        kept = _retell(game, [Entry.read(line) for line in stranded])
    return [
        *said,
        f"{disk.shown(retold)} also has {kept} of the {counted(len(stranded), 'later entry', 'later entries')}, "
        "decided again without what was lost. Check its figures, and put back what is missing with insert.",
    ]


def _retell(game: Game, entries: list[Entry]) -> int:
    history = game.history
    # Ships, people and questions are named after their entry's first id, so no new entry may be given one of those.
    unused = range(max(entry.id for entry in entries) - len(history.lines))
    game.commit(Plan([game.move(history.head, "branch", after=count) for count in unused]))
    retelling = Retelling(history, game.seed, len(history) + 1)
    for old in entries:
        with suppress(Refusal):
            retelling.add(retelling.decide(old.command, old, retelling.state, retelling=not old.command.overruled))
    if retelling.entries:
        head = game.move(retelling.entries[-1].id, "correct", after=len(retelling.entries))
        game.commit(Plan([*(entry.record() for entry in retelling.entries), head]))
    return len(retelling.entries)
