"""A JSON document that remembers which of its values a reader has used."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from engine.importers.json_values import amount, number_and_rest, tidy, token
from engine.importers.stat_text import StatText

T = TypeVar("T")

FOUNDRY_WRAPPERS = ("system", "data")
MOST_PARAGRAPHS = 200
UNITS = ("", "ft", "feet", "mph", "hp", "crew", "passengers", "ton", "tons")


class JsonNode:
    """One value and its place. `at`, `each` and `peek` only look; the other methods use what they return.

    A method that takes several dotted paths goes by the first that has what it wants.
    """

    def __init__(self, value: Any, path: str = "", parent: "JsonNode | None" = None) -> None:
        self.value, self.path, self.parent = value, path, parent
        self.used = False  # with all that it holds
        self.touched = False  # it is used, or something in it is
        self.stat_texts: list[StatText] = []

    def __bool__(self) -> bool:
        return self.value not in (None, "", [], {})

    @cached_property
    def children(self) -> dict[str, "JsonNode"]:
        if isinstance(self.value, list):
            return {str(place): JsonNode(each, self.path, self) for place, each in enumerate(self.value)}
        if isinstance(self.value, dict):
            return {key: JsonNode(each, self._path_to(key), self) for key, each in self.value.items()}
        return {}

    def _path_to(self, key: str) -> str:
        if key in FOUNDRY_WRAPPERS and isinstance(self.value[key], dict):
            return self.path
        return f"{self.path}.{getattr(key, 'written', key)}".lstrip(".")

    def at(self, *paths: str) -> "JsonNode":
        for path in paths:
            found = self
            for key in filter(None, path.lower().split(".")):
                found = found.children[key] if key in found.children else JsonNode(None)
            if found:
                return found
        return JsonNode(None)

    def each(self, *paths: str) -> list["JsonNode"]:
        """The contents of the lists at all of these paths. A lone value is a list of one."""
        found = [node for node in map(self.at, paths or [""]) if node]
        return [each for node in found for each in (node.members() if isinstance(node.value, list) else [node])]

    def members(self) -> list["JsonNode"]:
        """The contents of a list, or of an object that is keyed by id."""
        return list(self.children.values())

    def peek(self, *paths: str) -> str:
        return next(filter(None, (token(self.at(path).value) for path in paths or [""])), "")

    def use(self, *paths: str) -> None:
        for node in map(self.at, paths or [""]):
            node.used = True
            node._touch()

    def _touch(self) -> None:
        self.touched = True
        if self.parent is not None:
            self.parent._touch()

    def _take(
        self,
        convert: Callable[[Any], T | None],
        paths: tuple[str, ...],
        says_no_more: Callable[[Any, T], bool] = lambda *_: True,
    ) -> T | None:
        """The first value that converts. Any other that says the same is used too, and any that differs is not."""
        found = [(node, convert(node.value)) for node in map(self.at, paths or [""])]
        first = next((value for _, value in found if value is not None), None)
        for node, value in found:
            if first is not None and value == first and says_no_more(node.value, first):
                node.use()
        return first

    def text(self, *paths: str) -> str:
        return self._take(lambda value: tidy(value) or None, paths) or ""

    def word(self, *paths: str) -> str:
        return self._take(lambda value: token(value) or None, paths) or ""

    def number(self, *paths: str) -> float | None:
        return self._take(amount, paths, _is_just)

    def integer(self, *paths: str) -> int | None:
        return self._take(lambda value: None if (number := amount(value)) is None else int(number), paths, _is_just)

    def is_on(self, *paths: str) -> bool:
        return self.word(*paths) not in ("", "false", "0")

    def stat_text(self, *paths: str) -> StatText:
        """The sentences at all of these paths, which in turn remember what is used of them."""
        paragraphs: list[str] = []
        waiting = self.each(*paths)[::-1]
        while waiting and len(paragraphs) < MOST_PARAGRAPHS:
            node = waiting.pop()
            if type(node.value) in (str, int):
                paragraphs.append(str(node.value))
                node.use()
            elif isinstance(node.value, list):
                waiting += node.members()[::-1]
            elif inner := node.each("entry", "entries", "items"):
                waiting += inner[::-1]
                node.use("name", "type", "style")
        self.stat_texts.append(text := StatText(paragraphs))
        self._touch()
        return text


def _is_just(value: Any, number: float) -> bool:
    """`20 crew` is all used by reading 20. `20, or 30 when armed` is not, and nor is 20.5."""
    whole, rest = number_and_rest(value)
    return whole == number and rest.casefold().rstrip(".") in UNITS
