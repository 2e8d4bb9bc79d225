"""The role actions. Each is one function: what happens when it succeeds."""

from engine.commands.arguments import Context
from engine.commands.names import PERSON, best_part, defaulting, several
from engine.durations import HOUR, in_hours
from engine.errors import NotUnderstood
from engine.model.ship import Weapon
from engine.rules.combat import shots
from engine.rules.combat.helm import cannot_turn
from engine.rules.combat.taking_actions import Deed, role_action
from engine.rules.combat.weapons import READY
from engine.rules.core.steps import pending
from engine.rules.crew import effects
from engine.rules.ship.damage import bolster, restore
from engine.rules.ship.flight import limited, spend
from engine.rules.ship.speed import speed
from engine.rules.voyage.maintenance import rebalance_crystals
from engine.words import listed

OFFICERS = ("captain", "first-mate")
BOOST = 2 * HOUR


def _the_one(what: str, people: list[str]) -> str:
    if len(set(people)) != 1:
        raise NotUnderstood(f"Name who {what}.")
    return people[0]


def _under_fire(context: Context) -> str:
    marks = [shot.facts["target"] for shot in pending(context.campaign, "attack", "shot-damage")]
    return _the_one("is warned", [id for id in marks if id in context.campaign.people][:1])


def _fallen(context: Context) -> str:
    friends = [each for each in context.campaign.people.values() if each.enemy == context.ship.enemy]
    return _the_one("is tended", [each.id for each in friends if each.hp == 0])


@role_action("take-aim [WEAPON]", "Take Aim", OFFICERS, "One weapon has advantage on its next attack", WEAPON=READY)
def take_aim(deed: Deed) -> str:
    deed.lasting(deed.target, "advantage on its next attack")
    return f"{deed.target.name} has advantage on its next attack"


@role_action("full-speed", "Full Speed Ahead", OFFICERS, "+1d6 × 5 ft until her next turn ends", dice="1d6 × 5")
def full_speed(deed: Deed) -> str:
    earlier = deed.campaign.effect("full-speed", deed.ship.id)
    feet = max(deed.amount, earlier.amount if earlier else 0)
    effects.until(deed.lasting(deed.ship, f"+{feet} ft", feet), "end", deed.ship)
    return f"speed {speed(deed.campaign, deed.ship).total} ft"


def _cannot_weave(deed: Deed) -> str:
    still = not speed(deed.campaign, deed.ship).total
    return f"{deed.ship.name} is not moving." if still else cannot_turn(deed.campaign, deed.ship)


@role_action(
    "evasive",
    "Evasive Maneuvers",
    ("pilot",),
    "Attacks on the ship have disadvantage until the pilot's next turn",
    check=("piloting", 15),
    unless=_cannot_weave,
)
def evasive(deed: Deed) -> str:
    effects.until(deed.lasting(deed.ship, "attacks on her have disadvantage"), "start", deed.actor)
    return f"attacks on {deed.ship.name} have disadvantage"


@role_action(
    "hard-about",
    "Hard About",
    ("pilot",),
    "An extra 90° turn on her next move",
    unless=lambda deed: cannot_turn(deed.campaign, deed.ship),
)
def hard_about(deed: Deed) -> str:
    effects.for_the_move(deed.scene, "hard-about", deed.ship, "Hard About: extra 90°")
    deed.scene.tell("Anyone on deck who is not holding on makes a DC 10 Dexterity save or falls prone.", "warning")
    return "an extra 90° on her next move"


@role_action(
    "call-shot [OTHER]",
    "Call the Shot",
    ("lookout",),
    "The next hit on that ship deals +1d10",
    check=("perception", 13),
    unless=lambda deed: "That is their own ship." if deed.target is deed.ship else "",
)
def call_shot(deed: Deed) -> str:
    effects.until(deed.lasting(deed.target, "+1d10 on the next hit"), "end", deed.actor)
    return f"the next hit on {deed.target.name} deals +1d10"


@role_action(
    "warning-cry [PERSON]",
    "Warning Cry",
    ("lookout",),
    "A reaction: +2 AC against one attack from off the ship, even after the roll",
    cost="reaction",
    PERSON=defaulting(PERSON, _under_fire),
)
def warning_cry(deed: Deed) -> str:
    if not shots.warn_late(deed.scene, deed.person):
        cry = deed.lasting(deed.person, "+2 AC against one attack")
        fight = deed.campaign.fight
        if fight and fight.turn:
            effects.until(cry, "end", deed.campaign.actor(fight.turn), turns=0)
    return f"{deed.person.name} has +2 AC against this attack"


def _nothing_to_read(deed: Deed) -> str:
    if not deed.ship.of_kind("sails"):
        return f"{deed.ship.name} has no sails."
    return "There is no wind to read." if deed.ship.wind == "calm" else ""


@role_action(
    "read-wind",
    "Read the Wind",
    ("quartermaster",),
    "The wind counts as favourable until her next turn ends",
    check=("navigation", 15),
    unless=_nothing_to_read,
)
def read_wind(deed: Deed) -> str:
    effects.until(deed.lasting(deed.ship, "wind counts as favourable"), "end", deed.ship)
    return f"speed {speed(deed.campaign, deed.ship).total} ft"


@role_action(
    "plot-escape",
    "Plot an Escape",
    ("quartermaster",),
    "Advantage on her next check to escape",
    check=("navigation", 15),
)
def plot_escape(deed: Deed) -> str:
    deed.lasting(deed.ship, "advantage on the next check to escape").until = "never"
    return "advantage on her next check to escape"


@role_action(
    "triage [PERSON]",
    "Triage",
    ("surgeon",),
    "Someone at 0 hit points regains 1",
    check=("medicine", 12),
    unless=lambda deed: f"{deed.person.name} is not at 0 hit points." if deed.person.hp else "",
    PERSON=defaulting(PERSON, _fallen),
)
def triage(deed: Deed) -> str:
    restore(deed.scene, deed.person, 1)
    return f"{deed.person.name} comes round"


@role_action(
    "dressing PERSON",
    "Field Dressing",
    ("surgeon",),
    "1d6 + Wisdom hit points, once a fight for each patient",
    dice="1d6",
    plus="wis",
    once=True,
)
def dressing(deed: Deed) -> str:
    restore(deed.scene, deed.person, deed.amount)
    return ""


def _cannot_boost(deed: Deed) -> str:
    ship = deed.ship
    if not ship.crystals or ship.status != "airborne":
        return f"{ship.name} is not flying on crystals."
    if limited(deed.campaign, ship) and ship.flight < BOOST:
        return f"Not enough flight time: it takes {in_hours(BOOST)}, and {ship.name} has {in_hours(ship.flight)}."
    return ""


@role_action(
    "kryst-boost",
    "Kryst-Boost",
    ("kryst-tender",),
    "Spend 2 h of flight: double her crystal speed on her next move",
    unless=_cannot_boost,
)
def kryst_boost(deed: Deed) -> str:
    scene, ship = deed.scene, deed.ship
    effects.for_the_move(scene, "kryst-boost", ship, "Kryst-Boost: double crystal speed")
    if limited(deed.campaign, ship):
        spend(ship, BOOST)
        left = f"{in_hours(ship.flight)} of flight time left" if ship.flight else "no flight time left: she must land"
        scene.report(ship, f"{ship.name} has {left}.", "deed" if ship.flight else "warning")
    return f"she moves {speed(deed.campaign, ship).total} ft"


def _all_steady(deed: Deed) -> str:
    if any(crystal.shaken for crystal in deed.ship.crystals) or "unbalanced-crystal" in deed.ship.mishaps:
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
def rebalance(deed: Deed) -> str:
    rebalance_crystals(deed.ship)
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
    PEOPLE=several(PERSON),
)
def battle_shanty(deed: Deed) -> str:
    friends = [
        person
        for person in deed.campaign.people.values()
        if person.aboard == deed.ship.id and person.enemy == deed.actor.enemy and not person.absent
    ]
    friends = [person for person in friends if person not in deed.targets and person.hp != 0]
    for person in friends:
        bolster(person, deed.amount)
    return f"temporary hit points for {listed(person.name for person in friends) or 'the crew'}"


@role_action(
    "work-song [WEAPON]",
    "Work Song",
    ("bard",),
    "One weapon is loaded and aimed with a single action",
    WEAPON=best_part(Weapon, "weapon", lambda _, weapon: not weapon.loaded),
)
def work_song(deed: Deed) -> str:
    effects.until(deed.lasting(deed.target, "loads and aims in one action"), "end", deed.actor)
    return f"{deed.target.name} can be loaded and aimed with one action"
