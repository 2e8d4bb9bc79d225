"""What an import brings, with its account of where every figure came from."""

from itertools import groupby
from operator import itemgetter

from attrs import Factory, define

from engine.data.encounters import StockedEncounter
from engine.data.tables import word
from engine.errors import NotUnderstood
from engine.importers.json_values import JsonObject, tidy
from engine.model.ability import DAMAGE_TYPES
from engine.model.calendar import Calendar
from engine.model.creature import Creature
from engine.model.crew import LONGEST_NAME, RESERVED_NAMES, Sheet, checked_name
from engine.model.fields import settings
from engine.model.own_rules import OwnRule
from engine.model.region import Region
from engine.model.ship import StatBlock
from engine.words import nearest, printable

MOST_PROBLEMS = 100
FIGURE_NAMES = {"ac": "AC", "max": "hit point maximum", "hp": "hit points"}


@define
class ImportedPerson:
    sheet: Sheet
    posts: list[tuple[str, str]] = Factory(list)  # (role, "day" | "night" | "both")
    enemy: bool = False
    whole: bool = False  # a full character sheet, so that what it does not say is not so
    stated: list[str] = Factory(list)  # the fields that a roster gives, though it be as a blank sheet has them


@define
class ImportedCreature:
    creature: Creature
    notes: list[str] = Factory(list)  # for its file, where the import is of too many to tell of each


@define(kw_only=True)
class Imported:
    ships: list[tuple[str, StatBlock]] = Factory(list)
    people: list[ImportedPerson] = Factory(list)
    creatures: list[ImportedCreature] = Factory(list)
    regions: list[Region] = Factory(list)
    calendars: dict[str, Calendar] = Factory(dict)
    rules: list[OwnRule] = Factory(list)
    encounter: StockedEncounter | None = None
    read: list[str] = Factory(list)
    derived: list[str] = Factory(list)
    unused: list[str] = Factory(list)
    unsure_of_sky: bool = False

    @property
    def remarks(self) -> list[str]:
        return [*(f"Derived: {each}" for each in self.derived), *(f"Not used: {each}" for each in self.unused)]

    def put(self, thing: object, field: str, value: object, whose: str, how: str = "") -> bool:
        """Sets a field to a value from the file, if there is one and the field accepts it. `how` it was derived."""
        if value is None:
            return False
        try:
            setattr(thing, field, settings(thing)[field].read(word(value)))
        except NotUnderstood as error:
            self.unused.append(f"{whose}: {error}")
            return False
        if how:
            self.derived.append(how.format(getattr(thing, field)))
        return True

    def damage_type(self, written: str, whose: str) -> str:
        """One that is not of the game is reported, and is no type."""
        if not written or (kind := written.lower()) in DAMAGE_TYPES:
            return written.lower()
        self.unused.append(
            f"{whose}: “{kind}” is not a damage type, so only its dice are kept.{nearest(kind, DAMAGE_TYPES)}"
        )
        return ""

    def merged(self, whose: str, sources: dict[str, JsonObject]) -> JsonObject:
        """Each figure from the first source that gives it. Where a later one disagrees, that is reported."""
        figures: JsonObject = {}
        given_by: dict[str, str] = {}
        for source, said in sources.items():
            disputed = []
            for field, value in said.items():
                if value is None or value == []:
                    continue
                kept, first = figures.setdefault(field, value), given_by.setdefault(field, source)
                if _shown(value) != _shown(kept):
                    name = FIGURE_NAMES.get(field, field.replace("_", " "))
                    disputed.append((first, f"{name} {_shown(value)}, not {_shown(kept)}"))
            for first, group in groupby(disputed, itemgetter(0)):
                details = "; ".join(detail for _, detail in group)
                self.unused.append(f"{whose}: {source} disagrees with {first}, which is followed. It says {details}.")
        return figures

    def name(self, written: str) -> str:
        """The nearest name that a ship or a person can have."""
        name = tidy(written, LONGEST_NAME) or "Unnamed"
        while '"' in name:
            name = name.replace('"', "“", 1).replace('"', "”", 1)
        if name.casefold() in RESERVED_NAMES:
            name += " 1"
        elif name.isdecimal():
            name = f"No. {name}"[:LONGEST_NAME]
        if name != " ".join(written.split()):
            self.derived.append(f"The name “{tidy(written, 80)}” cannot be used as it is written, so it is {name}.")
        return checked_name(name)

    def finished(self) -> "Imported":
        """The same, with an account that is fit to show."""
        for sentences in (self.read, self.derived, self.unused):
            sentences[:] = dict.fromkeys(printable(each) for each in sentences)
        if (more := len(self.unused) - MOST_PROBLEMS) > 1:
            self.unused[MOST_PROBLEMS:] = [f"There are {more:,} more things that could not be used."]
        return self


def _shown(figure: object) -> str:
    if isinstance(figure, list):
        return "/".join(map(str, figure))
    return f"{figure:g}" if isinstance(figure, float) else str(figure).replace(" + ", "+").replace(" - ", "-")
