"""Random actions, played on a chart and on the same chart turned or mirrored."""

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
OTHER_SIDE = {"port": "starboard", "starboard": "port"}


def script(seed):
    """Each line as its words. Everyone starts close, so that they meet."""
    random = Random(seed)

    def point():
        return random.choice(POINTS)

    lines = [f"ship add {name} {kind}" for name, kind in SHIPS.items()]
    lines += ["fight start Petrel=20 Widow=15 Gannet=10 Midge=5", f"place Petrel heading= {point()}"]
    for name in [*SHIPS][1:] * 2:
        low = f"altitude={random.choice([0, 15, 30])}" if name in ("Gannet", "Midge") else ""
        lines.append(f"place {name} {random.randrange(40, 140)} {point()} heading= {point()} {low}")
    lines += [f"mark Tooth rock {random.randrange(90, 160)} {point()}", f"wind from {point()}"]
    for _ in range(45):
        side, other = random.choice(list(OTHER_SIDE)), random.choice(list(SHIPS))
        choices = [
            *([f"turn {side}"], [f"turn {side} 45"], [f"move {random.randrange(1, 40)}"], ["next"], ["next"]),
            *([f"ram {other}", "yes", "0", "0"], [f"alongside {other}", random.choice(["yes", "no"]), "cast-off"]),
            *([f"altitude {random.choice([0, 15, 30])}"], [f"fire {other}", "1"], [f"wind from {point()}"]),
        ]
        lines += random.choice(choices)
    return [line.split() for line in lines]


def play(lines, change=lambda word: word):
    """After each line, the campaign, and whether the line was accepted."""
    campaign = Campaign()
    for number, words in enumerate(lines, 1):
        line = " ".join(map(change, words)).replace("= ", "=")
        scene = Scene(from_plain(to_plain(campaign), Campaign), Cup("1"), number)
        try:
            decide(scene, resolve(line, campaign))
            campaign = scene.campaign
        except Refusal:
            pass
        yield campaign, campaign is scene.campaign


def turned(word):
    return POINTS[(POINTS.index(word) + 2) % 8] if word in POINTS else word


def mirrored(word):
    return POINTS[-POINTS.index(word)] if word in POINTS else OTHER_SIDE.get(word, word)


@pytest.mark.parametrize("seed", range(8))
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


@pytest.mark.parametrize("seed", range(12))
def test_no_legal_move_leaves_two_hulls_overlapping(seed):
    covered = {}
    for campaign, _ in play(script(seed)):
        afloat = [(id, at) for id, at in campaign.chart.at.items() if not campaign.ships[id].lost]
        covered |= {(id, at): inside(campaign.ships[id], at) for id, at in afloat if (id, at) not in covered}
        for one, other in combinations(afloat, 2):
            assert abs(one[1].altitude - other[1].altitude) > 20 or not covered[one] & covered[other]
