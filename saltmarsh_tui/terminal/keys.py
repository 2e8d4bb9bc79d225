"""From what a terminal sends to the key that the desk hears."""

import codecs
import sys
from functools import partial

from textual.events import Key

# Under the kitty keyboard protocol these come with a name, and on some terminals with no character.
CHARACTERS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "decimal": ".",
    "separator": ",",
    "equal": "=",
    "space": " ",
}
MODIFIERS = {
    *(f"{side}_{key}" for side in ("left", "right") for key in ("shift", "control", "alt", "super", "hyper", "meta")),
    *("caps_lock", "num_lock", "scroll_lock", "iso_level3_shift", "iso_level5_shift"),
}


def key_of(event: Key) -> str | None:
    """Its character, or else its name. A modifier alone is no key."""
    if event.is_printable:
        return event.character
    if event.key.rpartition("+")[2] in MODIFIERS:
        return None
    return CHARACTERS.get(event.key.removeprefix("shift+"), event.key)


def tolerate_stray_bytes() -> None:
    """Textual's driver ends the app at a byte that is not UTF-8, and has no setting for it. This makes it a �."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        decoder = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder
