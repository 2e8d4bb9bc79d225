"""Other programs' JSON, in which any value may be missing, null, or of a type that its schema forbids."""

import json
import re
import unicodedata
from functools import lru_cache
from math import isfinite
from typing import Any

from engine.data.tables import CURLY_QUOTES, STRAIGHTENED, as_list
from engine.errors import NotUnderstood
from engine.words import CONTROL

MOST_VALUES = 1_000_000
JsonObject = dict[str, Any]

COLOUR = re.compile(r"\x1b\[[\d;]*m")
SPACE = re.compile(r"\s*")
DICE_FIRST = re.compile(r"[+-]? ?\d+d\d")
NUMBER = re.compile(
    r"([+-]?) ?(?:(?:(\d{1,9}) )?(\d{1,2})/([1-9]\d?)(?!\d)"  # 4 1/2
    r"|(\d{1,3}(?:[, ]\d{3}){1,3}(?!\d)|\d{1,12}(?:\.\d{1,9})?|\.\d{1,9}))"
)


class JsonKey(str):
    """A key in lower case, which remembers how it was written."""

    written: str


@lru_cache(maxsize=4096)
def _key(written: str) -> JsonKey:
    key = JsonKey(written.lower())
    key.written = written
    return key


def _json_object(pairs: list[tuple[str, Any]]) -> JsonObject:
    """Of a key's several values the last counts, as in a browser. An earlier one is kept to be reported."""
    found: JsonObject = {}
    for written, value in pairs:
        if (key := _key(written)) in found and found[key] != value:
            found[_key(f"{written} (given twice)")] = found[key]
        found[key] = value
    return found


def json_documents(text: str) -> list[JsonObject]:
    """Each object in a file of one, a list of them, or one to a line. All keys are in lower case."""
    if text.count("{") + text.count("[") > MOST_VALUES:
        raise NotUnderstood(f"It has more than {MOST_VALUES:,} lists and objects, which is the limit.")
    decoder = json.JSONDecoder(object_pairs_hook=_json_object)
    documents, place = [], 0
    try:
        while (space := SPACE.match(text, place)) and space.end() < len(text):
            if text[space.end()] not in "{[":
                raise json.JSONDecodeError("Extra data", text, space.end())
            document, place = decoder.raw_decode(text, space.end())
            documents += as_objects(document)
    except RecursionError:
        raise NotUnderstood("It is nested too deeply.") from None
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise NotUnderstood("The JSON stops short, so the file may be cut off. Export it again.") from None
        blame = f" {CURLY_QUOTES}" if ord(text[error.pos]) in STRAIGHTENED else ""
        raise NotUnderstood(f"It is not valid JSON: {error}.{blame}") from None
    except ValueError:
        raise NotUnderstood("It holds a number that is too long to read.") from None
    return documents


def as_objects(value: Any) -> list[JsonObject]:
    return [each for each in as_list(value) if isinstance(each, dict)]


def tidy(value: Any, longest: int = 200) -> str:
    """Text on one line with no control characters; nothing, if the value is not text or a number."""
    if not isinstance(value, str | int | float) or (isinstance(value, float) and not isfinite(value)):
        return ""
    words = CONTROL.sub(" ", COLOUR.sub("", str(value)[: 10 * longest])).split()
    return unicodedata.normalize("NFC", " ".join(words))[:longest].rstrip()


def token(value: Any) -> str:
    """A word from a fixed vocabulary, in lower case."""
    return unicodedata.normalize("NFKC", tidy(value, 60)).casefold().removesuffix(".0").rstrip(".")


def amount(value: Any) -> float | None:
    """The number that a value is or begins with: 350, "1,200", "4½", "20 crew"."""
    return number_and_rest(value)[0]


def number_and_rest(value: Any) -> tuple[float | None, str]:
    if isinstance(value, bool):
        return None, ""
    if isinstance(value, int | float):
        return value if abs(value) < 1e12 else None, ""
    text = re.sub("[¼-¾]", lambda found: " " + unicodedata.normalize("NFKC", found[0]), tidy(value))
    text = tidy(text).replace("⁄", "/").replace("−", "-")
    if DICE_FIRST.match(text) or not (found := NUMBER.match(text)):
        return None, text
    sign, units, over, under, plain = found.groups()
    number = float(re.sub("[, ]", "", plain)) if plain else int(units or 0) + int(over) / int(under)
    return -number if sign == "-" else number, text[found.end() :].strip()
