"""Playing on while secrets are hidden, when the question on screen may not be the first that waits."""

import re

from engine.commands.draft import context_for
from engine.rules.core.answers import is_answer
from engine.rules.core.questions import Question
from engine.rules.core.steps import current, looking_at
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.saving import submit

LOOKS_BACK = re.compile(r"[+\-−]|(undo|redo|amend|strike|insert|branch|return)\b", re.IGNORECASE)
CHANGES_A_ROLL = ("answer", "advantage", "disadvantage", "flat", "dc", "without")


def secret_question(desk: Desk) -> Question | None:
    asked = current(looking_at(desk.campaign))
    return asked[1] if asked and asked[1].secret else None


def roll_secrets(desk: Desk) -> None:
    """The DM cannot see these to roll them, so the program does."""
    while (question := secret_question(desk)) and not question.decision and submit(desk, "roll"):
        desk.say("")


def clear_the_way(desk: Desk, text: str) -> bool:
    """Whether the line can be given now. An answer must land on the question that the DM was looking at."""
    if not desk.hidden or LOOKS_BACK.match(text):
        return True
    answering = is_answer(text, context_for(desk.campaign)) or text.split()[0].lower() in CHANGES_A_ROLL
    shown = desk.view.question
    roll_secrets(desk)
    if not answering:
        return True
    if secret_question(desk) and (shown or text != "roll"):
        desk.say("The DM has something to decide first. Press h to see it.", "warn")
        return False
    return desk.view.question == shown
