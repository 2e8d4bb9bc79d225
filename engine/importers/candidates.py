"""What a file offers, before any of it is read in full, and the choice of one thing from it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from attrs import evolve, frozen

from engine.data.tables import within
from engine.errors import NotUnderstood
from engine.importers.json_values import tidy
from engine.importers.result import Imported
from engine.words import listed, matches, nearest, pick

MOST_LISTED = 60


@frozen
class Candidate:
    name: str
    kind: str  # ship, people or region
    reader: Callable[[], Imported]
    source: str = ""

    def load(self) -> Imported:
        with within(self.name):
            return self.reader().finished()


class Contents(list[Candidate]):
    """The candidates in a file. It remembers what else was there, so that asking for that gets a straight answer."""

    def __init__(self, candidates: Iterable[Candidate] = ()) -> None:
        super().__init__(candidates)
        self.others: dict[str, str] = {}  # name: what it is

    def settled(self) -> "Contents":
        """The same, with every name fit to show and unlike the rest."""
        if not self:
            things = [f"“{name}” is {what}" for name, what in islice(self.others.items(), 5)]
            instead = f": {_some(things, len(self.others))}" if things else ""
            raise NotUnderstood(f"It holds no ship or person{instead}.")
        names = [tidy(each.name, 80) or "Unnamed" for each in self]
        repeats, seen = Counter(map(str.casefold, names)), Counter[str]()
        for place, (name, each) in enumerate(zip(names, self, strict=True)):
            if repeats[name.casefold()] > 1 and each.source:
                name = f"{name} ({tidy(each.source, 40)})"
            seen[name.casefold()] += 1
            if (number := seen[name.casefold()]) > 1:
                name = f"{name} #{number}"
            self[place] = evolve(each, name=name)
        return self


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
        return evolve(candidates[0], reader=lambda: _only(name, candidates[0].reader()))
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
    return _some(names[:MOST_LISTED], len(names), "or")


def _some(shown: list[str], total: int, joiner: str = "and") -> str:
    if total > len(shown):
        shown = [*shown, f"{total - len(shown):,} more"]
    return listed(shown, joiner)
