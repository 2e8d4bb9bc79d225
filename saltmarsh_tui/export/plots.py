"""Where everyone was on the chart as a round began, or as a blow fell."""

from typing import NamedTuple

from engine.events import Report
from engine.events.facts import Collided, Damaged, Fact, Holed, RoundBegan
from engine.log.history import History
from engine.model.campaign import Campaign
from engine.rules.chart.places import flagship, hidden, lies, nearest_enemy
from engine.views.known import as_known

PLOTTED = (RoundBegan, Damaged, Holed, Collided)


class Plot(NamedTuple):
    facts: list[Fact]
    places: dict[str, tuple[int, int]]  # by name
    range: Report | None = None  # as a round begins


def _range(campaign: Campaign) -> Report | None:
    if not (ship := flagship(campaign)) or not (enemy := nearest_enemy(campaign, ship)):
        return None
    at = campaign.chart.at
    text = f"From {ship.name}, {enemy.name} lies {lies(at[ship.id], at[enemy.id])}."
    return Report("deed", text, "" if hidden(campaign, enemy) else text)


def plot_at(history: History, position: int, heard: list[Report], *, players: bool) -> Plot:
    """A campaign is slow to read, so it is read only for a fact that is plotted."""
    if not (facts := [each.fact for each in heard if each.fact and type(each.fact) in PLOTTED]):
        return Plot([], {})
    campaign = as_known(history.campaign(position)) if players else history.campaign(position)
    places = {campaign.actor(id).name: (at.x, at.y) for id, at in campaign.chart.at.items()}
    return Plot(facts, places, _range(campaign) if RoundBegan in map(type, facts) else None)
