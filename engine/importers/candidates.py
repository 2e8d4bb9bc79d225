"""What a file offers, before any of it is read in full, and the choice of one thing from it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, Protocol

from attrs import evolve, frozen

from engine.data.tables import within
from engine.errors import NotUnderstood
from engine.importers.json_values import tidy
from engine.importers.result import Imported
from engine.importers.unread import some
from engine.words import matches, nearest, pick

MOST_LISTED = 60
MOST_OTHERS = 10


class SourceDocument(Protocol):
    """What a reader is given. It keeps track of what is taken from it."""

    def unread(self) -> list[str]: ...


@frozen
class Candidate:
    name: str
    kind: str  # ship, people or region
    document: Callable[[], SourceDocument]
    reader: Callable[[Any], Imported]
    source: str = ""
    guesses: Sequence[str] = ()  # about the file as a whole
    left_out: Sequence[str] = ()  # of the rest of the file
    only: str = ""  # one person's name, in a roster

    def load(self) -> Imported:
        """The only way to read anything, and so the one place that adds what the reader left."""
        with within(self.name):
            try:
                result = self.reader(document := self.document())
                result.unused[:0] = self.left_out
                result.unused += document.unread()
            except RecursionError:
                raise NotUnderstood("It is nested too deeply.") from None
            result.derived += self.guesses
            return (_only(self.only, result) if self.only else result).finished()


class Contents(list[Candidate]):
    """The candidates in a file. It remembers what else was there, so that asking for that gets a straight answer."""

    def __init__(self, candidates: Iterable[Candidate] = ()) -> None:
        super().__init__(candidates)
        self.others: dict[str, str] = {}  # name: what it is
        self.problems: list[str] = []  # with parts of the file that might have been candidates
        self.guesses: list[str] = []

    def settled(self) -> "Contents":
        """The same, with every name fit to show and unlike the rest."""
        if not self:
            raise NotUnderstood(
                " ".join(["It holds no ship or person.", *(self._others() or self.problems[:MOST_OTHERS])])
            )
        # With no choice to make, the DM would not otherwise learn what else is there.
        left_out = [*self.problems, *(self._others() if len(self) == 1 else [])]
        names = [tidy(each.name, 80) or "Unnamed" for each in self]
        repeats, seen = Counter(map(str.casefold, names)), Counter[str]()
        for place, (name, each) in enumerate(zip(names, self, strict=True)):
            if repeats[name.casefold()] > 1 and each.source:
                name = f"{name} ({tidy(each.source, 40)})"
            seen[name.casefold()] += 1
            if (number := seen[name.casefold()]) > 1:
                name = f"{name} #{number}"
            self[place] = evolve(each, name=name, guesses=self.guesses, left_out=left_out)
        return self

    def _others(self) -> list[str]:
        names: dict[str, list[str]] = defaultdict(list)
        for name, what in self.others.items():
            names[what].append(f"“{name}”")
        return [
            f"{some(each, MOST_OTHERS)} {'is' if len(each) == 1 else 'are each'} {what}, which cannot be imported."
            for what, each in islice(names.items(), MOST_OTHERS)
        ]


def choose(candidates: Sequence[Candidate], name: str | None) -> Candidate:
    among = {each.name: each for each in candidates}
    if not (name := tidy(name, 200)):
        if len(candidates) == 1:
            return candidates[0]
        raise NotUnderstood(f"The file holds {len(among):,} things to import. Name one: {_names(list(among))}.")
    others = candidates.others if isinstance(candidates, Contents) else {}
    found, refused = matches(name, among), matches(name, others)
    if refused and not _is_named(name, found) and (not found or _is_named(name, refused)):
        raise NotUnderstood(f"“{refused[0]}” is {others[refused[0]]}, not a ship or a person.")
    if len(found) > 1:
        raise NotUnderstood(f"“{name}” could be {_names(found)}.")
    if not found and len(candidates) == 1 and candidates[0].kind == "people":
        return evolve(candidates[0], only=name)
    if not found:
        raise NotUnderstood(f"The file holds nothing called “{name}”.{nearest(name, islice(among, 2000))}")
    return among[found[0]]


def _only(name: str, roster: Imported) -> Imported:
    """One person from a roster, with nothing said of the others."""
    person = pick(name, {each.sheet.name: each for each in roster.people}, "person")
    others = tuple(f"{each.sheet.name}:" for each in roster.people if each is not person)
    for sentences in (roster.read, roster.derived, roster.unused):
        sentences[:] = [each for each in sentences if not each.startswith(others)]
    roster.people = [person]
    return roster


def _is_named(name: str, found: list[str]) -> bool:
    return any(name.casefold() in (each.casefold(), each.casefold().rpartition(" (")[0]) for each in found)


def _names(names: list[str]) -> str:
    return some(names, MOST_LISTED, "or")
