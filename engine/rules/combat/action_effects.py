"""What a role action can do, ours or the table's own. Most effects are rows of the vocabulary of abilities."""

from collections.abc import Callable

from engine.commands.arguments import Context
from engine.commands.names import PERSON, acts_for_enemy, best_part, damaged_part, defaulting, foe, several, target
from engine.durations import HOUR, in_hours
from engine.errors import NotUnderstood
from engine.model.ability import Ability, Outcome
from engine.model.ship import PartOf, Weapon
from engine.rules.chart.gunnery import shot_range
from engine.rules.combat import shots
from engine.rules.combat.helm import cannot_turn
from engine.rules.combat.outcomes import Use, apply
from engine.rules.combat.taking_actions import Attempt, effect
from engine.rules.combat.weapons import READY
from engine.rules.core.mishaps import rebalance_crystals
from engine.rules.crew import effects
from engine.rules.ship.damage import bolster, set_hit_points
from engine.rules.ship.flight import limited, spend
from engine.rules.ship.repairs import sea_cap
from engine.rules.ship.speed import speed
from engine.words import listed, quoted

BOOST = 2 * HOUR
CALLING_RANGE = 600
HEELING_DC = 10


def _the_one(what: str, people: list[str]) -> str:
    if len(set(people)) != 1:
        raise NotUnderstood(f"Name who {what}.")
    return people[0]


def _under_fire(context: Context) -> str:
    marks = [target for _, target in shots.in_flight(context.campaign)]
    return _the_one("is warned", [id for id in marks if id in context.campaign.people][:1])


def _fallen(context: Context) -> str:
    friends = [each for each in context.campaign.people.values() if each.enemy == acts_for_enemy(context)]
    return _the_one("is tended", [each.id for each in friends if each.down and not each.died])


def _is_up(attempt: Attempt) -> str:
    return f"{attempt.person.name} is not at 0 hit points." if attempt.person.hp else ""


FALLEN = defaulting(PERSON, _fallen)
UNLOADED = best_part(Weapon, "weapon", lambda _, weapon: not weapon.loaded)


def _lasts(kind: str, does: str, says: str, until: str = "") -> Callable[[Attempt], str]:
    """One of MODIFIERS, on what is named or else on the ship: for the fight, until one of MOMENTS, or `never`."""

    def begin(attempt: Attempt) -> str:
        on = [*attempt.targets, attempt.ship][0]
        begun = attempt.lasting(kind, on, does)
        if until == "never":
            begun.until = "never"
        elif until:
            effects.until(begun, *effects.moment(until, attempt.actor, attempt.ship))
        return says.format(on=on.name, speed=speed(attempt.campaign, attempt.ship).total)

    return begin


def _brings(outcome: Callable[[Attempt], Outcome], says: str = "") -> Callable[[Attempt], str]:
    """To whoever is named, as a creature's ability would."""

    def bring(attempt: Attempt) -> str:
        apply(attempt.scene, Use(attempt.actor, attempt.action.id, Ability()), outcome(attempt), attempt.target)
        return says.format(on=attempt.target.name)

    return bring


@effect("full-speed", "+{dice} ft until her next turn ends")
def full_speed(attempt: Attempt) -> str:
    earlier = attempt.campaign.effect("full-speed", attempt.ship.id)
    feet = max(attempt.amount, earlier.amount if earlier else 0)
    effects.until(attempt.lasting("full-speed", attempt.ship, f"+{feet} ft", feet), "end", attempt.ship)
    return f"speed {speed(attempt.campaign, attempt.ship).total} ft"


def _cannot_weave(attempt: Attempt) -> str:
    still = not speed(attempt.campaign, attempt.ship).total
    return f"{attempt.ship.name} is not moving." if still else cannot_turn(attempt.campaign, attempt.ship)


@effect(
    "hard-about",
    "An extra 90° turn on her next move",
    unless=lambda attempt: cannot_turn(attempt.campaign, attempt.ship),
)
def hard_about(attempt: Attempt) -> str:
    effects.for_the_move(attempt.scene, "hard-about", attempt.ship, attempt.action.name, "extra 90°")
    warning = f"Anyone on deck who is not holding on makes a DC {HEELING_DC} Dexterity save or falls prone."
    attempt.scene.tell_dm(warning, "warning")
    save = f"save {quoted(attempt.ship.name)} dex {HEELING_DC} effect=prone"
    attempt.scene.offer("Dexterity saves for those not holding on", save)
    return "an extra 90° on her next move"


def _cannot_call(attempt: Attempt) -> str:
    if attempt.target is attempt.ship:
        return "That is their own ship."
    feet = shot_range(attempt.campaign, attempt.ship, attempt.target) or 0
    too_far = f"{attempt.target.name} is {feet:,} ft off, and the lookout needs her within {CALLING_RANGE} ft."
    return too_far if feet > CALLING_RANGE else ""


@effect(
    "warning-cry [PERSON]",
    "+2 AC against one attack from off the ship, even after the roll",
    on_any_deck=True,
    PERSON=defaulting(PERSON, _under_fire),
)
def warning_cry(attempt: Attempt) -> str:
    if not shots.judge_again(attempt.scene, attempt.person, shots.WARNED):
        cry = attempt.lasting("warning-cry", attempt.person, "+2 AC against one attack")
        fight = attempt.campaign.fight
        if fight and fight.turn:
            effects.until(cry, "end", attempt.campaign.actor(fight.turn), turns=0)
    return f"{attempt.person.name} has +2 AC against this attack"


def _nothing_to_read(attempt: Attempt) -> str:
    if not attempt.ship.of_kind("sails"):
        return f"{attempt.ship.name} has no sails."
    return "There is no wind to read." if attempt.ship.wind == "calm" else ""


def _cannot_boost(attempt: Attempt) -> str:
    ship = attempt.ship
    if not ship.crystals or ship.status != "airborne":
        return f"{ship.name} is not flying on crystals."
    if limited(attempt.campaign, ship) and ship.flight < BOOST:
        return f"Not enough flight time: it takes {in_hours(BOOST)}, and {ship.name} has {in_hours(ship.flight)}."
    return ""


@effect("kryst-boost", "Spend 2 h of flight: double her crystal speed on her next move", unless=_cannot_boost)
def kryst_boost(attempt: Attempt) -> str:
    scene, ship = attempt.scene, attempt.ship
    effects.for_the_move(scene, "kryst-boost", ship, attempt.action.name, "double crystal speed")
    if limited(attempt.campaign, ship):
        spend(ship, BOOST)
        left = f"{in_hours(ship.flight)} of flight time left" if ship.flight else "no flight time left: she must land"
        scene.tell_veiled(ship, f"{ship.name} has {left}.", "deed" if ship.flight else "warning")
    return f"she moves {speed(attempt.campaign, ship).total} ft"


def _all_steady(attempt: Attempt) -> str:
    if any(crystal.shaken for crystal in attempt.ship.crystals) or "unbalanced-crystal" in attempt.ship.mishaps:
        return ""
    return "No crystal is damaged or out of balance."


@effect("rebalance", "The crystals no longer hinder the pilot, until damaged again", unless=_all_steady)
def rebalance(attempt: Attempt) -> str:
    rebalance_crystals(attempt.ship)
    return "the crystals are steady"


@effect(
    "temp-hp [without=PEOPLE]",
    "{dice} temporary hit points for friends on deck",
    on_any_deck=True,
    PEOPLE=several(PERSON),
)
def temp_hp(attempt: Attempt) -> str:
    aboard = attempt.campaign.aboard(attempt.ship, enemy=attempt.actor.enemy)
    friends = [person for person in aboard if not (person.absent or person.down or person in attempt.targets)]
    for person in friends:
        bolster(attempt.campaign, person, attempt.amount)
    return f"temporary hit points for {listed(person.name for person in friends) or 'the crew'}"


def _part(attempt: Attempt) -> PartOf:
    assert isinstance(attempt.target, PartOf)
    return attempt.target


def _past_repair(attempt: Attempt) -> str:
    place = _part(attempt)
    if not attempt.campaign.rules.hit_points:
        return "These rules have no hit points to repair."
    if place.part.destroyed:
        return f"{place.that('is')} destroyed."
    cap = f"{place.that('is')} at {place.part.hp}, and work at sea cannot raise it above {sea_cap(place.part)}."
    return cap if place.part.hp >= sea_cap(place.part) else ""


@effect("repair PART", "{dice} hit points for a part of the ship", unless=_past_repair, PART=damaged_part())
def repair(attempt: Attempt) -> str:
    place = _part(attempt)
    cap = sea_cap(place.part) if place.part.hp < sea_cap(place.part) else place.part.max  # past it, the DM overruled
    set_hit_points(attempt.scene, place, min(place.part.hp + attempt.amount, cap))
    return ""


@effect(
    "bail",
    "{dice} fewer Flooding Points",
    unless=lambda attempt: "" if attempt.ship.flooding else f"{attempt.ship.name} has no water to bail.",
)
def bail(attempt: Attempt) -> str:
    ship, before = attempt.ship, attempt.ship.flooding
    ship.flooding = max(0, before - attempt.amount)
    attempt.scene.tell_veiled(ship, f"{ship.name}'s flooding {before} → {ship.flooding}.", "boon")
    return ""


@effect("none", "The DM says what comes of it", on_any_deck=True)
def nothing(attempt: Attempt) -> str:
    return attempt.action.summary


effect("take-aim [WEAPON]", "One weapon has advantage on its next attack", WEAPON=READY)(
    _lasts("take-aim", "advantage on its next attack", "{on} has advantage on its next attack")
)
effect("evasive", "Attacks on the ship have disadvantage until their next turn", unless=_cannot_weave)(
    _lasts("evasive", "attacks on her have disadvantage", "attacks on {on} have disadvantage", "source-start")
)
effect("call-shot [OTHER]", "The next hit on that ship deals +1d10", unless=_cannot_call, on_any_deck=True)(
    _lasts("call-shot", "+1d10 on the next hit", "the next hit on {on} deals +1d10", "source-end")
)
effect("read-wind", "The wind counts as favourable until her next turn ends", unless=_nothing_to_read)(
    _lasts("read-wind", "wind counts as favourable", "speed {speed} ft", "target-end")
)
effect("plot-escape", "Advantage on her next check to escape")(
    _lasts("plot-escape", "advantage on the next check to escape", "advantage on her next check to escape", "never")
)
effect("work-song [WEAPON]", "One weapon is loaded and aimed with a single action", WEAPON=UNLOADED)(
    _lasts("work-song", "loads and aims in one action", "{on} can be loaded and aimed with one action", "source-end")
)
effect("revive [PERSON]", "Someone at 0 hit points regains 1", unless=_is_up, on_any_deck=True, PERSON=FALLEN)(
    _brings(lambda _: Outcome(heal="1"), "{on} comes round")
)
effect("heal PERSON", "{dice} hit points", on_any_deck=True)(_brings(lambda it: Outcome(heal=str(it.amount))))
effect("damage TARGET", "{dice} damage to a person or a part", on_any_deck=True, TARGET=target(foe))(
    _brings(lambda it: Outcome(damage=str(it.amount)))
)
effect("condition PERSON", "Someone is {condition}", on_any_deck=True)(
    _brings(lambda it: Outcome(conditions=[it.action.condition]))
)
