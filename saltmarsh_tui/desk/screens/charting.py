"""All that is set up on the chart: a fight, a chase, places and marks."""

from functools import partial

from engine.model.ship import Ship
from engine.rules.chart.places import placeable
from engine.words import listed
from saltmarsh_tui.desk.commands.playing import do, drafted
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode, under_headings
from saltmarsh_tui.desk.screens import enemies, engaging, placing
from saltmarsh_tui.desk.shown.taps import Item

MOST_NAMED = 2


def _fight(desk: Desk) -> list[Item]:
    """With the enemies that are on stage."""
    campaign = desk.campaign
    present = [who for who in placeable(campaign) if who.enemy and campaign.on_stage(who)]
    if not (unplaced := [who.name for who in present if who.id not in campaign.chart.at]):
        start = Item("start the fight", partial(do, desk, "fight start"), "enter")
        return [start] if present and not campaign.fight else []
    named = "the enemy" if unplaced[MOST_NAMED:] else listed(unplaced)
    label = f"put {named} on the chart" if campaign.fight else f"fight {named}"
    return [Item(label, partial(engaging.meet_on_the_chart, desk, "the enemy" if unplaced[1:] else named), "enter")]


def choose_chase(desk: Desk) -> None:
    def with_her(ship: Ship) -> None:
        engaging.ask_who_runs(desk, ship.name, drafted(desk, "onstage", who=ship) if ship.offstage else None)

    foes = [ship for ship in desk.campaign.ships.values() if ship.enemy and not ship.lost]
    groups = {
        "": [Item(ship.name, partial(with_her, ship), digit_key(number)) for number, ship in enumerate(foes, 1)],
        "a new enemy": enemies.ship_items(desk, partial(engaging.ask_who_runs, desk)),
    }
    desk.modes.open(MenuMode("A chase with whom?", under_headings(groups)))


def choose(desk: Desk) -> None:
    campaign = desk.campaign
    chase = [] if campaign.fight or campaign.chase else [Item("start a chase", partial(choose_chase, desk), "C")]
    groups = {
        "": _fight(desk) + chase,
        "a new enemy": enemies.items(desk, partial(engaging.meet_on_the_chart, desk), decks=False),
        "the chart": placing.items(desk),
    }
    desk.modes.open(MenuMode("On the chart", under_headings(groups)))
