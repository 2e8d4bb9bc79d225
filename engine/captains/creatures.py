"""A creature's turn: close, climb aboard if it can, and attack."""

from math import dist

from engine.captains.abilities import best_use, burst_of_speed, open_to_attack
from engine.captains.boarding import melee_on
from engine.captains.gunnery import average
from engine.captains.plans import Deed, TurnPlan
from engine.captains.sides import opponents
from engine.model.ability import ARMS_LENGTH
from engine.model.campaign import Actor, Campaign, Target
from engine.model.chart import POINT_NAMES, POINTS, Position
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.ship import PartOf, Ship
from engine.rules.chart.geometry import range_between, shifted, turned
from engine.rules.chart.places import where
from engine.rules.chart.reach import feet_between
from engine.rules.chart.swimming import closing, feet_to_swim, land_between, movement, moving_with
from engine.rules.combat.attacking import routine
from engine.rules.combat.limits import ready
from engine.rules.combat.melee_sides import melee_is_due
from engine.rules.combat.outcomes import Use, as_struck
from engine.rules.core.conditions import immobile
from engine.rules.core.modifiers import cause
from engine.rules.core.sizes import CLIMBS_AT
from engine.rules.crew.drowning import floundering
from engine.rules.ship.hands import Hands
from engine.rules.ship.overboard import dragged

TOO_BIG_TO_BOARD = ("huge", "gargantuan")


def plan_foe(plan: TurnPlan, foe: Person, creature: Creature) -> None:
    campaign, deck = plan.campaign, plan.campaign.ship_of(foe)
    if drag := dragged(campaign, foe):
        plan.add(Deed("overboard", {"who": drag}, "drag", f"{drag[-1].name} over the side", rethink=True), 0)
        return
    if deck and not deck.lost and _defended(campaign, deck, foe):
        _fight_on_deck(plan, foe, creature, deck)
        return
    others = [] if deck and deck.lost else [each for each in opponents(campaign, foe) if each is not deck]
    prey = [each for each in others if isinstance(each, Person) and floundering(campaign, each)]
    others = [each for each in prey if open_to_attack(campaign, each)] or [each for each in others if each not in prey]
    if not (quarry := min(others, key=lambda each: feet_between(campaign, foe, each), default=None)):
        return
    feet = feet_between(campaign, foe, quarry)
    if immobile(campaign, foe) and not deck:
        _attack(plan, foe, creature, _victims(campaign, foe, creature, quarry))
        return
    if deck:  # it crosses with the boarders, and until then it shoots if it can
        if (
            isinstance(quarry, Ship)
            and quarry.id in deck.locked
            and not immobile(campaign, foe)
            and _defended(campaign, quarry, foe)  # or it would cross to and fro between two empty decks
            and (deck.tactic == "raider" or deck.enemy != foe.enemy)
        ):
            _board(plan, foe, quarry, feet)
        shoots = any(each.ranged for each in creature.attacks.values())
        uncharted = foe.pc and (shoots or not isinstance(quarry, Ship))  # as every gun bears, with no chart
        if not plan.deeds and (where(campaign, deck) or quarry.id in deck.locked or uncharted):
            _attack(plan, foe, creature, _victims(campaign, foe, creature, quarry))
        return
    boards = creature.speeds.get("walk", 0) >= CLIMBS_AT and creature.size not in TOO_BIG_TO_BOARD
    if boards and isinstance(quarry, Ship) and feet <= ARMS_LENGTH:
        _board(plan, foe, quarry, feet)
        return
    wanted = ARMS_LENGTH if boards else min((each.range for each in creature.attacks.values()), default=ARMS_LENGTH)
    falls_short = feet > wanted + feet_to_swim(campaign, foe)
    alone = not _with_it(campaign, foe)[1:]  # a group moves as one, and each one's burst would carry them all
    if falls_short and alone and (burst := burst_of_speed(campaign, foe)):
        plan.add(burst, 0)
        return
    if feet > wanted and _close(plan, foe, quarry, feet_to_swim(campaign, foe)):
        return
    if not _attack(plan, foe, creature, _victims(campaign, foe, creature, quarry)) and plan.actions and feet > wanted:
        _close(plan, foe, quarry, movement(campaign, foe).feet, dash=True)


def _people_on(campaign: Campaign, deck: Ship, foe: Person) -> list[Person]:
    """Those of the other side who are up."""
    others = campaign.aboard(deck, enemy=not foe.enemy)
    return [each for each in others if open_to_attack(campaign, each) and not (foe.pc and each.hp is None)]


def _defended(campaign: Campaign, deck: Ship, foe: Person) -> bool:
    return bool(_people_on(campaign, deck, foe) or Hands(campaign, deck, not foe.enemy).standing)


def _rank(campaign: Campaign, foe: Person) -> int:
    """Its place among the creatures of its side who are where it is, by which they share out their victims."""
    alike = (each for each in campaign.people.values() if each.group and each.enemy == foe.enemy and not each.down)
    return [each.id for each in alike if each.aboard == foe.aboard and campaign.in_sight(each)].index(foe.id)


def _in_turn(people: list[Person], rank: int) -> list[Target]:
    return [*people[rank % len(people) :], *people[: rank % len(people)]] if people else []


def _fight_on_deck(plan: TurnPlan, foe: Person, creature: Creature, deck: Ship) -> None:
    """One for each named person there, and the rest fall on the hands."""
    campaign = plan.campaign
    people, rank = _people_on(campaign, deck, foe), _rank(campaign, foe)
    hands: list[Target] = [deck] if Hands(campaign, deck, not foe.enemy).standing else []
    if rank < len(people) or not hands:
        _attack(plan, foe, creature, _in_turn(people, rank))
    elif plan.actions and foe.hp is not None and melee_is_due(campaign, deck):
        plan.add(melee_on(deck), 0)
    else:
        _attack(plan, foe, creature, _in_turn(people, rank) or hands)


def _victims(campaign: Campaign, foe: Person, creature: Creature, quarry: Actor) -> list[Target]:
    """From off a ship: her hull, unless it can do nothing to that and can get at those on deck."""
    if not isinstance(quarry, Ship):
        return [quarry]
    attacks, hull = creature.attacks.values(), PartOf(quarry, quarry.hull)
    weight = 2 if cause(campaign, foe, "double", "siege") else 1
    blows = (weight * sum(average(dice) for dice, _ in attack.damages) for attack in attacks if attack.damages)
    # A character's one attack stands for several, none of which would get through.
    hurts_her = not foe.pc and any(blow >= quarry.hull.threshold for blow in blows)
    fish = set(creature.speeds) <= {"swim", "walk"} and creature.speeds.get("swim", 0) > 0
    if hurts_her or (fish and all(attack.long_range <= ARMS_LENGTH for attack in attacks)):
        return [hull]
    hands = Hands(campaign, quarry, not foe.enemy).standing
    return _in_turn(_people_on(campaign, quarry, foe), _rank(campaign, foe)) or [quarry if hands else hull]


def _also_caught(campaign: Campaign, foe: Person, deck: Ship | None) -> list[Target]:
    """Besides the people on a deck of the other side's: her sails, or else her hull, and her hands."""
    if not deck or deck.enemy == foe.enemy:
        return []
    part = next((sails for sails in deck.of_kind("sails") if not sails.destroyed), deck.hull)
    return [PartOf(deck, part), deck] if deck.hands else [PartOf(deck, part)]


def _attack(plan: TurnPlan, foe: Person, creature: Creature, victims: list[Target]) -> bool:
    """The first of them; with its breath or the like, while it has that. Returns whether anything reaches."""
    campaign, struck = plan.campaign, victims[0]
    if not plan.actions:
        return False
    aboard = _people_on(campaign, struck.ship, foe) if isinstance(struck, PartOf) else []
    people: list[Target] = [*aboard] or [each for each in victims if isinstance(each, Person)]
    if extra := best_use(campaign, foe, "bonus", people):
        plan.add(extra, 0)
        return True
    if special := best_use(campaign, foe, "action", [*people, *_also_caught(campaign, foe, campaign.ship_of(struck))]):
        plan.add(special)
        return True
    blows = [Use(foe, name, creature.attacks[name]) for name in routine(campaign, foe, struck)]
    if not (blows and all(ready(campaign, each, struck) for each in blows)):
        return False
    whom = struck.ship.name if isinstance(struck, PartOf) else as_struck(campaign, foe, struck).name
    plan.add(Deed("attack", {"target": struck}, "attack", whom, rethink=True))
    return True


def _with_it(campaign: Campaign, foe: Person) -> list[Actor]:
    """Those of its group who go where it goes."""
    if not foe.aboard and where(campaign, foe):
        return moving_with(campaign, foe)
    fellows = (each for each in campaign.fellows(foe) if isinstance(each, Person) and each.aboard == foe.aboard)
    return [each for each in fellows if not each.down and (foe.aboard or not where(campaign, each))]


def _board(plan: TurnPlan, foe: Person, ship: Ship, feet: int) -> None:
    party = [
        each
        for each in _with_it(plan.campaign, foe)
        if not immobile(plan.campaign, each) and plan.campaign.in_sight(each)
    ]
    words = ("lead", f"{len(party) - 1} more aboard {ship.name}") if party[1:] else ("board", ship.name)
    if feet <= ARMS_LENGTH:
        plan.add(Deed("board", {"who": party, "other": ship}, *words, "to attack", rethink=True), 0)


def _close(plan: TurnPlan, foe: Person, quarry: Actor, feet: int, *, dash: bool = False) -> bool:
    """Straight at it, or else on the heading that passes the rocks nearest to it. Returns whether it moves."""
    campaign, start, there = plan.campaign, where(plan.campaign, foe), where(plan.campaign, quarry)
    if not (start and there and feet) or (dash and feet_to_swim(campaign, foe)):
        return False
    flies = movement(campaign, foe).flies
    end = closing(start, quarry, there, feet, flies)
    if dist(*((at.x, at.y, at.altitude) for at in (start, end))) < 1:
        return False
    values: dict[str, object] = {"ship": foe, "feet": feet if dash else None, "toward": quarry}
    way = f"toward {quarry.name}"
    if not flies and land_between(campaign, start, end):
        if not (point := _way_round(campaign, start, there, feet)):
            return False
        values, way = values | {"toward": None, "heading": point}, POINT_NAMES[point]
    others = len(_with_it(campaign, foe)) - 1
    words = ("lead", f"{others} more {way}") if others else ("fly" if flies else "swim", way)
    plan.add(Deed("move", values, *words, "with a Dash" if dash else "", rethink=True), int(dash))
    return True


def _way_round(campaign: Campaign, start: Position, goal: Position, feet: int) -> str:
    """It does not turn straight back, which would leave it swimming to and fro."""
    ends = {point: shifted(start, point, feet) for point in POINTS if point != turned(start.heading, 4)}
    clear = [point for point, end in ends.items() if not land_between(campaign, start, end)]
    return min(clear, key=lambda point: range_between(ends[point], goal), default="")
