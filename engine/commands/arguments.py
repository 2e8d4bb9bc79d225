"""The types of argument that a command takes: how each is read, completed, and found again from a save."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from attrs import Factory, define, frozen

from engine.dice import Dice
from engine.durations import read_duration
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign, Target
from engine.model.ship import PartOf, Ship
from engine.words import one_of, quoted, whole


@define
class Context:
    """What a line is read against. `at` is the ship that is meant when none is named."""

    campaign: Campaign
    by: str = ""
    at: Ship | None = None
    typed: str = ""  # the word so far, when completing
    following: str = ""  # the word after those being read, if there is one
    players: bool = False  # secrets are hidden, so the question meant is the first that the players may see
    question: str = ""  # the key of the question meant, if it is not the first
    given: dict[str, Any] = Factory(dict)  # the command's arguments so far, for a default that depends on another

    def copy(self) -> "Context":
        # Every draft makes two, and `evolve` is several times slower.
        return Context(
            self.campaign, self.by, self.at, self.typed, self.following, self.players, self.question, self.given
        )

    @property
    def ship(self) -> Ship:
        if self.at is None:
            raise NotUnderstood("There is no ship yet.", "Add one", "ship add NAME CLASS")
        return self.at


def spell_name(target: Target) -> str:
    """As it would be typed."""
    return f"{quoted(target.ship.name)}.{target.part.name}" if isinstance(target, PartOf) else quoted(target.name)


def no_suggestions(_: Context) -> Iterable[str]:
    return ()


@frozen
class ArgType:
    read: Callable[[str, Context], Any]  # from what was typed to plain data, with ids for names
    suggest: Callable[[Context], Iterable[str]] = no_suggestions
    load: Callable[[Any, Campaign], Any] = lambda value, _: value
    default: Callable[[Context], Any] | None = None
    takes: Literal["word", "span", "rest", "text"] = "word"  # one, a few, all that are left, or the rest as typed
    spell: Callable[[Target], str] = spell_name
    several: bool = False  # its value is a list
    leads: bool = False  # it names the ship that the rest of the line is about
    prompt: str = ""  # what a form asks


def words(what: str, options: Callable[[], Iterable[str]]) -> ArgType:
    return ArgType(lambda word, _: one_of(word, options(), what), lambda _: options(), prompt=f"Which {what}?")


def number(low: int, high: int, what: str) -> ArgType:
    return ArgType(lambda word, _: whole(word, low, high, what), prompt=f"{what}:")


DICE = ArgType(
    lambda text, _: str(Dice.read(text)), load=lambda text, _: Dice.read(text), takes="span", prompt="How much?"
)
PLAIN_TYPES: dict[str, ArgType] = {
    "N": number(0, 10_000, "The number"),
    "DC": number(1, 60, "A DC"),
    "FEET": number(0, 100_000, "A distance"),
    "DICE": DICE,
    "AMOUNT": DICE,
    "DURATION": ArgType(
        lambda text, _: read_duration(text), lambda _: ("10m", "1h", "8h", "1d"), takes="span", prompt="How long?"
    ),
    "WORDS": ArgType(lambda text, _: text, takes="rest"),
    "TEXT": ArgType(lambda text, _: text, takes="text"),
}
