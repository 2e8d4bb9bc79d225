"""Pressing keys, where `‹Wren›` stands for whichever key is shown beside that label."""

import re

from saltmarsh_tui.desk.modes.menu import ShortMenuMode
from saltmarsh_tui.desk.shown.display import Menu
from tests.keyboard import NAMED

CHARACTERS = {name: character for character, name in NAMED.items()}


def choices(keys):
    """The open menu's items, or else the hints, by label."""
    prompt = keys.desk.display().prompt
    return {item.label: item for item in (prompt.overlay.items if isinstance(prompt.overlay, Menu) else prompt.hints)}


def all_choices(keys):
    """With those that wait under “the rest…”, whose keys work too."""
    top = keys.desk.modes.top
    return {item.label: item for item in top.items} if isinstance(top, ShortMenuMode) else choices(keys)


def key_for(keys, label):
    offered = all_choices(keys)
    fitting = [each for each in offered if each == label] or [each for each in offered if each.startswith(label)]
    assert fitting, f"{label} is not among {list(offered)}"
    return offered[fitting[0]].key


def press(keys, script):
    """Returns the keys that were pressed."""
    pressed = ""
    for label, character in re.findall("‹(.+?)›|(.)", script, re.DOTALL):
        key = key_for(keys, label) if label else NAMED.get(character, character)
        keys.desk.press(key)
        pressed += CHARACTERS.get(key, key)
    return pressed


def message(keys):
    return keys.desk.display().message.text
