"""Reading and writing words as people do: any case, any unique prefix, and never a control character."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, count
from typing import TypeVar
from unicodedata import category, normalize

from engine.errors import NotUnderstood

T = TypeVar("T")

# Controls, line separators, direction overrides and lone surrogates: none may reach a terminal.
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that are drawn as nothing
LONGEST_LINE = 2000
QUOTES = str.maketrans({"’": "'", "‘": "'", "“": None, "”": None, '"': None} | dict.fromkeys("\u200b\u2060\ufeff"))


def printable(text: str) -> str:
    return CONTROL.sub("\ufffd", text.replace("\t", " "))


def checked_line(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise NotUnderstood(f"That line is too long: the limit is {LONGEST_LINE:,} characters.")
    line = line.replace("\t", " ").strip()
    if control := CONTROL.search(line):
        if control[0] >= "\ud800":  # how Python hands over a byte that it could not decode
            raise NotUnderstood("That line is not text in UTF-8.")
        raise NotUnderstood(f"That line holds a control character (U+{ord(control[0]):04X}).")
    return line


def visible(text: str) -> str:
    """Without the characters that take up no room, or leave it blank."""
    return "".join(each for each in text if each not in BLANKS and category(each) not in ("Cf", "Mn")).strip()


def folded(name: str) -> str:
    """What is left of a name when its case, its style of quotes and the encoding of its accents are ignored."""
    return name.lower().replace('"', "") if name.isascii() else normalize("NFC", name.casefold()).translate(QUOTES)


def matches(word: str, names: Iterable[str]) -> list[str]:
    """The name that the word is, or else every name that it begins."""
    wanted = folded(word)
    begun = [name for name in names if wanted and folded(name).startswith(wanted)]
    return [name for name in begun if folded(name) == wanted][:1] or begun


def pick(word: str, among: Mapping[str, T], what: str) -> T:
    found = matches(word, among)
    if not found:
        raise NotUnderstood(f"There is no {what} “{word}”.{nearest(word, among)}")
    if any(among[name] != among[found[0]] for name in found):
        raise NotUnderstood(f"“{word}” could be {listed(found[:8], 'or')}.")
    return among[found[0]]


def one_of(word: str, names: Iterable[str], what: str) -> str:
    return pick(word, {name: name for name in names}, what)


def closest(word: str, names: Iterable[str]) -> str | None:
    """The name that a slip of the finger could have turned into this word."""
    from difflib import get_close_matches

    known = {name.casefold(): name for name in names}
    return next((known[name] for name in get_close_matches(word.casefold(), known, n=1, cutoff=0.5)), None)


def nearest(word: str, names: Iterable[str]) -> str:
    """A sentence, with its leading space, that points to what was probably meant."""
    names = list(names)
    if close := closest(word, names):
        return f" Did you mean {close}?"
    return f" Choose from {listed(names, 'or')}." if 0 < len(names) <= 14 else ""


def whole(word: str, low: int, high: int, what: str = "The number") -> int:
    text = word.replace("−", "-")
    if not re.fullmatch(r"[+-]?(\d{1,12}|\d{1,3}(,\d{3}){1,3})", text):
        raise NotUnderstood(f"{what} must be a whole number from {low:,} to {high:,}, not “{word}”.")
    number = int(text.replace(",", ""))
    if not low <= number <= high:
        raise NotUnderstood(f"{what} must be from {low:,} to {high:,}, not {number:,}.")
    return number


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def with_commas(*pieces: str) -> str:
    """The pieces that are not empty."""
    return ", ".join(piece for piece in pieces if piece)


def counted(number: int, noun: str, plural: str = "") -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number} {plural or noun + 's'}"


def between(origin: str, destination: str) -> str:
    """As much of ` from Hythe to Skerry` as is known."""
    return (f" from {origin}" if origin else "") + (f" to {destination}" if destination else "")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def titled(key: str) -> str:
    """`fire-breath` is Fire Breath."""
    first, *rest = key.replace("-", " ").title().split(" ")
    return " ".join(
        [first, *(each.lower() if each in ("Of", "The", "And", "Or", "To", "From") else each for each in rest)]
    )


def numbered(name: str, stem: str) -> Iterator[str]:
    """The name, and then the stem with 2, 3 and so on after it."""
    return chain([name], (f"{stem}{number}" for number in count(2)))


def first_free(name: str, stem: str, taken: Container[str]) -> str:
    """The first of `numbered` that is not among the `taken`, which are folded."""
    return next(each for each in numbered(name, stem) if folded(each) not in taken)


@lru_cache(maxsize=1024)
def quoted(name: str) -> str:
    """A name as it must be typed on a command line."""
    name = re.sub("[“”]", "", name)
    return f'"{name}"' if re.search(r"(?i)[\s=]|^[!#]|^by$|\\$", name) else name
