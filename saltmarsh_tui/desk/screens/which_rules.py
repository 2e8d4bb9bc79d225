"""Which rules are played: each point on which the two documents disagree, and whose way it goes."""

from functools import partial

from engine.commands.draft import Resolved
from engine.model.fields import settings
from engine.model.house_rules import PRESETS, TITLES, HouseRules
from saltmarsh_tui.desk.commands.playing import do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import FormMode, MenuMode
from saltmarsh_tui.desk.shown.taps import Item

DOCUMENTS = {TITLES[preset]: HouseRules(**PRESETS[preset]) for preset in ("voyages", "broadsides")}
ABOUT = {
    "combined": "hit points, roles and voyages, with holes and flooding",
    "voyages": "the rules for sailing by water or by sky, alone",
    "broadsides": "Ship Combat and Sailing, the flooding rules, alone",
}
# By setting. Those that the players are likeliest to miss come first.
DIFFERENCES = {
    "ship_count": "ship and pilot act at 30",
    "fragile_helm": "any hit destroys a helm",
    "aiming": "a gunner's Strength save",
    "fragile_masts": "one shot fells a mast",
    "flooding": "holes and flooding",
    "hit_points": "parts have hit points",
    "officers": "roles, legs and crew quality",
    "flight": "flight time",
    "seamanship": "masts, anchor, Rush, About",
    "pilot_with_ship": "the pilot acts with the ship",
    "free_move": "moving costs no action",
    "hands_act_alone": "each hand has an action",
    "crew_reloads": "hands load as they fire",
    "ram_check": "ramming needs a check",
}
IN_WORDS = {"30": "yes", "rolled": "no", "optional": "unless aimed", "required": "no: aims instead", "none": "always"}


class WhichRules(FormMode):
    def fields(self) -> list[Item]:
        desk = self.desk
        presets = [
            Item(TITLES[each], partial(do, desk, "rules", preset=each), each[0], ABOUT[each]) for each in PRESETS
        ]
        choose = partial(desk.modes.open, MenuMode("Set every row as in", presets, listed=True))
        return [Item("start from…", choose, "*", TITLES[desk.campaign.rules.preset]), *map(self._row, DIFFERENCES)]

    def _row(self, name: str) -> Item:
        rules, setting = self.desk.campaign.rules, settings(HouseRules)[name]
        value, word = getattr(rules, name), name.replace("_", "-")
        now = setting.show(value)
        following = setting.options[(setting.options.index(now) + 1) % len(setting.options)]
        agreeing = (f"as in {title}" for title, written in DOCUMENTS.items() if getattr(written, name) == value)
        change = partial(do, self.desk, "set", path=Resolved(["rules", word], f"rules.{word}"), value=following)
        return Item(
            DIFFERENCES[name], change, detail=f"{IN_WORDS.get(now, now)}, {next(agreeing, 'our blend of the two')}"
        )


def show(desk: Desk) -> None:
    WhichRules(desk, "Where the two documents disagree").open()
