"""Make each sample save again from its script, and the manual's reference: python -m tests.remake"""

import os
import tempfile
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from unittest.mock import patch

from engine.errors import Refusal
from engine.game import Game
from engine.log.lines import FORMAT, body, joined, sealed
from engine.model.campaign import Campaign
from engine.model.plain import to_plain
from tests.reference import PAGE, reference

SAMPLES = Path(__file__).parent.parent / "saves"

HOLED = Path(__file__).with_name("holed.jsonl")
SCRIPTS = [*sorted(SAMPLES.glob("*.txt")), HOLED.with_suffix(".txt")]

HEADER = {"saltmarsh": "save", "format": FORMAT, "campaign": "5a17" * 4, "seed": 1, "opening": to_plain(Campaign())}
EVENING = datetime(2025, 1, 10, 19, tzinfo=UTC)


def played(script, beside=SAMPLES):
    """The bytes of the save that a script makes, the same every time. It imports files from `beside`."""
    times = ((EVENING + timedelta(minutes=minutes)).isoformat() for minutes in count())
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, SALTMARSH_HOME=folder),
        patch("engine.log.entries.now", times.__next__),
        patch("engine.game.files.within_reach", lambda _, name: beside / name),
    ):
        path = Path(folder, "game.jsonl")
        path.write_bytes(joined(sealed([body(HEADER)])))
        with Game.open(path) as game:
            for number, line in enumerate(script.splitlines(), 1):
                try:
                    if line.strip() and not line.startswith("#"):
                        game.submit(game.read(line))
                except Refusal as refusal:
                    refusal.add_note(f"Line {number}: {line}")
                    raise
        return path.read_bytes()


def remade(save):
    return played(save.with_suffix(".txt").read_text(encoding="utf-8"), save.parent)


def main():
    PAGE.write_text(reference(), encoding="utf-8")
    for script in SCRIPTS:
        script.with_suffix(".jsonl").write_bytes(remade(script))


if __name__ == "__main__":
    main()
