"""The players' characters in a forecast: each gets a stat block of one attack, so that the captains can play them."""

from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from attrs import evolve

from engine.model.ability import ARMS_LENGTH, weapon_attack
from engine.model.campaign import Campaign
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.group import Group
from engine.words import listed


class Figures(NamedTuple):
    hit: int
    damage: int  # in a round, if all of it hits
    range: int
    ac: int

    def __str__(self) -> str:
        return f"{self.hit:+}, {self.damage} a round, {self.range:,} ft"


# From each level on. These are ours, and the manual gives them.
BY_LEVEL = {
    1: Figures(+5, 8, 120, 14),
    3: Figures(+5, 11, 120, 15),
    5: Figures(+7, 19, 120, 16),
    9: Figures(+9, 24, 120, 17),
    13: Figures(+10, 32, 120, 18),
    17: Figures(+11, 42, 120, 19),
}
BASE_HP, HP_A_LEVEL = 3, 7
USUAL_LEVEL = 5
LONG_RANGE = 2  # times the range: less than a bow's, and more than a cantrip's
LONGEST_REACH = 10  # feet


class Character(NamedTuple):
    name: str
    level: int
    figures: Figures
    hp: int
    assumed: tuple[str, ...]  # those of level, hit, damage, range, ac and hp that nobody gave

    def as_json(self) -> dict[str, object]:
        return {
            "name": self.name,
            "level": self.level,
            **self.figures._asdict(),
            "hp": self.hp,
            "assumed": self.assumed,
        }


def characters(campaign: Campaign) -> list[Person]:
    party = (each for each in campaign.people.values() if each.pc and not (each.enemy or each.group or each.dead))
    return [each for each in party if campaign.on_stage(each) and not (each.absent or each.prisoner)]


def _likely_level(party: list[Person]) -> int:
    """That of those who have one; or else the one that their hit points suggest."""
    levels = [each.level for each in party if each.level]
    suggested = [(each.max - BASE_HP) / HP_A_LEVEL for each in party if each.max]
    return max(1, min(round(mean(levels or suggested or [USUAL_LEVEL])), 20))


def estimate(campaign: Campaign, person: Person) -> Character:
    level = person.level or _likely_level(characters(campaign))
    usual = BY_LEVEL[max(each for each in BY_LEVEL if each <= level)]
    own = {"hit": person.rough_hit, "damage": person.rough_damage, "range": person.rough_range, "ac": person.ac}
    figures = Figures(**usual._asdict() | {name: value for name, value in own.items() if value is not None})
    hp = (person.max or BASE_HP + HP_A_LEVEL * level) if person.hp is None else person.hp
    assumed = [name for name, value in (own | {"hp": person.hp}).items() if value is None]
    return Character(person.name, level, figures, hp, (*(["level"] if assumed and not person.level else []), *assumed))


def _stat_block(figures: Figures) -> Creature:
    pairs = figures.damage // 10  # of d6, so that it varies, and a critical hit counts
    blow = weapon_attack(figures.hit, f"{2 * pairs}d6+{figures.damage - 7 * pairs}" if pairs else str(figures.damage))
    feet = max(figures.range, ARMS_LENGTH)
    blow = evolve(blow, range=feet, long_range=feet * LONG_RANGE if feet > LONGEST_REACH else feet)
    return Creature(speeds={"walk": 30}, abilities={"rough-attack": blow})


def fill_in(campaign: Campaign, *, armed: bool) -> None:
    """In a private copy: the hit points and AC that they lack, and if `armed`, their attacks."""
    for person, character in [(each, estimate(campaign, each)) for each in characters(campaign)]:
        person.hp, person.max, person.ac = character.hp, person.max or character.hp, character.figures.ac
        if armed:
            person.group = person.id
            campaign.groups[person.id] = Group("", _stat_block(character.figures), met=True)


def in_words(party: list[Character]) -> Iterator[str]:
    """Those who are alike are named together."""
    alike: dict[str, list[str]] = {}
    for each in party:
        guesses = {"level": f"level {each.level}", "ac": f"AC {each.figures.ac}", "hp": f"{each.hp} HP"}
        assumed = listed(words for name, words in guesses.items() if name in each.assumed)
        by_level = "" if {"hit", "damage", "range"}.isdisjoint(each.assumed) else ", by level"
        alike.setdefault(f"{each.figures}{by_level}{assumed and f'; {assumed} assumed'}", []).append(each.name)
    return (f"{listed(names)}: {words}." for words, names in alike.items())
