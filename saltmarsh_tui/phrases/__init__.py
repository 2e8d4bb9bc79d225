"""What the panes say, worded and coloured once. The terminal and the pages only lay these phrases out."""

from typing import NamedTuple


class Phrase(NamedTuple):
    """`text`, between two faint pieces: `needs` 12 h `of flight`. One with no text is not drawn."""

    text: str
    tone: str = ""  # a colour of the theme: good, warn, bad, water, crystal, brass or faint
    label: str = ""
    after: str = ""
    strong: bool = False
    changed: bool = False  # by the last entry


def figure(now: object, was: object, label: str = "", tone: str = "", form: str = "{}") -> Phrase:
    """Set off if it has changed, and left out if it is None."""
    return Phrase("" if now is None else form.format(now), tone, label, changed=now != was)


def bracketed(words: str) -> str:
    return f"({words})" if words else ""
