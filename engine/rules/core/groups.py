"""Speaking of foes who came together."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.commands.names import whole_group
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.words import listed, quoted


def group_name(campaign: Campaign, who: Actor) -> str:
    """Their group's name, or else their own."""
    return (isinstance(who, Person) and who.group and campaign.groups[who.group].name) or who.name


def number_of(campaign: Campaign, who: Actor) -> int | None:
    """The 3 of Reaver3. One who has been given a name of their own has none."""
    return number_after(group_name(campaign, who), who.name)


def number_after(stem: str, name: str) -> int | None:
    number = name.removeprefix(stem)
    return int(number) if name.startswith(stem) and number.isdecimal() else None


def roll_call(campaign: Campaign, actors: Iterable[Actor]) -> list[str]:
    """Their names, with a run of three or more as `Reaver1 to Reaver6`."""

    def run(place: tuple[int, Actor]) -> object:
        index, who = place
        number = number_of(campaign, who)
        return who.id if number is None else (group_name(campaign, who), number - index)

    said = []
    for _, places in groupby(enumerate(actors), run):
        names = [who.name for _, who in places]
        said += [f"{names[0]} to {names[-1]}"] if names[2:] else names
    return said


def they(campaign: Campaign, actors: Sequence[Actor], one: str, many: str) -> str:
    """`Shark appears`, or `Reaver1 to Reaver6 appear`."""
    return f"{listed(roll_call(campaign, actors))} {many if actors[1:] else one}"


def typed_name(campaign: Campaign, actors: Sequence[Actor]) -> str:
    """As a command takes them all: by their group's name, if it means just these."""
    name = group_name(campaign, actors[0])
    meant = whole_group(name, campaign) == [who.id for who in actors]
    return quoted(name if meant else ",".join(who.name for who in actors))


def require_one_group(campaign: Campaign, placed: Sequence[Actor]) -> None:
    if any(each not in campaign.fellows(placed[0]) for each in placed):
        raise NotUnderstood("Only a group can share one place. Give each of these a place in turn.")
