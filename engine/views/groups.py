"""Foes who came together, and so share a row."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.rules.core.groups import group_name, number_of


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
    if not (isinstance(who, Person) and who.group) or (number := number_of(campaign, who)) is None:
        return None
    return Member(who.group, group_name(campaign, who), number)


def in_groups(views: Iterable[V]) -> list[tuple[V, ...]]:
    """The members of a group together, where the first of them is, and everyone else alone."""
    found: dict[tuple[str, str], list[V]] = {}
    for view in views:
        found.setdefault((view.member.group, "") if view.member else ("", view.id), []).append(view)
    return list(map(tuple, found.values()))
