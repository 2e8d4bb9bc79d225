"""A failure here after a change to the rules or the model: see tests/remake.py."""

import json

import pytest

from engine.game import Game
from engine.views.log import tail
from engine.views.table import view_of
from tests.remake import FROZEN, SAMPLES, SHAPES, STATES, milestones, remade, shapes


def test_the_frozen_save_opens_as_it_always_did():
    assert milestones(FROZEN) == json.loads(STATES.read_text(encoding="utf-8"))


def test_the_frozen_save_can_be_replayed_and_played_on(tmp_path):
    (path := tmp_path / FROZEN.name).write_bytes(FROZEN.read_bytes())
    with Game.open(path) as game:
        history = game.history
        for position in range(len(history) + 1):
            assert view_of(history.campaign(position), position).entry == position
        assert any(line.struck for line in tail(history, len(history), 999, players=False))
        assert len(history.branches()) == 1
        assert "no longer applies" not in game.submit("insert 2 note every stored command is read again").message


def test_no_stored_shape_has_changed():
    assert shapes() == SHAPES.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("script", sorted(SAMPLES.glob("*.txt")), ids=lambda path: path.stem)
def test_a_sample_is_what_its_script_makes(script):
    assert script.with_suffix(".jsonl").read_bytes().splitlines() == remade(script).splitlines()
