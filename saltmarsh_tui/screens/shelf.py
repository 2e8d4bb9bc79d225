"""The saved campaigns, each with its ship, its day and when it was last played."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from engine.durations import clock
from engine.errors import Refusal
from engine.folders import data_folder
from engine.game import Game
from engine.words import printable
from saltmarsh_tui.preferences import recall

MOST_LISTED = 50


def _about(path: Path) -> str:
    try:
        game = Game.open(path, write=False)
    except Refusal as refusal:
        return str(refusal)
    ship = next((ship.name for ship in game.campaign.ships.values() if not ship.enemy), "no ship")
    played = datetime.fromtimestamp(path.stat().st_mtime)
    return f"{ship} · {clock(game.campaign.minutes).partition(',')[0]} · played {played:%Y-%m-%d %H:%M}"


def campaigns(reach: list[Path] | None) -> list[tuple[Path, str, str]]:
    """The latest first, as (path, name, description)."""
    dated = {}
    for path in {
        each.resolve() for each in (*map(Path, recall("played")), *(data_folder() / "campaigns").glob("*.jsonl"))
    }:
        if reach is None or any(path.is_relative_to(folder.resolve()) for folder in reach):
            with suppress(OSError):
                dated[path] = path.stat().st_mtime
    latest = sorted(dated, key=dated.__getitem__, reverse=True)[:MOST_LISTED]
    return [(path, printable(path.stem), printable(_about(path))) for path in latest]
