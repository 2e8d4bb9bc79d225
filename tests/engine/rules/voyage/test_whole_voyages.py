from importlib.resources import files
from random import Random

import pytest

from engine.errors import AgainstRules, NotUnderstood
from engine.model.crew import ROLES
from engine.rules.dm.paths import Slot, follow
from tests.engine.rules.voyage.sailing import DAY, HOUR, SKYSHIP, asking, post
from tests.table import Table

SCRIPT = [line for line in (files("saves") / "voyage.txt").read_text("utf-8").splitlines() if line and line[0] != "#"]

# Before each leg after the first: the clock, hours of flight, days, legs, tier, quality and Brannoc's exhaustion.
BETWEEN_LEGS = [
    (3 * DAY + 7 * HOUR, 50, 9, 3, "long", 4, 0),
    (6 * DAY + 7 * HOUR, 32, 9, 3, "long", 3, 0),
    (9 * DAY + 7 * HOUR, 14, 12, 5, "far", 3, 1),
    (12 * DAY + 11 * HOUR, 72, 21, 8, "remote", 3, 0),
    (15 * DAY + 11 * HOUR, 54, 21, 8, "remote", 3, 0),
    (18 * DAY + 23 * HOUR, 24, 21, 8, "remote", 3, 0),
    (20 * DAY + 23 * HOUR, 12, 21, 8, "remote", 3, 0),
]
# Each leg's day check: its DC, what the program adds, and the mode.
DAY_CHECKS = [
    (14, 4, "advantage"),
    (20, -2, "advantage"),
    (19, 1, "flat"),
    (18, 0, "disadvantage"),
    (20, 5, "advantage"),
    (14, 2, "advantage"),
    (14, 0, "flat"),
]


@pytest.mark.parametrize("reopened", [False, True])
def test_the_sample_voyage(table, reopened):
    between, checks = [], []
    for line in SCRIPT:
        state = table.state
        gannet, voyage, question = state["ships"].get("Gannet"), state["voyage"], state["question"]
        if line == "leg start":
            plan = voyage["days"], voyage["legs"], voyage["tier"]
            tired = state["people"]["Brannoc"]["exhaustion"]
            between.append((state["minutes"], gannet["flight_minutes"] / HOUR, *plan, gannet["quality"], tired))
        elif line == "wait 4h glide":
            assert (state["minutes"], gannet["flight_minutes"]) == (11 * DAY + 7 * HOUR, 2 * HOUR)
            assert (voyage["leg_minutes"][4:], voyage["strayed"]) == ([3 * DAY] * 2 + [2 * DAY] * 2, "south-east")
        elif line.isdigit() and question["step"] == "navigation-day":
            checks.append((question["dc"], question["adds"], question["mode"]))
        table(line)
        if reopened:
            table.reopen()
    assert (between[1:], checks) == (BETWEEN_LEGS, DAY_CHECKS)
    gannet = table.ship("Gannet")
    assert (table.state["minutes"], table.state["voyage"], table.question) == (22 * DAY + 23 * HOUR, None, None)
    assert (gannet["flight_minutes"], gannet["quality"], gannet["bill_gp"], gannet["status"]) == (0, 3, 100, "landed")
    assert table.hp("Gannet", "sails") == 83


def random_voyage(random):
    yield f"ship add Tern {random.choice(['brig', 'skyship', 'skiff', 'rowboat', 'airship', 'galley'])}"
    yield from ["ship add Wisp skiff"] * (random.random() < 0.2)
    yield f"set Tern.hull.hp {random.choice([10, 50])}"
    yield f"set rules.exhaustion {random.choice([2014, 2024])}"
    yield from (f"crew add {name} navigation=+{random.randint(6, 14)} hp=20" for name in "ABC")
    for role in ROLES:
        holder = random.choice(["A", "B", "C", "hands", "nobody"])
        yield f"role {holder} {role} {random.choice(['day', 'night', 'both'])} !"
    options = ["route=landmarks", "route=uncharted", "hazardous=10", "charts", "powered", "surroundings=rich"]
    options.append(f"region={random.choice(['coast', 'open-ocean', 'high-sky'])}")
    yield f"voyage {random.randint(1, 9)} {' '.join(random.sample(options, 2))}"


def sail_to_the_end(table):
    """Accept every suggestion. Returns the question on which the voyage ends."""
    for _ in range(2000):
        question = table.game.now.view().question
        if question and question.step in ("arrive", "fall", "sink"):
            return question.step
        table("next" if not question else "yes" if question.step == "death" else "roll")
    return None


@pytest.mark.parametrize("seed", range(10))
def test_accepting_every_suggestion_ends_any_voyage(tmp_path, seed):
    with Table(tmp_path / "game.jsonl", seed) as table:
        table(*random_voyage(Random(seed)))
        assert sail_to_the_end(table)


def test_no_figure_set_by_hand_breaks_a_leg(table):
    table(SKYSHIP, post("Brannoc", "quartermaster", "both"), "voyage 6; leg start")
    paths = [
        (".".join([*owner, name]), slot)
        for owner in (["voyage"], ["voyage", "leg1"], ["leg"])
        for name, slot in follow(table.game.campaign, owner).items()
        if isinstance(slot, Slot)
    ]
    accepted = 0
    for path, slot in paths:
        for value in slot.setting.options[-1:] or ("0", "1", "365", "90m", "300d"):
            try:
                table(f"set {path} {value}")
            except (NotUnderstood, AgainstRules):
                continue
            accepted += 1
            table("goto navigation-day; =2; leg end")
            assert asking(table) in ("lost-length", "fall")
            assert table.view(players=True).voyage
            table("roll" if asking(table) == "lost-length" else "no", "undo;" * 5)
    assert accepted > len(paths)
