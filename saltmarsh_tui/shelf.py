"""A card for each save, so that campaigns can be listed unread. Losing the cards loses nothing that was played."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.durations import day_of
from engine.folders import data_folder
from engine.game import Game
from engine.model.campaign import Campaign
from engine.words import printable
from engine.writing import write_whole


class Card(NamedTuple):
    title: str = ""
    day: int = 0
    stamp: str = ""  # of the file, when those two were read from it
    sent: int = 0  # its size when a copy was last known to be on another device


def _file() -> Path:
    return data_folder() / "shelf.json"


def stamp_of(path: Path) -> str:
    status = path.stat()
    return f"{status.st_size} {status.st_mtime:.0f}"


def title_of(campaign: Campaign, path: Path) -> str:
    """With no name, a campaign goes by the party's ship, and by its file only while it has none."""
    ours = [ship for ship in campaign.ships.values() if not ship.enemy and campaign.seen(ship)]
    ship = min(ours, key=lambda ship: (ship.lost, ship.offstage), default=None)
    return printable(campaign.name or (ship.name if ship else path.stem))


def cards() -> dict[str, Card]:
    """By the save's full path."""
    try:
        return {
            path: Card(str(title), int(day), str(stamp), int(sent))
            for path, (title, day, stamp, sent) in json.loads(_file().read_bytes()).items()
        }
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def card_of(path: Path) -> Card:
    return cards().get(str(path.resolve()), Card())


def put(path: Path, card: Card) -> None:
    shelved, key = cards(), str(path.resolve())
    if card != shelved.get(key, Card()):
        kept = {save: each for save, each in shelved.items() if Path(save).exists()}
        with suppress(OSError):
            write_whole(_file(), json.dumps(kept | {key: card}).encode(), replace=True)


def note(game: Game) -> None:
    path, campaign = game.save.path, game.campaign
    with suppress(OSError):
        put(path, Card(title_of(campaign, path), day_of(campaign.minutes), stamp_of(path), card_of(path).sent))


def note_sent(path: Path, size: int) -> None:
    put(path, card_of(path)._replace(sent=size))


def is_unsent(path: Path, card: Card | None = None) -> bool:
    return path.stat().st_size != (card or card_of(path)).sent
