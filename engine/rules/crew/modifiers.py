"""A person's modifiers and ability scores, as the DM types them."""

from engine.model.crew import ABILITIES, LEAST_MODIFIER, MOST_MODIFIER, ROLL_ALIASES, ROLLS, SCORES, Sheet
from engine.words import whole

MODIFIER_NAMES = {name: name for name in (*ROLLS, *ABILITIES)} | ROLL_ALIASES
MODIFIER_NAMES |= {long.lower(): short for short, long in ABILITIES.items()}


def give_modifier(sheet: Sheet, name: str, text: str) -> None:
    """`wis=+2` is a modifier and `wis=14` a score; `none` takes either away."""
    sheet.modifiers.pop(name, None)
    if text.lower() == "none":
        sheet.scores.pop(name, None)
    elif name in ABILITIES and text.isdigit() and text != "0":
        sheet.scores[name] = whole(text, SCORES[0], SCORES[-1], "An ability score")
    else:
        sheet.modifiers[name] = whole(text, LEAST_MODIFIER, MOST_MODIFIER, "A modifier")
