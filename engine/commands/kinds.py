"""The kinds of word that a command takes: how each is read, completed, and found again from a save."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import define, frozen

from engine.dice import Dice
from engine.durations import read_duration
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.words import one_of, whole


@define
class Context:
    """What a line is read against. `at` is the ship that is meant when none is named."""

    campaign: Campaign
    by: str = ""
    at: Ship | None = None
    typed: str = ""  # the word so far, when completing

    @property
    def ship(self) -> Ship:
        if self.at is None:
            raise NotUnderstood("There is no ship yet. Add one with: ship add NAME CLASS")
        return self.at


@frozen
class Kind:
    read: Callable[[str, Context], Any]  # from what was typed to plain data, with ids for names
    suggest: Callable[[Context], Iterable[str]] = lambda _: ()
    load: Callable[[Any, Campaign], Any] = lambda value, _: value
    default: Callable[[Context], Any] | None = None
    takes: str = "word"  # or a "span" of words, the "rest" of them, or the raw "text"
    leads: bool = False  # it names the ship that the rest of the line is about


def words(what: str, options: Callable[[], Iterable[str]]) -> Kind:
    return Kind(lambda word, _: one_of(word, options(), what), lambda _: options())


def number(low: int, high: int, what: str) -> Kind:
    return Kind(lambda word, _: whole(word, low, high, what))


KINDS: dict[str, Kind] = {
    "N": number(0, 10_000, "The number"),
    "DC": number(1, 60, "A DC"),
    "FEET": number(0, 100_000, "A distance"),
    "DICE": Kind(lambda text, _: str(Dice.read(text)), load=lambda text, _: Dice.read(text), takes="span"),
    "DURATION": Kind(lambda text, _: read_duration(text), lambda _: ("10m", "1h", "8h", "1d"), takes="span"),
    "WORDS": Kind(lambda text, _: text, takes="rest"),
    "TEXT": Kind(lambda text, _: text, takes="text"),
}
KINDS["AMOUNT"] = KINDS["DICE"]
