"""A save brought in from another device. It stays the same campaign, and never replaces an entry that is here."""

from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from engine.errors import Refusal, SaveDamaged
from engine.game import Game
from engine.log import disk
from engine.log.savefile import SaveFile
from engine.words import counted, printable
from engine.writing import write_whole
from saltmarsh_tui import shelf
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens import save_list
from saltmarsh_tui.desk.screens.start import is_playing, play
from saltmarsh_tui.desk.shown.taps import Item


class Version(NamedTuple):
    """A save here of the same campaign, and how many lines each has that the other lacks."""

    only_here: int
    only_there: int
    path: Path

    @property
    def diverged(self) -> bool:
        return bool(self.only_here and self.only_there)


def _compared(here: SaveFile, there: SaveFile) -> Version:
    ours, theirs = [here.header, *here.lines], [there.header, *there.lines]
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False)))
    return Version(len(ours) - shared, len(theirs) - shared, here.path)


def _nearest(desk: Desk, brought: SaveFile) -> Version | None:
    versions = []
    for path in save_list.saves(desk.reach):
        with suppress(Refusal):
            if (here := SaveFile.open(path, write=False)).campaign == brought.campaign:
                versions.append(_compared(here, brought))
    return min(versions, key=lambda each: (each.diverged, each.only_there, each.only_here), default=None)


def _entries(count: int) -> str:
    return counted(count, "entry", "entries")


def _open(desk: Desk, path: Path, said: str) -> None:
    desk.say(said, "good")  # in case it is open already
    play(desk, path, greeting=said)


def _note_the_same(path: Path) -> None:
    """The device that it came from has all of it."""
    shelf.note_sent(path, path.stat().st_size)


def _keep_damaged(desk: Desk, file: Path) -> None:
    """With no laptop to repair it on, it is kept as it is, and repaired as it opens."""
    with disk.refusing("create", path := save_list.new_save(file.stem)):
        write_whole(path, file.read_bytes())
    play(desk, path)


def _keep(desk: Desk, brought: SaveFile) -> None:
    brought.write_to(path := save_list.new_save(brought.path.stem))
    _note_the_same(path)
    _open(desk, path, f"It is kept{' on the laptop' if desk.host.laptop else ''} as {path.name}.")


def _catch_up(desk: Desk, brought: SaveFile, here: Version) -> None:
    play(desk, here.path)
    if is_playing(desk, here.path):
        desk.game.save.catch_up_with(brought)
        _note_the_same(here.path)
        desk.open(desk.game.reopened(), desk.table)
        name = printable(here.path.name)
        desk.say(f"That file is newer. {name} has gained its {_entries(here.only_there)}, and lost nothing.", "good")


def adopt(desk: Desk, file: Path) -> None:
    try:
        brought = Game.open(file, write=False).save
    except Refusal as refusal:
        if isinstance(refusal, SaveDamaged) and not desk.host.laptop:
            _keep_damaged(desk, file)
            return
        # Where it lies for the moment means nothing to the DM.
        raise Refusal(refusal.reason.replace(disk.shown(file), file.name)) from refusal
    if not (here := _nearest(desk, brought)):
        _keep(desk, brought)
        return
    name = printable(here.path.name)
    if not here.only_here and not here.only_there:
        _note_the_same(here.path)
        _open(desk, here.path, f"That file is the same as {name}, which is here already.")
    elif not here.only_here:
        _catch_up(desk, brought, here)
    else:
        stay = partial(_open, desk, here.path, f"This is {name}, as it was. The file was left out.")
        lacks = f"It lacks {_entries(here.only_here)}"
        items = [
            Item("play the one here", stay, "h", f"{name} has {_entries(here.only_here)} that the file lacks"),
            Item(
                "keep both, and play the file",
                partial(_keep, desk, brought),
                "k",
                f"{lacks}, and has {here.only_there:,} of its own" if here.only_there else lacks,
            ),
        ]
        title = "Both copies have been played on" if here.diverged else "That file is an older copy"
        desk.modes.open(MenuMode(title, items, listed=True))
