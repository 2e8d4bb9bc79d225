"""Foes who came together, and so share a row."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

from engine.model.campaign import MOST_PEOPLE, Actor, Campaign
from engine.model.crew import Person
from engine.rules.core.groups import number_after


class Member(NamedTuple):
    group: str  # its id
    name: str  # its name, which with the number makes theirs
    number: int


class MaybeMember(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def member(self) -> Member | None: ...


V = TypeVar("V", bound=MaybeMember)


def member_of(campaign: Campaign, who: Actor) -> Member | None:
    if not (isinstance(who, Person) and who.group):
        return None
    return _member(who.group, campaign.groups[who.group].name, who.name)


@lru_cache(maxsize=MOST_PEOPLE)
def _member(group: str, stem: str, name: str) -> Member | None:
    """Every view asks this of every foe, after every key."""
    number = number_after(stem, name) if stem else None
    return None if number is None else Member(group, stem, number)


def in_groups(views: Iterable[V]) -> list[tuple[V, ...]]:
    """The members of a group together, where the first of them is, and everyone else alone."""
    found: dict[tuple[str, str], list[V]] = {}
    for view in views:
        found.setdefault((view.member.group, "") if view.member else ("", view.id), []).append(view)
    return list(map(tuple, found.values()))
