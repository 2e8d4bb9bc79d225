"""Planning a voyage: the days, and then a plan that one key accepts and each other key changes."""

from functools import partial

from engine.commands.draft import Draft
from engine.data import catalogue
from engine.model.region import SURROUNDINGS
from engine.work import finish
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import drafted, planning
from saltmarsh_tui.desk.commands.scenes import SceneForm
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.shown.buttons import IN_MILES

ROUTES = {
    "charted": "charted, no landmarks: DC 14",
    "landmarks": "charted, with landmarks: DC 10",
    "uncharted": "uncharted: DC 18",
}
NONE = "none"
SAILS, STAYS = "sails in company", "stays in port"


class VoyagePlan(SceneForm):
    def __init__(self, desk: Desk, days: str) -> None:
        super().__init__(desk, f"Plan {desk.shown.name}'s voyage", "set sail")
        self.ship, self.days = desk.shown, days

    def lay_out(self) -> None:
        self._company()
        days = self.entry(
            "days, or miles", _how_far(self.desk), partial(self._read, "days"), self.days, "d", [IN_MILES]
        )
        values: dict[str, object] = {
            "from": self._typed("from", "from", "From where?", "f", self.campaign.berth, words=True),
            "to": self._typed("to", "to", "To where?", "t", words=True),
            "route": self.one_of("route", ROUTES, "charted", "r"),
            "region": self.one_of("region", (*catalogue.region_names(), NONE), NONE, "g").removesuffix(NONE),
            "surroundings": self.one_of("surroundings", SURROUNDINGS, "the region's, or plain", "s"),
            "hazardous": self._typed("hazardous", "hazardous, at DC", "Navigation DC (18 is usual):", "z"),
            "hazard-days": self._typed("hazard-days", "hazardous days", "Which days? (3-5)", "y"),
            "charts": self._switch("good charts", "c"),
            "familiar": self._switch("sailed before", "b"),
            "powered": self.ship.sky and self._switch("on crystals alone", "p"),
        }
        given = {name: value for name, value in values.items() if value}
        self.do("voyage", overruled=False, by=None, days=days or self.days, ship=self.ship, **given)

    def _company(self) -> None:
        ships = self.campaign.ships.values()
        others = [ship for ship in ships if ship.id != self.ship.id and ship.enemy == self.ship.enemy and not ship.lost]
        for number, ship in enumerate(others, 1):
            now, instead = (STAYS, SAILS) if ship.offstage else (SAILS, STAYS)
            if self.choice(ship.name, now, instead, key=digit_key(number)) == instead:
                self.do("onstage" if ship.offstage else "offstage", who=[ship])

    def _read(self, name: str, text: str) -> None:
        Draft.begin(self.campaign, "voyage").giving(**{name: text})

    def _typed(self, name: str, label: str, question: str, key: str, usual: str = "", *, words: bool = False) -> str:
        return self.entry(label, question, partial(self._read, name), usual or NONE, key, words=words)

    def _switch(self, label: str, key: str) -> bool:
        return self.choice(label, "no", "yes", key=key) == "yes"


def _how_far(desk: Desk) -> str:
    return "How many days, or miles?" if desk.touch else "How many days? (or 300mi)"


def plan_voyage(desk: Desk) -> None:
    def understood(days: str) -> bool:
        """An objection is for the page to show."""
        command = drafted(desk, "voyage", None, ship=desk.shown, days=days)
        return bool(command and finish(planning(desk, command.overruling())))

    ask_until(desk, _how_far(desk), understood, lambda days: VoyagePlan(desk, days).open(), buttons=[IN_MILES])
