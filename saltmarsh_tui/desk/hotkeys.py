"""The keys of the table. Each has an id by which the config file can give it another key."""

from collections.abc import Callable

from attrs import frozen

from engine.words import nearest
from saltmarsh_tui.desk.desk import Desk

FIXED = " u:?q"
STARTS_AN_ANSWER = "0123456789+-="


@frozen
class Hotkey:
    id: str
    key: str
    label: str  # in the hint line and on its button
    about: str
    run: Callable[[Desk], object]
    hinted: Callable[[Desk], object] = lambda _: False  # whether it earns a place in the hint line now
    secret: bool = False  # it would show what the players must not see

    @property
    def fixed(self) -> bool:
        return len(self.key) > 1 or self.key in FIXED


HOTKEYS: dict[str, Hotkey] = {}  # by id, most useful first


def unusable(id: str, key: str) -> str:
    """Why that hotkey cannot have that key, if it cannot."""
    if id not in HOTKEYS:
        return f"There is no key called “{id}”.{nearest(id, HOTKEYS)}"
    if HOTKEYS[id].fixed:
        return f"The key for {id} is fixed."
    if len(key) != 1 or not key.isprintable() or key in FIXED + STARTS_AN_ANSWER:
        return f"“{key}” cannot be the key for {id}: it must be one character, and not a fixed key, a digit, +, - or =."
    return ""


def bindings(remapped: dict[str, str]) -> dict[str, str]:
    """Each hotkey's key, by id. One whose key is taken from it gets the taker's old key, so none is left without."""
    keys = {id: hotkey.key for id, hotkey in HOTKEYS.items()}
    for id, key in remapped.items():
        if not unusable(id, key):
            keys |= {other: keys[id] for other, theirs in keys.items() if theirs == key}
            keys[id] = key
    return keys
