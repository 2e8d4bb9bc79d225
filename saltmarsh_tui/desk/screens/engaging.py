"""Setting up a fight, or a chase. Nothing is written until the last choice is made.

In both, `adding` is the command that brings in a new enemy.
"""

from collections.abc import Callable
from functools import partial

from engine.commands.arguments import spell_name
from engine.commands.registry import Command
from engine.errors import Refusal
from engine.game import Plan
from engine.model.campaign import Actor
from engine.model.chart import MILE, POINT_NAMES, Position
from engine.model.ship import Ship
from engine.rules.chart.chases import sight
from engine.rules.chart.geometry import turned
from engine.rules.chart.places import flagship, placeable
from engine.rules.combat.opening import still_about
from engine.rules.core.groups import roll_call
from engine.words import listed, quoted
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import do_after
from saltmarsh_tui.desk.commands.scenes import SceneForm
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.compass import PlaceMenuMode
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens.enemies import items as new_enemies
from saltmarsh_tui.desk.screens.placing import USUAL_RANGE
from saltmarsh_tui.desk.screens.sailing import wind_items
from saltmarsh_tui.desk.shown.buttons import MILES
from saltmarsh_tui.desk.shown.taps import Item

IN, OUT = "in the fight", "out of it, and goes off stage"
SWIMMING_RANGE = 100
EIGHTHS_OFF_THE_BOW = {"ahead": 0, "unfavourable": -2, "favourable": 4}


def _ours(desk: Desk) -> Ship:
    if not (ship := flagship(desk.campaign)):
        raise Refusal("The party has no ship to measure from.")
    return ship


def _brought_by(desk: Desk, adding: Command | None) -> Actor | None:
    after = desk.game.plan(adding).leads_to if adding else None
    return next((who for who in after.campaign.actors if not desk.game.campaign.has(who.id)), None) if after else None


class FightForm(SceneForm):
    """Who is in it, where, and who is surprised. In a fight that has begun, it only brings in and places."""

    def __init__(self, desk: Desk, adding: Command | None = None, enemy: str = "the enemy") -> None:
        title, doing = ("Join the fight", "join") if desk.campaign.fight else ("Start a fight", "start the fight")
        super().__init__(desk, title, doing)
        self.adding, self.enemy, self.newcomer = adding, enemy, _brought_by(desk, adding)
        self.earlier = still_about(self.campaign)
        self.place: tuple[str, str] | None = None  # feet, and a point

    def lay_out(self) -> None:
        fighting = self.campaign.fight
        if not fighting:
            self._who()
        if self.adding:
            self.give(self.adding)
        if ours := flagship(self.campaign):
            self._where(ours)
        side = "nobody" if fighting else self.choice("surprised", "nobody", "the enemy", "the party", key="s")
        surprised = None if side == "nobody" else side.removeprefix("the ")
        if self.place:
            lead = spell_name(self.newcomer) if self.newcomer else None
            feet, point = self.place
            self.do("engage", feet=feet, point=point, wind=self.chosen.get("wind"), lead=lead, surprised=surprised)
        elif not fighting:
            self.do("fight start", surprised=surprised)

    def _who(self) -> None:
        """Those left from an earlier fight are out, unless there is nobody else to fight."""
        campaign = self.campaign
        enemies = [who for who in placeable(campaign) if who.enemy and campaign.on_stage(who)]
        others = self.adding or any(who not in self.earlier for who in enemies)
        groups: dict[str, list[Actor]] = {}
        for who in enemies:
            groups.setdefault(campaign.fellows(who)[0].id, []).append(who)
        if not (groups or self.adding):
            kinds = MenuMode("A new enemy", [each for each in new_enemies(self.desk, self._add) if each.key != "M"])
            self.row("the enemy", "none yet: add one", partial(self.desk.modes.open, kinds), "e")
        for number, group in enumerate(groups.values(), 1):
            fates = (OUT, IN) if others and group[0] in self.earlier else (IN, OUT)
            if self.choice(listed(roll_call(campaign, group)), *fates, key=digit_key(number)) == OUT:
                self.do("offstage", who=group)

    def _add(self, enemy: str, adding: Command) -> None:
        self.adding, self.enemy, self.newcomer = adding, enemy, _brought_by(self.desk, adding)
        self._work_out()

    def _where(self, ours: Ship) -> None:
        chart = self.campaign.chart
        where = self.chosen.get("where") or ("as on the chart" if chart.in_use else "no chart")
        self.row("where", where, partial(self.ask_place, ours), "p")
        if self.place:
            wind = self.chosen.get("wind") or chart.wind
            self.row("wind", POINT_NAMES.get(wind, wind), partial(self.ask_wind, ours), "w")

    def preview(self, plan: Plan) -> list[str]:
        """What the dice would show is not told beforehand."""
        if self.desk.hidden or not plan.leads_to:
            return []
        after = plan.leads_to.campaign
        enemies = [who for who in placeable(after) if who.enemy and after.on_stage(who)]
        return [f"The party fights {listed(roll_call(after, enemies))}." if enemies else "No enemy is in it."]

    def _at(self, ours: Ship) -> Position:
        return self.campaign.chart.at.get(ours.id, Position())

    def _wind_now(self, ours: Ship) -> str:
        eighths = EIGHTHS_OFF_THE_BOW.get(ours.wind)
        return "calm" if eighths is None else turned(self._at(ours).heading, eighths)

    def ask_place(self, ours: Ship, then: Callable[[], object] = lambda: None) -> None:
        """Enter puts the enemy on the beam."""

        def placed(feet: str, point: str) -> None:
            self.place = feet, point
            if not self.campaign.chart.wind:
                self.chosen.setdefault("wind", self._wind_now(ours))
            self.choose("where", f"{feet}{' ft' * feet.isdigit()} {POINT_NAMES[point]} of {ours.name}")
            then()

        def unplaced() -> None:
            self.place = None
            self.choose("where", "")

        at, title = self._at(ours), f"Where is {self.enemy}, from {ours.name}?"
        feet = SWIMMING_RANGE if self.adding and self.adding.verb == "foe" else USUAL_RANGE
        nowhere = [Item("no place", unplaced, "-")] if self.place and self in self.desk.modes else []
        self.desk.modes.open(PlaceMenuMode(title, at, placed, feet=feet, usual=turned(at.heading, 2), more=nowhere))

    def ask_wind(self, ours: Ship, then: Callable[[], object] = lambda: None) -> None:
        def blows(wind: str) -> None:
            self.choose("wind", wind)
            then()

        heading, wind = self._at(ours).heading, self._wind_now(ours)
        usual = Item(f"{POINT_NAMES.get(wind, wind)}, as now", partial(blows, wind), "enter")
        title = f"Where is the wind from? {ours.name} heads {POINT_NAMES[heading]}"
        self.desk.modes.open(MenuMode(title, [*wind_items(blows, heading), usual]))

    def begin(self) -> bool:
        """At once, unless a newcomer would be met with an earlier enemy still about. Returns whether it could."""
        if not (self.adding and self.earlier):
            return self.take_unseen()
        self.open()
        return True


def set_up(desk: Desk) -> None:
    FightForm(desk).open()


def meet_on_the_chart(desk: Desk, enemy: str, adding: Command | None = None) -> None:
    """The place and the wind are asked for first, and a slip in them is asked for again."""
    form, ours = FightForm(desk, adding, enemy), _ours(desk)

    def begin() -> None:
        if not form.begin():
            meet_on_the_chart(desk, enemy, adding)

    form.ask_place(ours, begin if desk.campaign.chart.wind else partial(form.ask_wind, ours, begin))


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
