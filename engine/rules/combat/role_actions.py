"""The role actions. Each is one function: what happens when it succeeds."""

from engine.commands.arguments import Context
from engine.commands.names import PERSON, acts_for_enemy, best_part, defaulting, several
from engine.durations import HOUR, in_hours
from engine.errors import NotUnderstood
from engine.model.ship import Weapon
from engine.rules.chart.gunnery import shot_range
from engine.rules.combat import shots
from engine.rules.combat.helm import cannot_turn
from engine.rules.combat.taking_actions import Attempt, role_action
from engine.rules.combat.weapons import READY
from engine.rules.crew import effects
from engine.rules.ship.damage import bolster, restore
from engine.rules.ship.flight import limited, spend
from engine.rules.ship.mishaps import rebalance_crystals
from engine.rules.ship.speed import speed
from engine.words import listed, quoted

OFFICERS = ("captain", "first-mate")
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


@role_action("take-aim [WEAPON]", "Take Aim", OFFICERS, "One weapon has advantage on its next attack", WEAPON=READY)
def take_aim(attempt: Attempt) -> str:
    attempt.lasting("take-aim", attempt.target, "advantage on its next attack")
    return f"{attempt.target.name} has advantage on its next attack"


@role_action("full-speed", "Full Speed Ahead", OFFICERS, "+1d6 × 5 ft until her next turn ends", dice="1d6 × 5")
def full_speed(attempt: Attempt) -> str:
    earlier = attempt.campaign.effect("full-speed", attempt.ship.id)
    feet = max(attempt.amount, earlier.amount if earlier else 0)
    effects.until(attempt.lasting("full-speed", attempt.ship, f"+{feet} ft", feet), "end", attempt.ship)
    return f"speed {speed(attempt.campaign, attempt.ship).total} ft"


def _cannot_weave(attempt: Attempt) -> str:
    still = not speed(attempt.campaign, attempt.ship).total
    return f"{attempt.ship.name} is not moving." if still else cannot_turn(attempt.campaign, attempt.ship)


@role_action(
    "evasive",
    "Evasive Maneuvers",
    ("pilot",),
    "Attacks on the ship have disadvantage until the pilot's next turn",
    check=("piloting", 15),
    unless=_cannot_weave,
)
def evasive(attempt: Attempt) -> str:
    effects.until(attempt.lasting("evasive", attempt.ship, "attacks on her have disadvantage"), "start", attempt.actor)
    return f"attacks on {attempt.ship.name} have disadvantage"


@role_action(
    "hard-about",
    "Hard About",
    ("pilot",),
    "An extra 90° turn on her next move",
    unless=lambda attempt: cannot_turn(attempt.campaign, attempt.ship),
)
def hard_about(attempt: Attempt) -> str:
    effects.for_the_move(attempt.scene, "hard-about", attempt.ship, "Hard About", "extra 90°")
    warning = f"Anyone on deck who is not holding on makes a DC {HEELING_DC} Dexterity save or falls prone."
    attempt.scene.tell(warning, "warning")
    save = f"save {quoted(attempt.ship.name)} dex {HEELING_DC} effect=prone"
    attempt.scene.offer("Dexterity saves for those not holding on", save)
    return "an extra 90° on her next move"


def _cannot_call(attempt: Attempt) -> str:
    if attempt.target is attempt.ship:
        return "That is their own ship."
    feet = shot_range(attempt.campaign, attempt.ship, attempt.target) or 0
    too_far = f"{attempt.target.name} is {feet:,} ft off, and the lookout needs her within {CALLING_RANGE} ft."
    return too_far if feet > CALLING_RANGE else ""


@role_action(
    "call-shot [OTHER]",
    "Call the Shot",
    ("lookout",),
    "The next hit on that ship deals +1d10",
    check=("perception", 13),
    unless=_cannot_call,
    on_any_deck=True,
)
def call_shot(attempt: Attempt) -> str:
    effects.until(attempt.lasting("call-shot", attempt.target, "+1d10 on the next hit"), "end", attempt.actor)
    return f"the next hit on {attempt.target.name} deals +1d10"


@role_action(
    "warning-cry [PERSON]",
    "Warning Cry",
    ("lookout",),
    "A reaction: +2 AC against one attack from off the ship, even after the roll",
    cost="reaction",
    on_any_deck=True,
    PERSON=defaulting(PERSON, _under_fire),
)
def warning_cry(attempt: Attempt) -> str:
    if not shots.warn_late(attempt.scene, attempt.person):
        cry = attempt.lasting("warning-cry", attempt.person, "+2 AC against one attack")
        fight = attempt.campaign.fight
        if fight and fight.turn:
            effects.until(cry, "end", attempt.campaign.actor(fight.turn), turns=0)
    return f"{attempt.person.name} has +2 AC against this attack"


def _nothing_to_read(attempt: Attempt) -> str:
    if not attempt.ship.of_kind("sails"):
        return f"{attempt.ship.name} has no sails."
    return "There is no wind to read." if attempt.ship.wind == "calm" else ""


@role_action(
    "read-wind",
    "Read the Wind",
    ("quartermaster",),
    "The wind counts as favourable until her next turn ends",
    check=("navigation", 15),
    unless=_nothing_to_read,
)
def read_wind(attempt: Attempt) -> str:
    effects.until(attempt.lasting("read-wind", attempt.ship, "wind counts as favourable"), "end", attempt.ship)
    return f"speed {speed(attempt.campaign, attempt.ship).total} ft"


@role_action(
    "plot-escape",
    "Plot an Escape",
    ("quartermaster",),
    "Advantage on her next check to escape",
    check=("navigation", 15),
)
def plot_escape(attempt: Attempt) -> str:
    attempt.lasting("plot-escape", attempt.ship, "advantage on the next check to escape").until = "never"
    return "advantage on her next check to escape"


@role_action(
    "triage [PERSON]",
    "Triage",
    ("surgeon",),
    "Someone at 0 hit points regains 1",
    check=("medicine", 12),
    unless=lambda attempt: f"{attempt.person.name} is not at 0 hit points." if attempt.person.hp else "",
    on_any_deck=True,
    PERSON=defaulting(PERSON, _fallen),
)
def triage(attempt: Attempt) -> str:
    restore(attempt.scene, attempt.person, 1)
    return f"{attempt.person.name} comes round"


@role_action(
    "dressing PERSON",
    "Field Dressing",
    ("surgeon",),
    "1d6 + Wisdom hit points, once a fight for each patient",
    dice="1d6",
    plus="wis",
    once=True,
    on_any_deck=True,
)
def dressing(attempt: Attempt) -> str:
    restore(attempt.scene, attempt.person, attempt.amount)
    return ""


def _cannot_boost(attempt: Attempt) -> str:
    ship = attempt.ship
    if not ship.crystals or ship.status != "airborne":
        return f"{ship.name} is not flying on crystals."
    if limited(attempt.campaign, ship) and ship.flight < BOOST:
        return f"Not enough flight time: it takes {in_hours(BOOST)}, and {ship.name} has {in_hours(ship.flight)}."
    return ""


@role_action(
    "kryst-boost",
    "Kryst-Boost",
    ("kryst-tender",),
    "Spend 2 h of flight: double her crystal speed on her next move",
    unless=_cannot_boost,
)
def kryst_boost(attempt: Attempt) -> str:
    scene, ship = attempt.scene, attempt.ship
    effects.for_the_move(scene, "kryst-boost", ship, "Kryst-Boost", "double crystal speed")
    if limited(attempt.campaign, ship):
        spend(ship, BOOST)
        left = f"{in_hours(ship.flight)} of flight time left" if ship.flight else "no flight time left: she must land"
        scene.report(ship, f"{ship.name} has {left}.", "deed" if ship.flight else "warning")
    return f"she moves {speed(attempt.campaign, ship).total} ft"


def _all_steady(attempt: Attempt) -> str:
    if any(crystal.shaken for crystal in attempt.ship.crystals) or "unbalanced-crystal" in attempt.ship.mishaps:
        return ""
    return "No crystal is damaged or out of balance."


@role_action(
    "rebalance",
    "Emergency Rebalance",
    ("kryst-tender",),
    "The crystals no longer hinder the pilot, until damaged again",
    check=("arcana", 13),
    unless=_all_steady,
    anyone_may_cover=True,
)
def rebalance(attempt: Attempt) -> str:
    rebalance_crystals(attempt.ship)
    return "the crystals are steady"


@role_action(
    "battle-shanty [without=PEOPLE]",
    "Battle Shanty",
    ("bard",),
    "Once a fight: 1d4 + Charisma temporary hit points for friends on deck",
    check=("performance", 12),
    dice="1d4",
    plus="cha",
    once=True,
    on_any_deck=True,
    PEOPLE=several(PERSON),
)
def battle_shanty(attempt: Attempt) -> str:
    friends = [
        person
        for person in attempt.campaign.people.values()
        if person.aboard == attempt.ship.id and person.enemy == attempt.actor.enemy and not person.absent
    ]
    friends = [person for person in friends if person not in attempt.targets and not person.down]
    for person in friends:
        bolster(person, attempt.amount)
    return f"temporary hit points for {listed(person.name for person in friends) or 'the crew'}"


@role_action(
    "work-song [WEAPON]",
    "Work Song",
    ("bard",),
    "One weapon is loaded and aimed with a single action",
    WEAPON=best_part(Weapon, "weapon", lambda _, weapon: not weapon.loaded),
)
def work_song(attempt: Attempt) -> str:
    effects.until(attempt.lasting("work-song", attempt.target, "loads and aims in one action"), "end", attempt.actor)
    return f"{attempt.target.name} can be loaded and aimed with one action"
