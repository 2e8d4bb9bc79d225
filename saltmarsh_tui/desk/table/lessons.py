"""The demo's tips, which lead through a shot, a leak, the enemy's turn, a spell and an undo."""

import json
from collections.abc import Callable
from typing import NamedTuple

from engine.model.crew import Person
from saltmarsh_tui.desk.commands.acting import whose_turn
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.shown.display import Suggestions
from saltmarsh_tui.desk.table import hinting

BEGINS = b'"note The demo begins here."'  # the last line of saves/demo.txt
LONGEST = 100  # records of the save; after so many the DM needs no more tips


class Lesson(NamedTuple):
    learnt_by: tuple[str, ...]  # any of these in the log
    hotkey: str
    tip: str
    ready: Callable[[Desk], object]


def _casters_turn(desk: Desk) -> bool:
    return isinstance(turn := whose_turn(desk), Person) and turn.pc and turn.spell_dc is not None


def _can_fire(desk: Desk) -> bool:
    return hinting.can_fire(desk) and (turn := whose_turn(desk)) is not None and not turn.enemy


def _can_patch(desk: Desk) -> bool:
    return not hinting.dms_turn(desk) and hinting.when_idle("patch")(desk)


LESSONS = (
    Lesson(("fire", "volley"), "fire", "fire a cannon at the pirates", _can_fire),
    Lesson(("patch", "bail"), "patch", "patch the hole, or Gannet floods a little more each round", _can_patch),
    Lesson(("auto",), "auto", "let the pirates play their own turns", hinting.dms_turn),
    Lesson(("cast",), "cast", "cast a spell: try Fireball, on Widow's deck", _casters_turn),
    Lesson(("undo",), "undo", "undo, which takes back anything, as often as you like", bool),
)
ROLL = "roll it here, or type the total of your own dice"
LAST = "see what else can be done. Sink Widow, or board her for her silk. That was the last tip"


def _happened(desk: Desk) -> list[str]:
    """Since the demo began, whether undone or not; the first is its beginning. Nothing, in any other save."""
    lines = desk.game.history.lines[-LONGEST:]
    began = next((index for index, line in enumerate(lines) if BEGINS in line), len(lines))
    return [record.get("why") or record["command"]["verb"] for record in map(json.loads, lines[began:])]


def tip(desk: Desk) -> Suggestions | None:
    if not (desk.current.tips and desk.view.fight and (happened := _happened(desk))):
        return None

    def press(hotkey: str, words: str) -> Suggestions:
        return Suggestions(desk.keymap.keys[hotkey], (f"Tip: {words}.",))

    lesson = next((each for each in LESSONS if not set(each.learnt_by) & set(happened)), None)
    if not lesson:
        return press("actions", LAST) if happened[-1] == "undo" and happened.count("undo") == 1 else None
    if question := desk.view.question:
        return press("enter", ROLL) if question.form != "choice" and question.suggested else None
    if lesson.ready(desk):
        return press(lesson.hotkey, lesson.tip)
    return press("auto", LESSONS[2].tip) if hinting.dms_turn(desk) else press("next", "go on to the next turn")


def dismiss(desk: Desk) -> None:
    desk.current.tips = False
