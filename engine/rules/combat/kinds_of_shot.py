"""The table's own kinds of shot: naming one, and what it strikes."""

from engine.commands.arguments import ArgType, Context
from engine.errors import NotUnderstood
from engine.folders import file_stem
from engine.model.campaign import Campaign, Target
from engine.model.own_rules import PLAIN, ShotKind
from engine.model.ship import PartOf, Ship, Weapon
from engine.words import listed, pick


def _read(word: str, context: Context) -> str:
    if not (kinds := context.campaign.own_rules.shots.values()):
        raise NotUnderstood(f"“{word}” is no kind of shot in this campaign; “rules example” brings chain and grape.")
    ids = {name: kind.id for kind in kinds for name in (file_stem(kind.name), kind.id)}
    return pick(word.replace(" ", "-"), ids | {PLAIN: PLAIN}, "kind of shot")


def _known(id: str, campaign: Campaign) -> str:
    if id != PLAIN and id not in campaign.own_rules.shots:
        raise NotUnderstood(f"The campaign has no kind of shot “{id}”.")
    return id


def _suggest(context: Context) -> list[str]:
    kinds = context.campaign.own_rules.shots
    return [*kinds, PLAIN] if kinds else []


SHOT = ArgType(_read, _suggest, _known)


def would_change(campaign: Campaign, weapon: Weapon, id: str) -> bool:
    """Whether the weapon can shoot that kind, and is not loaded with it already."""
    kind = campaign.own_rules.shots.get(id)
    return (not kind or kind.suits(weapon)) and not (weapon.loaded and campaign.shot_in(weapon) is kind)


def by_load(campaign: Campaign, weapons: list[Weapon]) -> dict[ShotKind | None, list[Weapon]]:
    loads: dict[ShotKind | None, list[Weapon]] = {}
    for weapon in weapons:
        loads.setdefault(campaign.shot_in(weapon), []).append(weapon)
    return loads


def in_words(kind: ShotKind | None, weapons: list[Weapon], struck: Target) -> str:
    """`Chain shot from cannon1 and cannon2 at Widow's sails`."""
    at = f"{struck.name}'s hands" if isinstance(struck, Ship) else struck.name
    return f"{f'{kind.name} from ' if kind else ''}{listed(weapon.name for weapon in weapons)} at {at}"


def struck_by(campaign: Campaign, kind: ShotKind | None, mark: Target) -> Target:
    """Shot that is fired at a hull strikes what it is made for, while she has any of that left."""
    if not (kind and isinstance(mark, PartOf) and mark.part.kind == "hull"):
        return mark
    ship, sort = mark.ship, kind.strikes
    if sort == "hands":
        return ship if ship.hands else mark
    if sort == "sails" and not campaign.rules.hit_points:  # where damage to them does nothing
        sort = "mast"
    if sort == "mast" and not campaign.rules.seamanship:
        sort = "sails"
    return next((PartOf(ship, part) for part in ship.of_kind(sort) if not part.destroyed), mark)
