"""The saved campaigns, and those in the bin, each with its name, its day and when it was last played."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from importlib.resources import files
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from engine.errors import Refusal
from engine.folders import data_folder, file_stem
from engine.game import Game
from engine.log.backup import backups_of
from engine.log.housekeeping import discard_if_unplayed
from engine.log.savefile import copy_save
from engine.words import printable
from saltmarsh_tui import shelf
from saltmarsh_tui.preferences import recall

MOST_READ = 4_000_000  # bytes for one list, of saves that have changed since their cards were written
IN_THE_BIN = re.compile(r"\.(deleted|before-repair)(-\d+)?$")  # how a file's stem ends
DEMO = files("saves") / "demo.jsonl"


def _folder() -> Path:
    return data_folder() / "campaigns"


class SavedCampaign(NamedTuple):
    path: Path
    title: str
    about: str
    unsent: bool


def original_of(path: Path) -> Path:
    """Where a save stood before it went into the bin."""
    return path.with_stem(IN_THE_BIN.sub("", path.stem) or path.stem)


def saves(reach: list[Path] | None, *, binned: bool = False) -> list[Path]:
    """The latest first."""
    dated, folders = {}, [folder.resolve() for folder in reach or ()]
    known = [*map(Path, recall("played") + recall("moved")), *_folder().glob("*.jsonl")]
    for path in {each.resolve() for each in known if bool(IN_THE_BIN.search(each.stem)) == binned}:
        if reach is None or any(map(path.is_relative_to, folders)):
            with suppress(OSError):
                dated[path] = path.stat().st_mtime
    return sorted(dated, key=dated.__getitem__, reverse=True)


def _catch_up(paths: Iterable[Path]) -> dict[Path, str]:
    """Write the cards that are out of date, as far as that is quick. Returns why any save could not be read."""
    cards, room, troubles = shelf.cards(), MOST_READ, {}
    for path in paths:
        size = path.stat().st_size
        if size <= room and cards.get(str(path), shelf.Card()).stamp != shelf.stamp_of(path):
            room -= size
            try:
                shelf.note(Game.open(path, write=False))
            except Refusal as refusal:
                troubles[path] = printable(str(refusal))
    return troubles


def described(paths: list[Path]) -> list[SavedCampaign]:
    """One too long to read now goes by its old card, or its file's name. Namesakes are told apart by their files."""
    troubles, cards = _catch_up(paths), shelf.cards()
    shelved = {path: cards.get(str(path), shelf.Card()) for path in paths}
    titles = Counter(card.title for card in shelved.values())

    def describe(path: Path, card: shelf.Card) -> SavedCampaign:
        stem, namesake = printable(original_of(path).stem), bool(card.title) and titles[card.title] > 1
        title = f"{card.title} ({stem})" if namesake else card.title or stem
        day = f"Day {card.day}" if card.stamp == shelf.stamp_of(path) else ""
        played = f"played {datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
        about = " · ".join(filter(None, [day, played, "" if namesake else printable(path.name)]))
        return SavedCampaign(path, title, troubles.get(path, about), shelf.is_unsent(path, card))

    return [describe(path, card) for path, card in shelved.items()]


def last_played(reach: list[Path] | None) -> SavedCampaign | None:
    there = saves(reach)
    return next((described([path])[0] for path in (*map(Path, recall("played")), *there) if path in there), None)


def _stem_for(title: str) -> str:
    return file_stem(title[:40])


def stem_to_send(path: Path, title: str) -> str:
    """On another device a file goes by its campaign's name. Its own follows, which tells namesakes apart."""
    stem = _stem_for(title)
    return path.stem if file_stem(path.stem).startswith(stem) else f"{stem}-{path.stem}"


def new_save(name: str) -> Path:
    """A path in the campaigns folder that nothing has yet, nor the backup of a deleted save."""
    stem = _stem_for(name) or "campaign"
    folder = _folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"{folder} cannot be made: {error.strerror}.") from error
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder / f"{each}.jsonl" for each in stems)
    return next(path for path in paths if not path.exists() and not backups_of(path))


def is_demo(path: Path) -> bool:
    return bool(re.fullmatch(r"demo(-\d+)?", path.stem))


def new_demo() -> Path:
    """A fresh copy of the demo, in place of any in which nothing was played."""
    sample = DEMO.read_bytes()
    for earlier in filter(is_demo, list(_folder().glob("*.jsonl"))):
        discard_if_unplayed(earlier, sample)
    copy_save(sample, path := new_save("demo"))
    shelf.put(path, shelf.Card(sent=path.stat().st_size))  # there is nothing in it yet to lose
    return path
