"""Make each sample save again from its script, and the manual's reference: python -m tests.remake

It also freezes a save in tests/saves/ for a format that has none yet. One that exists is never made again.
"""

import json
import os
import re
import tempfile
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import attrs

from engine.commands.registry import VERBS, Command
from engine.errors import Refusal
from engine.events.reports import Kind
from engine.game import Game
from engine.log.lines import FORMAT, body, joined, sealed
from engine.model.campaign import Campaign
from engine.model.ship import PART_KINDS
from engine.rules.core.settling import Reply
from engine.rules.core.steps import STEPS
from tests.reference import PAGE, reference

SAMPLES = Path(__file__).parent.parent / "saves"
FROZEN = Path(__file__).parent / "saves" / f"v{FORMAT}.jsonl"
STATES = FROZEN.with_suffix(".states.json")
SHAPES = FROZEN.with_suffix(".shapes.txt")

HEADER = {"saltmarsh": "save", "format": FORMAT, "campaign": "5a17" * 4, "seed": 1}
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
                        game.submit(line)
                except Refusal as refusal:
                    refusal.add_note(f"Line {number}: {line}")
                    raise
        return path.read_bytes()


def remade(save):
    return played(save.with_suffix(".txt").read_text(encoding="utf-8"), save.parent)


def milestones(path):
    """The stored state at every fortieth entry, and at the last."""
    history = Game.open(path, write=False).history
    return {str(position): history.state(position) for position in (*range(40, len(history), 40), len(history))}


def _models(kind):
    if attrs.has(kind):
        yield kind
    for inner in [field.type for field in attrs.fields(kind)] if attrs.has(kind) else get_args(kind):
        yield from _models(inner)


def shapes():
    """Every name that a save can hold, one to a line."""
    models = {model for root in (Campaign, Command, Reply, *PART_KINDS.values()) for model in _models(root)}
    fields = [
        f"field {model.__name__}.{field.name}: {field.type.__name__ if isinstance(field.type, type) else field.type}"
        for model in models
        for field in attrs.fields(model)
    ]
    verbs = [
        " ".join(["verb", verb.name, *(f"<{param.name}>" for param in verb.params)])
        for verb in VERBS.values()
        if not verb.on_log
    ]
    names = {"part": PART_KINDS, "step": STEPS, "report": get_args(Kind)}
    lines = [*fields, *verbs, *(f"{what} {name}" for what, each in names.items() for name in each)]
    return sorted(re.sub(r"(engine|typing)(\.[a-z_]+)*\.", "", line) for line in lines)


def main():
    PAGE.write_text(reference(), encoding="utf-8")
    for script in sorted(SAMPLES.glob("*.txt")):
        script.with_suffix(".jsonl").write_bytes(remade(script))
    if not FROZEN.exists():
        FROZEN.write_bytes(remade(FROZEN))
        with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SALTMARSH_HOME=folder):
            states = [f'"{position}": {json.dumps(state)}' for position, state in milestones(FROZEN).items()]
        STATES.write_text("{\n" + ",\n".join(states) + "\n}\n", encoding="utf-8")
        SHAPES.write_text("\n".join([*shapes(), ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
