"""Roles and shifts, and what going without sleep costs."""

from engine.commands.kinds import words
from engine.commands.names import named
from engine.commands.registry import area
from engine.durations import DAY, HOUR
from engine.model.campaign import Campaign, Step
from engine.model.crew import HANDS, ROLES, Person
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.rules.checks import check
from engine.rules.questions import Question, Result
from engine.rules.roster import works_double
from engine.rules.scene import Scene
from engine.rules.steps import step
from engine.words import listed

command = area("Set-up")

LONG_REST = 8 * HOUR
NOBODY = "nobody"
WORST_EXHAUSTION = 6


def save_dc(streak: int) -> Figure:
    return Figure.of(10, "base").plus("earlier days", 2 * streak)


def coming_saves(campaign: Campaign, person: Person) -> str:
    """What a double shift will cost them at the close of the next leg."""
    ahead = campaign.voyage.ahead if campaign.voyage and campaign.voyage.ship == person.ship else []
    days = -(-ahead[0].length // DAY) if ahead else 1
    dcs = ", ".join(str(save_dc(person.streak + day).total) for day in range(min(days, 8)))
    return f"−2 to checks, and Constitution saves at DC {dcs}{'…' * (days > 8 or not ahead)}"


def post(ship: Ship, who: str, role: str, shift: str) -> None:
    """A person named for one shift leaves the other shift of that role; the hands can work both."""
    for name, posts in (("day", ship.day), ("night", ship.night)):
        if shift in (name, "both"):
            posts[role] = who
        if posts.get(role) == NOBODY or (shift not in (name, "both") and posts.get(role) == who != HANDS):
            del posts[role]


def vacate(campaign: Campaign, person: Person) -> None:
    for ship in campaign.ships.values():
        ship.day = {role: who for role, who in ship.day.items() if who != person.id}
        ship.night = {role: who for role, who in ship.night.items() if who != person.id}


def sign_on(campaign: Campaign, person: Person, ship: Ship) -> None:
    vacate(campaign, person)
    person.ship, person.aboard, person.enemy = ship.id, ship.id, ship.enemy
    while person.posts:
        post(ship, person.id, *person.posts.pop())


@command(
    "role HOLDER ROLE [shift:day|night|both] [ship=SHIP] <here:SHIP>",
    "Give a role to a person, to `hands`, or to `nobody`",
    HOLDER=named("person", lambda campaign: campaign.people.values(), HANDS, NOBODY),
    ROLE=words("role", lambda: ROLES),
)
def assign(scene: Scene, who: Person | str, role: str, shift: str | None, ship: Ship | None, here: Ship) -> None:
    campaign, shift = scene.campaign, shift or "day"
    ship = ship or (campaign.ships.get(who.ship, here) if isinstance(who, Person) else here)
    if isinstance(who, Person) and who.ship != ship.id:
        sign_on(campaign, who, ship)
    scene.forbid(not scene.rules.officers and role not in ("captain", "pilot"), f"These rules have no {role}.")
    scene.forbid(role == "kryst-tender" and not ship.sky, f"{ship.name} has no crystals to tend.")
    doubled = isinstance(who, Person) and works_double(campaign, who)
    post(ship, who.id if isinstance(who, Person) else who, role, shift)
    holder = f"{who.name} is" if isinstance(who, Person) else {HANDS: "The hands are", NOBODY: "Nobody is"}[who]
    hours = {"day": "by day", "night": "by night", "both": "day and night"}[shift]
    scene.report(ship, f"{holder} {ship.name}'s {role.replace('first-', 'first ')} {hours}.")
    if isinstance(who, Person) and works_double(campaign, who) and not doubled:
        scene.tell(f"{who.name} now works a double shift: {coming_saves(campaign, who)}.", "warning")


@command("sit-out PERSON", "An absent player sits out and keeps their roles; give it again when they are back")
def sit_out(scene: Scene, person: Person) -> None:
    person.absent = not person.absent
    scene.report(person, f"{person.name} {'sits out' if person.absent else 'is back'}.")


def long_rest(scene: Scene, people: list[Person], nights: int = 1) -> None:
    for person in (person for person in people if person.exhaustion < WORST_EXHAUSTION):
        before = (person.exhaustion, person.streak, person.hp)
        person.exhaustion, person.streak = max(0, person.exhaustion - nights), 0
        if person.hp and person.max:
            person.hp = person.max
        if before != (person.exhaustion, person.streak, person.hp):
            gains = [f"exhaustion {before[0]} → {person.exhaustion}"] * bool(before[0])
            gains += [f"{before[2]} → {person.hp} hit points"] * (before[2] != person.hp)
            scene.report(person, f"{person.name} has rested{': ' * bool(gains)}{listed(gains)}.", "boon")


@area("Upkeep")("rest [PERSON…]", "A long rest for the party, or those named. The clock is moved by `wait`")
def rest(scene: Scene, people: list[Person]) -> None:
    campaign = scene.campaign
    resting = people or [person for person in campaign.people.values() if not person.enemy]
    sailing = campaign.voyage.ship if campaign.voyage and campaign.voyage.leg else None
    doubling = listed(each.name for each in resting if each.ship == sailing and works_double(campaign, each))
    scene.forbid(campaign.fight, "Nobody rests in a fight.")
    scene.forbid(doubling, f"A double shift leaves {doubling} no long rest in this leg.")
    names = listed(person.name for person in people) or "The crew"
    scene.announce(f"{names} {'take' if people[1:] else 'takes'} a long rest.")
    long_rest(scene, resting)


def end_shifts(scene: Scene, ship: Ship, days: int) -> None:
    """At the close of a leg: those who slept recover, and those who did not owe a save for each day."""
    for person in scene.campaign.crew_of(ship):
        if works_double(scene.campaign, person):
            scene.ask("shift-save", ship, person, days=days, streak=person.streak, exhaustion=person.exhaustion)
            person.streak += days
        else:
            long_rest(scene, [person], days)


@step("shift-save")
def shift_save(scene: Scene, step: Step) -> Question:
    person, facts = scene.campaign.people[step.who], step.facts

    def then(result: Result) -> str:
        if result.passed:
            return "holds up"
        person.exhaustion = min(person.exhaustion + 1, WORST_EXHAUSTION)
        return f"exhaustion {person.exhaustion}" + ", which is fatal" * (person.exhaustion == WORST_EXHAUSTION)

    days = range(facts["streak"] + step.done, facts["streak"] + facts["days"])
    title = f"double shift, day {days[0] + 1}"
    # What this leg cost counts from the next one, so every save is rolled at the level that the leg began with.
    asked = check(scene.campaign, title, person, "con-save", save_dc(days[0]), then, exhaustion=facts["exhaustion"])
    asked.rolls = len(days)
    if len(days) > 1:
        asked.notes.append(
            f"Give them all on one line, for DC {', '.join(str(save_dc(day).total) for day in days[:8])}"
        )
    return asked
