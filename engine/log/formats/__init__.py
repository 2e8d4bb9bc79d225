"""What an earlier release stored, brought up to today's format as it is read. The file itself is never rewritten.

An upgrade step takes a state, a command or a fact from one format to the next. It works on plain data and frozen
values alone, never on the model, so that no later change to the model can alter what an old save holds.
"""

import json
from importlib.resources import files
from typing import NamedTuple

from engine.log.formats import to_format2, to_format3
from engine.log.lines import FORMAT
from engine.model.plain import Plain

STEPS = {2: to_format2, 3: to_format3}  # by the format that each leads to


class Stored(NamedTuple):
    """A state, in the format in which it was written."""

    format: int
    state: Plain

    def upgraded(self, to: int = FORMAT) -> Plain:
        state = self.state
        for format in range(self.format + 1, to + 1):
            state = STEPS[format].state(state)
        return state


def upgraded_command(command: Plain, format: int) -> Plain:
    for later in range(format + 1, FORMAT + 1):
        command = STEPS[later].command(command)
    return command


def upgraded_fact(fact: Plain, format: int) -> Plain:
    """Format 1 had none."""
    for later in range(format + 1, FORMAT + 1):
        fact = STEPS[later].fact(fact)
    return fact


def opening(header: bytes) -> Stored:
    """The state before the first entry. From format 2 a save carries its own, so a new default never reaches it."""
    held = json.loads(header)
    if "opening" in held:
        return Stored(held["format"], held["opening"])
    return Stored(1, json.loads(files(__package__).joinpath("opening1.json").read_bytes()))
