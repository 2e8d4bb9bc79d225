"""What an import brings, with its account of where every figure came from."""

from attrs import Factory, define

from engine.data.tables import word
from engine.errors import NotUnderstood
from engine.importers.json_values import tidy
from engine.model.crew import LONGEST_NAME, RESERVED_NAMES, Sheet, checked_name
from engine.model.fields import settings
from engine.model.region import Region
from engine.model.ship import StatBlock
from engine.words import printable

MOST_PROBLEMS = 100


@define
class ImportedPerson:
    sheet: Sheet
    posts: list[tuple[str, str]] = Factory(list)  # (role, "day" | "night" | "both")
    enemy: bool = False


@define(kw_only=True)
class Imported:
    ships: list[tuple[str, StatBlock]] = Factory(list)
    people: list[ImportedPerson] = Factory(list)
    regions: list[Region] = Factory(list)
    read: list[str] = Factory(list)
    derived: list[str] = Factory(list)
    unused: list[str] = Factory(list)
    unsure_of_sky: bool = False

    def put(self, thing: object, field: str, value: object, whose: str) -> bool:
        """Sets a field to a value from the file, if there is one and the field accepts it."""
        if value is None:
            return False
        try:
            setattr(thing, field, settings(thing)[field].read(word(value)))
        except NotUnderstood as error:
            self.unused.append(f"{whose}: {error}")
            return False
        return True

    def name(self, written: str) -> str:
        """The nearest name that a ship or a person can have."""
        name = tidy(written, LONGEST_NAME) or "Unnamed"
        while '"' in name:
            name = name.replace('"', "“", 1).replace('"', "”", 1)
        if name.casefold() in RESERVED_NAMES:
            name += " 1"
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
