"""The one place that says what a reader left unused in a JSON document, so that no reader has to remember."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from attrs import Factory, frozen

from engine.importers.json_node import JsonNode
from engine.importers.json_values import tidy
from engine.importers.stat_text import StatText
from engine.words import capital, counted, listed

MOST_LEFT = 5000
MOST_NAMED = 40
MOST_QUOTED = 3
LONGEST_QUOTE = 140
MODULE_DATA = r"(.*\.)?flags\.(?!dnd5e$)[^.]+"  # a Foundry module may keep pages of it
SOUNDS_LIKE_A_RULE = re.compile(r"\d|can.?t|cannot|must|advantage|damage|half|speed|crew|saving throw", re.I)


@frozen(kw_only=True)
class JsonFormat:
    """What a format's fields mean to us. A pattern matches the whole of a `path` or of a `path=value`.

    The value of an object is its `type` or `typeId`. What lies inside an irrelevant path is irrelevant too.
    """

    irrelevant: list[str]
    labels: dict[str, str]  # the DM's words for a field: {0} is its value, {1} the pattern's group
    words: dict[str, str]  # for the codes that such a group, or an item's type, may be
    headings: dict[str, str] = Factory(dict)  # for fields of the ship or person that are best listed together


class JsonDocument(JsonNode):
    def __init__(self, value: Any, json_format: JsonFormat) -> None:
        super().__init__(value)
        self.format = json_format
        self.irrelevant = rf"(?:{'|'.join(json_format.irrelevant)})(?:\.[^\d=][^=]*)?"
        self.problems: list[str] = []  # met before it was read

    def unread(self) -> list[str]:
        """A line for each part that has anything left in it, and one for each sort of part that is left whole."""
        left: dict[str, list[str]] = defaultdict(list)
        found = self._left_in(self, self)
        for heading, thing in islice(found, MOST_LEFT):
            left[heading].append(thing)
        if next(found, None):
            left["The rest"].append(f"all that follows the first {MOST_LEFT:,} unused values")
        lines = [
            heading if things == [heading] else f"{heading}: {some(dict.fromkeys(things), MOST_NAMED)}"
            for heading, things in left.items()
        ]
        return [*self.problems, *(line if line.endswith((".”", "…”", ".")) else f"{line}." for line in lines)]

    def _left_in(self, node: JsonNode, owner: JsonNode, named: bool = False) -> Iterator[tuple[str, str]]:
        """Each (heading, thing). Inside a part that is `named` as a whole, only what a reader went into counts."""
        if node.used or not node or (not node.touched and (named or _match(self.irrelevant, node))):
            return
        if node is not self and (name := _name(node)):
            owner, named = node, not node.at("name", "label").used and not node.stat_texts
            if named:
                sort = node.peek("type") if node.path == "items" else node.path.rpartition(".")[2]
                yield capital(self.format.words.get(sort, sort or "items")), name
        heading = "" if owner is self else _name(owner)
        for quotation in quotations([each for text in node.stat_texts for each in text.unused()]):
            yield heading or "Her description", quotation
        if node.children and (node.touched or not _match(MODULE_DATA, node) or len(str(node.value)) < LONGEST_QUOTE):
            for each in node.members():
                yield from self._left_in(each, owner, named)
        else:
            usual = next((each for pattern, each in self.format.headings.items() if _match(pattern, node)), "")
            yield heading or usual or "Other figures", self._described(node, owner)

    def _described(self, node: JsonNode, owner: JsonNode) -> str:
        value = shortened(StatText([tidy(node.value, 2 * LONGEST_QUOTE)]).written, LONGEST_QUOTE)
        for pattern, label in self.format.labels.items():
            if value and (found := _match(pattern, node)):
                groups = (self.format.words.get(each.lower(), _spaced(each)) for each in found.groups(""))
                return label.format(value, *groups)
        path = tidy(node.path.removeprefix(f"{owner.path}."), 80)
        return path if node.value is True else f"{path} {value}".strip()


def quotations(sentences: list[str]) -> list[str]:
    """The few that are likeliest to be rules, and a count of the rest."""
    if (more := len(sentences) - MOST_QUOTED) > 0:
        sentences = sorted(sentences, key=lambda each: not SOUNDS_LIKE_A_RULE.search(each))
    quoted = [f"“{shortened(sentence, LONGEST_QUOTE)}”" for sentence in sentences[:MOST_QUOTED]]
    return [*quoted, counted(more, "more sentence")] if more > 0 else quoted


def _name(node: JsonNode) -> str:
    return tidy(node.at("name", "label").value, 60)


def _match(pattern: str, node: JsonNode) -> re.Match[str] | None:
    path, value = node.path[:200], node.peek("", "type", "typeId")
    return re.fullmatch(pattern, path, re.I) or re.fullmatch(pattern, f"{path}={value}", re.I)


def _spaced(key: str) -> str:
    """`reliableTalent` as `Reliable Talent`."""
    return capital(re.sub("(?<=[a-z])(?=[A-Z])", " ", key))


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest].rsplit(' ', 1)[0]}…"


def some(things: Iterable[str], most: int, joiner: str = "and") -> str:
    """The first few, and how many more there are."""
    shown = list(things)
    if len(shown) > most + 1:
        shown[most:] = [f"{len(shown) - most:,} more"]
    return listed(shown, joiner)
