"""Random actions, played on a chart and on the same chart turned or mirrored."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from engine.dice import Cup
from engine.errors import Refusal
from engine.model.campaign import Campaign
from engine.model.chart import POINTS
from engine.model.plain import from_plain, to_plain
from engine.rules.core.scene import Scene
from engine.rules.deciding import decide, resolve

SHIPS = {"Petrel": "brig", "Widow": "brig enemy", "Gannet": "skyship", "Midge": "skiff enemy"}
SEEDS = range(6)
OTHER_SIDE = {"port": "starboard", "starboard": "port"}


def after(campaign, number, line):
    """The next state, or None if the line is refused."""
    scene = Scene(from_plain(to_plain(campaign), Campaign), Cup("1"), number)
    try:
        decide(scene, resolve(line.replace("= ", "="), campaign))
    except Refusal:
        return None
    return scene.campaign


def tries(random, campaign):
    """Lines for one deed, of which the first that is legal is played. A ship that can ram mostly does."""
    if campaign.steps:
        return [random.choice(["=25", "=25", "=0"])]
    side, others = random.choice(list(OTHER_SIDE)), random.sample(list(SHIPS), len(SHIPS))
    wind, height = random.choice(POINTS), random.choice([0, 15, 30])
    deeds = [
        *([f"turn {side}"], [f"turn {side} 45"], [f"move {random.randrange(1, 40)}"], [], [], [f"wind from {wind}"]),
        *([f"{verb} {other}" for other in others] for verb in ("ram", "ram", "alongside", "fire")),
        [f"altitude {height}"],
    ]
    return ["cast-off", *random.choice(deeds), "next"]


@cache
def script(seed):
    """Each line that was tried. Everyone starts close, so that they meet."""
    random = Random(seed)

    def point():
        return random.choice(POINTS)

    opening = ["set rules.flooding no", "set rules.hit-points no"]  # so that nobody is lost
    opening += [f"ship add {name} {kind}" for name, kind in SHIPS.items()]
    opening += ["fight start Petrel=20 Widow=15 Gannet=10 Midge=5", f"place Petrel heading= {point()}"]
    for name in [*SHIPS][1:] * 2:
        low = f"altitude={random.choice([0, 15, 30])}" if name in ("Gannet", "Midge") else ""
        opening.append(f"place {name} {random.randrange(50, 110)} {point()} {low}")
    opening += [f"mark Tooth rock {random.randrange(90, 160)} {point()}", f"wind from {point()}"]
    campaign, lines = Campaign(), []
    for deed in range(len(opening) + 40):
        for line in opening[deed : deed + 1] or tries(random, campaign):
            lines.append(line)
            if then := after(campaign, len(lines), line):
                campaign = then
                break
    return lines


def play(lines, change=lambda word: word):
    """After each line, the campaign, and whether the line was accepted."""
    campaign = Campaign()
    for number, line in enumerate(lines, 1):
        then = after(campaign, number, " ".join(map(change, line.split())))
        yield (campaign := then or campaign), bool(then)


def turned(word):
    return POINTS[(POINTS.index(word) + 2) % 8] if word in POINTS else word


def mirrored(word):
    return POINTS[-POINTS.index(word)] if word in POINTS else OTHER_SIDE.get(word, word)


def test_the_actions_have_every_kind_of_deed():
    lines = [zip(script(seed), play(script(seed)), strict=True) for seed in SEEDS]
    done = {line.split()[0] for each in lines for line, (_, accepted) in each if accepted}
    assert done >= {"ram", "alongside", "turn", "move", "altitude", "fire", "cast-off"}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("change", "moved"), [(turned, lambda x, y: (y, -x)), (mirrored, lambda x, y: (-x, y))])
def test_turning_or_mirroring_the_chart_changes_no_outcome(seed, change, moved):
    lines = script(seed)
    for (one, accepted), (other, also) in zip(play(lines), play(lines, change), strict=True):
        assert (accepted, one.ships, one.steps, one.fight) == (also, other.ships, other.steps, other.fight)
        assert [(*moved(at.x, at.y), at.altitude, change(at.heading)) for at in one.chart.at.values()] == [
            (at.x, at.y, at.altitude, at.heading) for at in other.chart.at.values()
        ]


def inside(ship, at):
    """The whole feet that her hull covers, worked out without the chart's own geometry."""
    bow = 1j * complex(0.5**0.5, -(0.5**0.5)) ** POINTS.index(at.heading)
    spots = (complex(x, y) for x in range(-52, 53) for y in range(-52, 53))
    along, across = ship.length / 2 - 0.01, ship.beam / 2 - 0.01
    return {
        spot + complex(at.x, at.y)
        for spot in spots
        if abs((spot / bow).real) < along and abs((spot / bow).imag) < across
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_no_legal_move_leaves_two_hulls_overlapping(seed):
    covered = {}
    for campaign, _ in play(script(seed)):
        afloat = [(id, at) for id, at in campaign.chart.at.items() if not campaign.ships[id].lost]
        covered |= {(id, at): inside(campaign.ships[id], at) for id, at in afloat if (id, at) not in covered}
        for one, other in combinations(afloat, 2):
            assert abs(one[1].altitude - other[1].altitude) > 20 or not covered[one] & covered[other]
