"""Fights played out on one campaign with no log, and the two plain opponents that the captains are measured against."""

from math import hypot
from random import Random
from typing import NamedTuple

from attrs import evolve

from engine.captains import play_turn
from engine.captains.sides import opponents
from engine.commands.draft import Draft
from engine.data.bestiary import creature_keys
from engine.dice import Cup
from engine.errors import Refusal
from engine.events.facts import Rolled
from engine.forecast.fighting import can_fight
from engine.model.campaign import Campaign
from engine.model.chart import POINTS, Position
from engine.model.plain import from_plain, to_plain
from engine.model.ship import TACTICS, Weapon
from engine.rules.chart.geometry import eighths_between, in_arc, shifted, turned
from engine.rules.combat.helm import why_not_turn
from engine.rules.core.questions import Choice
from engine.rules.core.scene import Scene
from engine.rules.core.steps import current, looking_at
from engine.rules.crew.actions import actions_left
from engine.rules.deciding import decide, resolve

LONGEST = 60  # rounds, after which a duel is undecided
WINDS = ("from ahead", "from abeam", "from astern", "calm")  # as the captain looks toward her opponent at the start


class Sea:
    """A campaign that commands change in place. An objection is an error."""

    def __init__(self, seed, script=""):
        self.campaign, self.cup, self.random = Campaign(), Cup(str(seed)), Random(seed)
        self.commands, self.reports = [], []
        self(script)

    def __call__(self, script):
        for line in filter(None, map(str.strip, script.split(";"))):
            self.do(resolve(line, self.campaign))

    def do(self, command):
        scene = Scene(self.campaign, self.cup, len(self.commands) + 1)
        decide(scene, command)
        self.commands.append(command)
        self.reports += scene.reports

    def allows(self, line):
        try:
            decide(Scene(from_plain(to_plain(self.campaign), Campaign), Cup("")), resolve(line, self.campaign))
        except Refusal:
            return False
        return True

    def named(self, name):
        return next(who for who in self.campaign.actors if who.name == name)

    @property
    def turn(self):
        return self.campaign.actor(self.campaign.fight.turn)

    @property
    def decided(self):
        return not all(can_fight(self.campaign, enemy=enemy) for enemy in (False, True))

    def settle(self):
        """Roll what is waiting. A doomed ship goes down."""
        while asked := current(looking_at(self.campaign)):
            reply = "yes" if isinstance(asked[1], Choice) and "yes" in asked[1].options else "roll"
            self.do(Draft.begin(self.campaign, "answer").giving(reply=reply).command())

    def play(self, line):
        self(line)
        self.settle()

    def fight(self, rounds=LONGEST, **sailors):
        """To the end. Captains play every turn but those of the ships named."""
        self.settle()
        while not self.decided and self.campaign.fight.round <= rounds:
            sailors.get(self.turn.name, captain)(self)
            self.settle()


def captain(sea):
    for _, command in play_turn(lambda: sea.campaign, rolls_for_players=True):
        sea.do(command)


def plain_gunner(sea):
    """Turns the shortest way to bear, fires all that she can, and loads. Given time, she loads and fires again."""
    campaign, ship = sea.campaign, sea.turn
    own, there = campaign.chart.at[ship.id], campaign.chart.at[opponents(campaign, ship)[0].id]
    turns = {0: "", -1: "port 45", 1: "starboard 45", -2: "port", 2: "starboard"}
    for eighths, words in turns.items():
        heading = turned(own.heading, eighths)
        bears = in_arc("broadside", evolve(own, heading=heading), there)
        if bears and not (eighths and why_not_turn(campaign, ship, heading)):
            if eighths:
                sea.play(f"turn {words}")
            break
    while actions_left(campaign, ship) and not sea.decided:
        guns = [gun for gun in ship.every(Weapon) if not gun.destroyed]
        fresh = [gun for gun in guns if f"{ship.id}.{gun.name}" not in campaign.fight.fired]
        if any(gun.loaded for gun in fresh) and sea.allows("volley"):
            sea.play("volley")
        elif empty := [gun for gun in fresh + guns if not gun.loaded]:
            sea.play(f"load {empty[0].name}")
        else:
            break
    if not sea.decided:
        sea.play("next")


AT_RANDOM = (
    *("turn port", "turn starboard", "turn port 45", "turn starboard 45", "move", "rush", "about", "ram", "alongside"),
    *("fire", "volley", "load", "aim", "bail", "patch", "furl", "unfurl", "readjust", "anchor drop", "anchor raise"),
    *("cast-off", "take-aim", "full-speed", "evasive", "hard-about", "call-shot", "read-wind"),
)


def random_sailor(sea):
    """Picks among the commands that the rules allow, and does not end her turn while she has an action left."""
    while actions_left(sea.campaign, sea.turn) and not sea.decided:
        if not (line := next(filter(sea.allows, sea.random.sample(AT_RANDOM, len(AT_RANDOM))), None)):
            break
        sea.play(line)
    sea.play("next")


class Duel(NamedTuple):
    wind: str
    winner: str  # captain, opponent, or none
    sea: Sea


def duel(seed, opponent, tactic="gunner"):
    """Two like brigs, 200 to 2,000 ft apart, on any bearing and headings, in any wind."""
    random = Random(f"duel {seed}")
    bearing, wind = random.choice(POINTS), random.choice([*POINTS, "calm"])
    ours, theirs = ("Petrel", "Widow") if seed % 2 else ("Widow", "Petrel")
    sea = Sea(
        seed,
        f"ship add Petrel brig; ship add Widow brig enemy; set {ours}.tactic {tactic};"
        f"place Petrel heading={random.choice(POINTS)};"
        f"place Widow {random.randrange(200, 2001, 5)} {bearing} heading={random.choice(POINTS)};"
        f"wind {'calm' if wind == 'calm' else f'from {wind}'}; fight start",
    )
    sea.fight(**{theirs: opponent})
    lost = sea.named(ours).lost, sea.named(theirs).lost
    toward = bearing if ours == "Petrel" else turned(bearing, 4)
    quarter = "calm" if wind == "calm" else WINDS[(0, 0, 1, 2, 2)[eighths_between(toward, wind)]]
    return Duel(quarter, {(False, True): "captain", (True, False): "opponent"}.get(lost, "none"), sea)


CLASSES = ("brig", "brig", "brig", "skyship", "skiff", "galley", "warship", "keelboat", "airship", "longship")
SEA_ROOM = 150  # feet from a rock, in which any ship can turn
POSTS = ("captain", "pilot", "lookout", "quartermaster", "surgeon", "bard", "cook")


def fleets(seed, rocks=0, foes=0):
    """Up to four a side, of any class and tactic, some with officers, under any of the rules. Foes are of any kind."""
    random = Random(f"fleets {seed}")
    sea = Sea(seed, f"rules {random.choice(['combined'] * 4 + ['voyages', 'broadsides'])}")
    for side in ("", "enemy"):
        for _ in range(random.randint(1, 4)):
            name = f"Ship{len(sea.campaign.ships)}"
            sea(f"ship add {name} {random.choice(CLASSES)} {side}")
            sea(f"set {name}.tactic {random.choice([*TACTICS, 'gunner', 'raider'])}")
            if seed % 5 == 4:
                sea(f"stock shot 3 {name}")
            for post in random.sample(POSTS, random.choice((0, 0, 3))):
                sea(f"crew add {name}{post} ship={name} hp=20")
                if sea.allows(line := f"role {name}{post} {post}"):
                    sea(line)
    for number in range(foes):
        aboard = random.choice(["", "", f"aboard=Ship{random.randrange(len(sea.campaign.ships))}"])
        sea(f"foe {random.choice(creature_keys())} {random.choice((1, 1, 4))} name=Foe{'ABCDEF'[number]} {aboard}")
    sea(f"engage {random.randrange(300, 1500, 5)} {random.choice(POINTS)} wind={random.choice([*POINTS, 'calm'])}")
    for number in range(rocks):
        feet, radius = random.randrange(200, 900, 5), random.choice((20, 40, 80, 200))
        bearing, places = random.choice(POINTS), sea.campaign.chart.at.values()
        rock = shifted(Position(), bearing, feet)
        if all(hypot(rock.x - at.x, rock.y - at.y) >= radius + SEA_ROOM for at in places):
            sea(f"mark Rock{number} rock {feet} {bearing} from=Ship0 radius={radius}")
    return sea


def in_the_way(sea):
    """Each time that a ship was stopped short, and had to be kept off something."""
    return [report.fact for report in sea.reports if isinstance(report.fact, Rolled) and report.fact.step == "piloting"]
