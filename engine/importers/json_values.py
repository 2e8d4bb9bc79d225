"""Other programs' JSON, in which any value may be missing, null, or of a type that its schema forbids."""

import json
import re
import unicodedata
from typing import Any

from engine.errors import NotUnderstood
from engine.words import CONTROL

MOST_VALUES = 1_000_000
JsonObject = dict[str, Any]

COLOUR = re.compile(r"\x1b\[[\d;]*m")
SPACE = re.compile(r"\s*")
NUMBER = re.compile(
    r"([+-]?) ?(?:(?:(\d{1,9}) )?(\d{1,2})/([1-9]\d?)(?!\d)"  # 4 1/2
    r"|(\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,12}(?:\.\d{1,9})?|\.\d{1,9}))"
)


def json_documents(text: str) -> list[JsonObject]:
    """Each object in a file of one, a list of them, or one to a line. All keys are in lower case."""
    if text.count("{") + text.count("[") > MOST_VALUES:
        raise NotUnderstood(f"It has more than {MOST_VALUES:,} lists and objects, which is the limit.")
    decoder = json.JSONDecoder(object_pairs_hook=lambda pairs: {key.lower(): value for key, value in pairs})
    documents, place = [], 0
    try:
        while (space := SPACE.match(text, place)) and space.end() < len(text):
            if text[space.end()] not in "{[":
                raise json.JSONDecodeError("Extra data", text, space.end())
            document, place = decoder.raw_decode(text, space.end())
            documents += entries(document)
    except RecursionError:
        raise NotUnderstood("It is nested too deeply.") from None
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise NotUnderstood("The JSON stops short, so the file may be cut off. Export it again.") from None
        raise NotUnderstood(f"It is not valid JSON: {error}.") from None
    except ValueError:
        raise NotUnderstood("It holds a number that is too long to read.") from None
    return documents


def at(value: Any, *paths: str) -> Any:
    """What lies at the first of these dotted paths that leads to anything."""
    for path in paths:
        found = value
        for key in path.lower().split("."):
            found = found.get(key) if isinstance(found, dict) else None
        if found is not None and found != "":
            return found
    return None


def many(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def entries(value: Any) -> list[JsonObject]:
    return [each for each in many(value) if isinstance(each, dict)]


def members(value: Any) -> list[Any]:
    """The contents of a list, or of an object that is keyed by id."""
    return list(value.values()) if isinstance(value, dict) else many(value)


def tidy(value: Any, longest: int = 200) -> str:
    """Text on one line with no control characters; nothing, if the value is not text or a number."""
    if not isinstance(value, str | int | float):
        return ""
    words = CONTROL.sub(" ", COLOUR.sub("", str(value)[: 10 * longest])).split()
    return unicodedata.normalize("NFC", " ".join(words))[:longest].rstrip()


def token(value: Any, *paths: str) -> str:
    """A word from a fixed vocabulary, in lower case."""
    return tidy(at(value, *paths) if paths else value, 60).casefold().removesuffix(".0")


def amount(value: Any) -> float | None:
    """The number that a value is or begins with: 350, "1,200", "4½", "20 crew"."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int | float):
        return value if abs(value) < 1e12 else None
    text = re.sub("[¼-¾]", lambda found: " " + unicodedata.normalize("NFKC", found[0]), tidy(value))
    if not (found := NUMBER.match(tidy(text).replace("⁄", "/").replace("−", "-"))):
        return None
    sign, units, over, under, plain = found.groups()
    number = float(plain.replace(",", "")) if plain else int(units or 0) + int(over) / int(under)
    return -number if sign == "-" else number


def integer(value: Any, *paths: str) -> int | None:
    number = amount(at(value, *paths) if paths else value)
    return None if number is None else int(number)
