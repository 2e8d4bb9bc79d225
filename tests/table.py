"""A game that a test plays by command lines, and reads as a script would."""

from contextlib import contextmanager
from itertools import islice
from unittest.mock import patch

import pytest

from engine.dice import Cup
from engine.errors import NotUnderstood
from engine.game import Game
from engine.views.as_json import as_json
from engine.views.log import backwards
from engine.views.table import view_of


@contextmanager
def loaded_dice(*faces):
    """The program's next dice show these faces, and it must roll them all."""
    waiting = list(faces)

    def die(cup, sides):
        face = waiting.pop(0)
        assert 1 <= face <= sides
        cup.rolled.append((sides, face))
        return face

    with patch.object(Cup, "die", die):
        yield
    assert not waiting


class Table:
    def __init__(self, path, seed=1):
        self.path = path
        self.game = Game.open(path, seed=seed)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.game.close()

    def __call__(self, *scripts):
        """Play some lines, split at newlines and semicolons. Returns what the last one said."""
        lines = [line.strip() for script in scripts for line in script.replace(";", "\n").splitlines()]
        return [self.submit(line).message for line in lines if line and not line.startswith("#")][-1]

    def submit(self, line):
        return self.game.submit(self.game.read(line))

    def refuses(self, line, why=None):
        """The line is bad input for that reason, and changes nothing."""
        before = self.state
        with pytest.raises(NotUnderstood, match=why):
            self(line)
        assert self.state == before

    def reopen(self):
        self.game.close()
        self.game = Game.open(self.path)

    def view(self, players=False):
        return view_of(self.game.campaign, len(self.game.history), players=players)

    @property
    def state(self):
        return as_json(self.view())

    @property
    def question(self):
        return self.state["question"]

    def ship(self, name):
        return self.state["ships"][name]

    def hp(self, ship, part="hull"):
        return self.ship(ship)["parts"][part]["hp"]

    def person(self, name):
        return self.state["people"][name]


def tail(history, position, count, *, players):
    """The last lines of the log, oldest first."""
    return list(islice(backwards(history, position, players=players), count))[::-1]
