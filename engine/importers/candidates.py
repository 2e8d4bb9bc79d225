"""What a file offers, before any of it is read in full, and the choice of one thing from it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, Protocol

from attrs import evolve, frozen

from engine.data.tables import within
from engine.errors import NotUnderstood
from engine.importers.json_values import tidy
from engine.importers.result import Imported
from engine.importers.unread import some
from engine.words import folded, matches, nearest, pick

MOST_LISTED = 60
MOST_OTHERS = 10
MOST_AT_ONCE = 1000
CHARACTERS, CREATURES = "All characters", "All creatures"


class SourceDocument(Protocol):
    """What a reader is given. It keeps track of what is taken from it."""

    def unread(self) -> list[str]: ...


@frozen
class Candidate:
    name: str
    kind: str  # ship, people, creature, region, encounter or rules
    document: Callable[[], SourceDocument]
    reader: Callable[[Any], Imported]
    source: str = ""
    guesses: Sequence[str] = ()  # about the file as a whole
    left_out: Sequence[str] = ()  # of the rest of the file
    only: str = ""  # one person's name, in a roster
    group: str = ""  # with which it can be imported at one go: CHARACTERS or CREATURES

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


class Several(list[Candidate]):
    """The document of a whole group. One that cannot be read is named, and the rest come in."""

    def unread(self) -> list[str]:
        return []

    def loaded(self, together: Imported) -> Iterator[tuple[str, Imported]]:
        if len(self) > MOST_AT_ONCE:
            raise NotUnderstood(f"There are {len(self):,}, and the limit for one import is {MOST_AT_ONCE:,}. Name one.")
        for each in self:
            try:
                yield each.name, evolve(each, guesses=(), left_out=()).load()
            except NotUnderstood as error:
                together.unused.append(str(error))


def _party(members: Several) -> Imported:
    party = Imported()
    for name, one in members.loaded(party):
        if any(folded(each.sheet.name) == folded(one.people[0].sheet.name) for each in party.people):
            party.unused.append(f"{name}: an earlier character has the same name.")
            continue
        party.people += one.people
        party.read += one.read
        party.derived += [f"{name}: {each}" for each in one.derived]
        party.unused += [f"{name}: {each}" for each in one.unused]
    return party


def _bestiary(members: Several) -> Imported:
    together = Imported()
    for name, one in members.loaded(together):
        together.creatures += [evolve(each, notes=one.remarks) for each in one.creatures]
        if not one.creatures:
            together.unused.append(f"{name}: with no weapon, they can be imported by name, as a person.")
    if not together.creatures:
        raise NotUnderstood(" ".join(["None can be read.", *together.unused[:MOST_OTHERS]]))
    together.read.append("What was derived for each creature, and what was not used, is noted at the top of its file.")
    return together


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
                " ".join(["It holds no ship, person or creature.", *(self._others() or self.problems[:MOST_OTHERS])])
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
        for group, kind, reader in ((CREATURES, "creature", _bestiary), (CHARACTERS, "people", _party)):
            if len(members := [each for each in self if each.group == group]) > 1:
                whole = partial(Several, members)
                self.insert(0, Candidate(group, kind, whole, reader, guesses=self.guesses, left_out=self.problems))
        return self

    def obvious(self) -> Candidate | None:
        """What is meant when nothing is named: the one ship or person, else the party, else all the creatures."""
        groups = {each.name: each for each in self if each.reader in (_party, _bestiary)}
        things = [each for each in self if each.name not in groups]
        chief = [each for each in things if each.kind != "creature"] or things
        if len(chief) == 1:
            meant = chief[0]
        elif CHARACTERS in groups and all(each.kind != "ship" for each in chief):
            meant = groups[CHARACTERS]
        elif all(each.kind == "creature" for each in chief):
            meant = groups[CREATURES]
        else:
            return None
        if len(self) == 1:
            return meant
        rest = [f"“{each.name}”" for each in things if each is not meant and each.group != meant.name]
        also = [f"{some(rest, MOST_OTHERS)} must be imported by name."] if rest else []
        return evolve(meant, left_out=[*self.problems, *also, *self._others()])

    def _others(self) -> list[str]:
        names: dict[str, list[str]] = defaultdict(list)
        for name, what in self.others.items():
            names[what].append(f"“{name}”")
        return [
            f"{some(each, MOST_OTHERS)} {'is' if len(each) == 1 else 'are each'} {what}, which cannot be imported."
            for what, each in islice(names.items(), MOST_OTHERS)
        ]


def choose(candidates: Contents, name: str | None) -> Candidate:
    among = {each.name: each for each in candidates}
    if not (name := tidy(name, 200)):
        if meant := candidates.obvious():
            return meant
        raise NotUnderstood(f"The file holds {len(among):,} things to import. Name one: {_names(list(among))}.")
    others = candidates.others
    found, refused = matches(name, among), matches(name, others)
    # A collection's creatures far outnumber its ships, and often share their names.
    found = [each for each in found if among[each].kind != "creature"] or found
    if refused and not _is_named(name, found) and (not found or _is_named(name, refused)):
        raise NotUnderstood(f"“{refused[0]}” is {others[refused[0]]}, not a ship, a person or a creature.")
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
