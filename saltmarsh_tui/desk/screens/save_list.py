"""The saved campaigns, each with its ship, its day and when it was last played."""

from contextlib import suppress
from datetime import datetime
from importlib.resources import files
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from engine.durations import day_of
from engine.errors import Refusal
from engine.folders import data_folder, file_stem
from engine.game import Game
from engine.log.backup import backups_of
from engine.log.litter import discard_if_unplayed
from engine.log.savefile import copy_save
from engine.model.campaign import Campaign
from engine.views.known import as_known
from engine.words import printable
from saltmarsh_tui.preferences import recall

MOST_LISTED = 50
DEMO = files("saves") / "demo.jsonl"


def _folder() -> Path:
    return data_folder() / "campaigns"


class SavedCampaign(NamedTuple):
    path: Path
    title: str
    about: str


def title_of(campaign: Campaign, path: Path) -> str:
    """A campaign goes by the party's ship, and by its file only while it has none."""
    ours = [ship for ship in as_known(campaign).ships.values() if not ship.enemy]
    return min(ours, key=lambda ship: (ship.lost, ship.offstage)).name if ours else printable(path.stem)


def described(path: Path) -> SavedCampaign:
    try:
        campaign = Game.open(path, write=False).campaign
    except Refusal as refusal:
        return SavedCampaign(path, printable(path.stem), printable(str(refusal)))
    played = datetime.fromtimestamp(path.stat().st_mtime)
    about = f"Day {day_of(campaign.minutes)} · played {played:%Y-%m-%d %H:%M} · {printable(path.name)}"
    return SavedCampaign(path, title_of(campaign, path), about)


def saves(reach: list[Path] | None, most: int | None = MOST_LISTED) -> list[Path]:
    """The latest first."""
    dated = {}
    known = [*map(Path, recall("played")), *_folder().glob("*.jsonl")]
    for path in {each.resolve() for each in known}:
        if reach is None or any(path.is_relative_to(folder.resolve()) for folder in reach):
            with suppress(OSError):
                dated[path] = path.stat().st_mtime
    return sorted(dated, key=dated.__getitem__, reverse=True)[:most]


def last_played(reach: list[Path] | None) -> SavedCampaign | None:
    there = saves(reach)
    return next((described(path) for path in (*map(Path, recall("played")), *there) if path in there), None)


def new_save(name: str) -> Path:
    """A path in the campaigns folder that nothing has yet, nor the backup of a deleted save."""
    stem = file_stem(name[:40]) or "campaign"
    folder = _folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"{folder} cannot be made: {error.strerror}.") from error
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder / f"{each}.jsonl" for each in stems)
    return next(path for path in paths if not path.exists() and not backups_of(path))


def new_demo() -> Path:
    """A fresh copy of the demo, in place of any in which nothing was played."""
    sample = DEMO.read_bytes()
    for earlier in [*_folder().glob("demo.jsonl"), *_folder().glob("demo-[0-9]*.jsonl")]:
        discard_if_unplayed(earlier, sample)
    copy_save(sample, path := new_save("demo"))
    return path
