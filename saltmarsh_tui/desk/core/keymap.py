"""Which key each hotkey has. Each has an id by which the config file can give it another."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from attrs import frozen

from engine.words import nearest
from saltmarsh_tui.desk.shown.display import KEY_NAMES

D = TypeVar("D")  # the desk, which holds the keymap
FIXED = " u:?q"
STARTS_AN_ANSWER = "0123456789+-="


@frozen
class Hotkey(Generic[D]):
    id: str
    key: str
    label: str  # in the hint line and on its button
    about: str
    run: Callable[[D], object]
    hinted: Callable[[D], object] = lambda _: False  # whether it earns a place in the hint line now
    secret: bool = False  # it would show what the players must not see

    @property
    def fixed(self) -> bool:
        return len(self.key) > 1 or self.key in FIXED


class Keymap(Generic[D]):
    def __init__(self, hotkeys: Iterable[Hotkey[D]], remapped: dict[str, str]) -> None:
        self.hotkeys = {hotkey.id: hotkey for hotkey in hotkeys}
        self.keys = {id: hotkey.key for id, hotkey in self.hotkeys.items()}
        for id, key in remapped.items():
            if not self.unusable(id, key):
                self.remap(id, key)

    def name(self, id: str) -> str:
        """Its key, as a message calls it."""
        return KEY_NAMES.get(self.keys[id], self.keys[id])

    def hotkey_for(self, key: str) -> Hotkey[D] | None:
        return next((self.hotkeys[id] for id, bound in self.keys.items() if bound == key), None)

    def unusable(self, id: str, key: str) -> str:
        """Why that hotkey cannot have that key, if it cannot."""
        if id not in self.hotkeys:
            return f"There is no key called “{id}”.{nearest(id, self.hotkeys)}"
        if self.hotkeys[id].fixed:
            return f"The key for {id} is fixed."
        if len(key) != 1 or not key.isprintable() or key in FIXED + STARTS_AN_ANSWER:
            rule = "it must be one character, and not a fixed key, a digit, +, - or ="
            return f"“{key}” cannot be the key for {id}: {rule}."
        return ""

    def remap(self, id: str, key: str) -> None:
        """A hotkey whose key is taken from it gets the taker's old key, so none is left without."""
        if loser := self.hotkey_for(key):
            self.keys[loser.id] = self.keys[id]
        self.keys[id] = key
