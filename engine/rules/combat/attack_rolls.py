"""The attack roll, whether it is asked for alone or a melee makes it many times."""

from collections.abc import Callable, Iterator, Sequence

from engine.model.ability import ARMS_LENGTH, Ability
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.modifier import CONDITIONS
from engine.rules.chart.reach import feet_between
from engine.rules.chart.swimming import movement
from engine.rules.core.checks import check
from engine.rules.core.modifiers import bring_to_bear, cause, in_force
from engine.rules.core.needs import at_hand, bearing_on, unmet
from engine.rules.core.questions import Check, Guess, Result
from engine.rules.ship.blows import Struck, armor
from engine.rules.ship.hands import Hands


def only_the_dm_knows(campaign: Campaign, attacker: Actor, attack: Ability) -> list[str]:
    """What would bear on it if it were so, such as a charge."""
    needs = [each.needs for each in attack.then]
    needs += [each.needs for each in in_force(campaign, attacker, "attack", "melee", "ranged")]
    return list(dict.fromkeys(each.given for each in needs if each and each.given))


def _hindrances(campaign: Campaign, foe: Person, attack: Ability, struck: Struck, *, melee: bool) -> Iterator[str]:
    """From where a creature is. The deck plan is the DM's, so these are only assumed."""
    creature = campaign.creature(foe)
    if creature and not melee and any(at_hand(campaign, foe, enemy=not foe.enemy)) and foe.aboard:
        yield "an enemy within 5 ft"
    both_off_deck = campaign.ships and isinstance(struck, Person) and not (foe.aboard or struck.aboard)
    if creature and both_off_deck and not movement(campaign, foe).flies:
        piercing = any(kind == "piercing" for _, kind in attack.damages)
        if not (melee and (piercing or "swim" in creature.speeds)):
            yield "under water"
    elif both_off_deck and foe.overboard and not (creature or attack.magic):  # only the player knows the weapon
        yield "under water"


def in_melee(campaign: Campaign, attacker: Actor, attack: Ability, struck: Struck) -> bool:
    return attack.melee and feet_between(campaign, attacker, _owner(struck)) <= attack.reach


def _owner(struck: Struck) -> Actor:
    return struck if isinstance(struck, Person) else struck.deck if isinstance(struck, Hands) else struck.ship


def _ability_used(attacker: Actor, *, melee: bool) -> str:
    """A stat block does not say, so in melee it is taken to be the better of the two."""
    if not isinstance(attacker, Person):
        return ""
    return "str" if melee and (attacker.ability("str") or 0) >= (attacker.ability("dex") or 0) else "dex"


def _wind_wall(campaign: Campaign, attacker: Actor, attack: Ability, target: Actor) -> str:
    """Along her side, it stops the arrows and bolts that are shot at her or at those aboard."""
    if attack.spell or not (deck := campaign.ship_of(target)) or deck is campaign.ship_of(attacker):
        return ""
    kinds = ("piercing", "", *["bludgeoning"] * campaign.rules.wall_stops_shot)
    return cause(campaign, deck, "switch", "wind-wall") if attack.damages[:1] and attack.damages[0][1] in kinds else ""


def attack_check(
    campaign: Campaign,
    title: str,
    attacker: Actor,
    attack: Ability,
    struck: Struck,
    then: Callable[[Result], str],
    given: Sequence[str] = (),
) -> Check:
    owner, melee = _owner(struck), in_melee(campaign, attacker, attack, struck)
    at, kind = owner if isinstance(struck, Hands) else struck, "melee" if melee else "ranged"
    ac = armor(campaign, struck)
    also = (kind, _ability_used(attacker, melee=melee))
    asked = check(campaign, title, attacker, "attack", ac, then, at=at, also=also, given=tuple(given))
    if attack.advantage_if and not unmet(campaign, attack.advantage_if, attacker, at):
        asked.advantage.append("its attack's own")
    close = melee and feet_between(campaign, attacker, owner) <= ARMS_LENGTH
    for each in bearing_on(campaign, owner, attacker, "ac", "attacked", "attacked-close" if close else "attacked-far"):
        condition = not (each.effect or each.needs) or (each.effect and each.effect.kind in CONDITIONS)
        if condition or not isinstance(struck, Hands):  # a ship's weaving does not shield those on her deck
            bring_to_bear(asked, [each], "target " if condition else "")
    if isinstance(attacker, Person):
        hindrances = list(_hindrances(campaign, attacker, attack, struck, melee=melee))
        asked.disadvantage += hindrances
        asked.assumed += hindrances
    if not melee and (wall := _wind_wall(campaign, attacker, attack, owner)):
        asked.fails.append(wall)
    if isinstance(struck, Person) and struck.ac is None:
        asked.guess = Guess(struck.id, "ac")
        asked.notes.append(f"{struck.name}'s AC is not known")
    return asked
