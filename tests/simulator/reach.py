"""Which commands, steps and offers the games reached, out of all that there are."""

import ast
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import engine
from engine.commands.registry import typed_verbs
from engine.game import Game
from engine.rules.core.scene import Scene
from engine.rules.core.steps import STEPS

ENGINE = Path(engine.__file__).parent
EXPLAINED = {"command keep": "It writes a file for other campaigns, and makes no entry."}


def _offer_at(path, line):
    return f"offer {Path(path).relative_to(ENGINE).as_posix()}:{line}"


def everything():
    """An offer is known by the line of the rules that makes it."""
    found = {*(f"command {name}" for name in typed_verbs()), *(f"step {kind}" for kind in STEPS)}
    for path in (ENGINE / "rules").rglob("*.py"):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        found |= {_offer_at(path, call.lineno) for call in calls if getattr(call.func, "attr", "") == "offer"}
    return found


@contextmanager
def noting(reached):
    """Add to that set each command that is carried out, step that is answered, and offer that is made."""
    planning, offer = Game.planning, Scene.offer

    def noted_planning(game, command):
        step = game.campaign.steps.get(command.answers)
        plan = yield from planning(game, command)
        reached.update({f"command {command.verb}", *([f"step {step.kind}"] if step else ())})
        reached.update(f"step {key}" for record in plan.records for key in _steps_rolled(record))
        return plan

    def noted_offer(scene, *args, **options):
        caller = sys._getframe(1)
        reached.add(_offer_at(caller.f_code.co_filename, caller.f_lineno))
        offer(scene, *args, **options)

    with patch.object(Game, "planning", noted_planning), patch.object(Scene, "offer", noted_offer):
        yield


def _steps_rolled(record):
    """A roll's key ends with its step's kind, subject and number."""
    keys = (fact["key"] for _, fact in record.get("facts", ()) if fact["is"] == "rolled")
    return (key.rpartition("/")[2].partition(":")[0] for key in keys)


def never_reached(reached):
    return sorted(everything() - reached - EXPLAINED.keys())
