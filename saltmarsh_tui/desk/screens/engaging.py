"""Setting up a fight on the chart, or a chase. Nothing is written until the last choice is made.

In both, `adding` is the command that brings in a new enemy.
"""

from collections.abc import Callable
from functools import partial

from engine.commands.registry import Command
from engine.errors import Refusal
from engine.model.campaign import Actor
from engine.model.chart import MILE, POINT_NAMES, Position
from engine.model.ship import Ship
from engine.rules.chart.chases import sight
from engine.rules.chart.geometry import turned
from engine.rules.chart.places import flagship
from engine.rules.combat.turns import still_about
from engine.rules.core.groups import roll_call
from engine.words import listed, quoted
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import do, do_after
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.compass import PlaceMenuMode
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens.placing import USUAL_RANGE
from saltmarsh_tui.desk.screens.sailing import wind_items
from saltmarsh_tui.desk.shown.buttons import MILES
from saltmarsh_tui.desk.shown.taps import Item

SWIMMING_RANGE = 100
EIGHTHS_OFF_THE_BOW = {"ahead": 0, "unfavourable": -2, "favourable": 4}


def _ours(desk: Desk) -> Ship:
    if not (ship := flagship(desk.campaign)):
        raise Refusal("The party has no ship to measure from.")
    return ship


def _brought_by(desk: Desk, adding: Command | None) -> Actor | None:
    after = desk.game.plan(adding).leads_to if adding else None
    return next((who for who in after.campaign.actors if not desk.game.campaign.has(who.id)), None) if after else None


def ask_who_else(desk: Desk, then: Callable[[], object]) -> None:
    """Before a fight with someone new: enemies who are still in sight from an earlier one join it only if told to."""
    campaign = desk.campaign
    if not (earlier := still_about(campaign)):
        then()
        return

    def leave_out() -> None:
        if do(desk, "offstage", who=earlier):
            then()

    names = listed(roll_call(campaign, earlier))
    items = [Item("no", leave_out, "enter"), Item("yes", then, "y")]
    title = f"{'Are' if earlier[1:] else 'Is'} {names} in this fight too? Whoever is not goes off stage"
    desk.modes.open(MenuMode(title, items, lambda key: desk.press("enter") if key == "n" else None))


def meet_on_the_chart(desk: Desk, enemy: str, adding: Command) -> None:
    ask_who_else(desk, partial(ask_where, desk, enemy, adding))


def ask_where(desk: Desk, enemy: str, adding: Command | None = None) -> None:
    """Enter puts the enemy on the beam, and keeps the wind that the party's ship has."""
    chart, ours = desk.campaign.chart, _ours(desk)
    at = chart.at.get(ours.id, Position())

    def engage(feet: str, point: str, wind: str | None) -> None:
        played = do_after(desk, adding, "engage", feet=feet, point=point, wind=wind, lead=_brought_by(desk, adding))
        if not played and not desk.current.objected_to:
            ask_where(desk, enemy, adding)

    def ask_wind(feet: str, point: str) -> None:
        then = partial(engage, feet, point)
        if chart.wind:
            then(None)
            return
        wind = turned(at.heading, EIGHTHS_OFF_THE_BOW[ours.wind]) if ours.wind in EIGHTHS_OFF_THE_BOW else "calm"
        usual = Item(f"{POINT_NAMES.get(wind, wind)}, as now", partial(then, wind), "enter")
        title = f"Where is the wind from? {ours.name} heads {POINT_NAMES[at.heading]}"
        desk.modes.open(MenuMode(title, [*wind_items(then, at.heading), usual]))

    usual_range = SWIMMING_RANGE if adding and adding.verb == "foe" else USUAL_RANGE
    title = f"Where is {enemy}, from {ours.name}?"
    desk.modes.open(PlaceMenuMode(title, at, ask_wind, feet=usual_range, usual=turned(at.heading, 2)))


def ask_who_runs(desk: Desk, enemy: str, adding: Command | None = None) -> None:
    ours, usual = _ours(desk).name, min(MILE, sight(desk.campaign) * 3 // 4)

    def ask_gap(pursuer: str, quarry: str) -> None:
        def chase(gap: str) -> bool:
            ships = {"pursuer": quoted(pursuer), "quarry": quoted(quarry)}
            return bool(do_after(desk, adding, "chase", distance=gap or usual, **ships) or desk.current.objected_to)

        label = f"The gap, as 900 or 1.5mi ({desk.name_of('enter')} for {usual:,} ft):"
        ask_until(desk, label, chase, buttons=MILES, optional=True)

    items = [
        Item(f"{enemy} chases {ours}", partial(ask_gap, enemy, ours), "enter"),
        Item(f"{ours} chases {enemy}", partial(ask_gap, ours, enemy), "c"),
    ]
    desk.modes.open(MenuMode("Who chases whom?", items))
