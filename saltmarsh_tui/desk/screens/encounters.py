"""Starting and ending things: a fight, a voyage, a leg; and who is on stage for them."""

from collections import Counter
from functools import partial

from engine.commands.registry import Command
from engine.model.campaign import Actor
from engine.rules.chart.places import flagship
from saltmarsh_tui.desk.commands.playing import deed, do, play
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import MenuMode, ShortMenuMode, under_headings
from saltmarsh_tui.desk.screens import charting, enemies, engaging, preparing
from saltmarsh_tui.desk.screens.members import actor_items
from saltmarsh_tui.desk.screens.planning import plan_voyage
from saltmarsh_tui.desk.screens.verbs import open_command, verb_items
from saltmarsh_tui.desk.screens.wrapping_up import wrap_up
from saltmarsh_tui.desk.shown.taps import Item

# By command, its key. Capitals leave the small letters to the classes of ship.
IN_A_FIGHT = {
    "fight end": "e",
    "prize": "P",
    "stand-down": "S",
    "saved": "V",
    "pump": "U",
    "all-hands": "H",
    "leave": "x",
}
IN_A_LEG = {
    "leg end": "E",
    "obstacle": "O",
    "pilot": "P",
    "detour": "D",
    "mishap": "I",
    "hold": "H",
    "bearings": "B",
    "climb": "C",
    "goto": "G",
    "leg sail": "S",
}
BETWEEN_LEGS = {"leg start": "L", "arrive": "A", "pilot": "P", "bearings": "B", "region": "R"}


def _on_one_of(desk: Desk, key: str, label: str, verb: str, actors: list[Actor]) -> list[Item]:
    """An item that asks whom the command is for; none if it could be for nobody."""
    whom = MenuMode(f"{label.capitalize()}: who?", actor_items(desk, actors, lambda who: do(desk, verb, who=who)))
    return [Item(label, partial(desk.modes.open, whom), key)] if actors else []


def _tied(desk: Desk) -> list[Actor]:
    """In the players' view an enemy's count is a secret, and so is a tie with it."""
    campaign = desk.campaign
    places = [place for place in desk.view.fight.order if place.initiative is not None] if desk.view.fight else []
    counts = Counter(place.initiative for place in places)
    return [campaign.actor(place.id) for place in places if counts[place.initiative] > 1]


def _fight(desk: Desk) -> list[Item]:
    odds = [] if desk.hidden else [Item("the odds", partial(desk.use_hotkey, "forecast"), "O")]
    return [
        Item("wrap up the fight…", partial(wrap_up, desk), "enter"),
        *verb_items(desk, IN_A_FIGHT),
        Item("join, or new initiative", partial(open_command, desk, "join", typed=True), "j"),
        *_on_one_of(desk, "F", "first in a tie", "tie", _tied(desk)),
        *odds,
    ]


def _voyage(desk: Desk) -> list[Item]:
    if not (voyage := desk.campaign.voyage):
        return []
    items = verb_items(desk, IN_A_LEG if voyage.leg else BETWEEN_LEGS)
    if voyage.planned != [leg.length for leg in voyage.legs]:
        items.append(Item("tell the new plan", partial(do, desk, "announce"), "T"))
    return items


def _stage(desk: Desk) -> list[Item]:
    """With one ship and her crew, there is nothing here."""
    campaign = desk.campaign
    away = [actor for actor in campaign.actors if actor.offstage or actor.unseen]
    items = _on_one_of(desk, "W", "bring on", "onstage", away)
    if len(campaign.ships) > 1 or any(person.enemy for person in campaign.people.values()):
        items += _on_one_of(desk, "X", "send off stage", "offstage", list(filter(campaign.on_stage, campaign.actors)))
        items += _on_one_of(desk, "-", "remove for good", "remove", campaign.actors)
    return items if desk.hidden else items + verb_items(desk, {"bury": "Z"})


def _meet(desk: Desk, name: str, adding: Command) -> None:
    """Once there is a chart, whoever is on no deck is put on it. A monster, who is mostly met on deck, is not."""
    if adding.verb == "monster":
        play(desk, adding)
    elif desk.campaign.chart.in_use and flagship(desk.campaign) and not adding.args.get("aboard"):
        engaging.meet_on_the_chart(desk, name, adding)
    else:
        engaging.FightForm(desk, adding, name).begin()


def choose(desk: Desk) -> None:
    campaign = desk.campaign
    starting = [] if campaign.fight else [deed(desk, "start a fight", "enter", "fight start")]
    if not campaign.fight:
        starting.append(Item("set up a fight…", partial(engaging.set_up, desk), "F"))
    starting.append(Item("on the chart…", partial(charting.choose, desk), " "))
    if campaign.chase:
        starting.append(Item("end the chase", partial(do, desk, "chase end"), "e"))
    elif not campaign.fight and any(ship.enemy and not ship.lost for ship in campaign.ships.values()):
        starting.append(Item("start a chase…", partial(charting.choose_chase, desk), ">"))
    if not campaign.fight and not campaign.voyage:
        starting.append(Item("plan a voyage", partial(plan_voyage, desk), "v"))
    unseen = [
        Item("prepare an enemy unseen", partial(enemies.prepare, desk), "N"),
        Item("build an encounter", partial(preparing.choose, desk), "+"),
    ]
    groups = {
        "": starting,
        "spring": preparing.encounter_items(desk, partial(preparing.spring, desk)),
        "the fight": _fight(desk) if campaign.fight else [],
        "the voyage": [] if campaign.fight else _voyage(desk),
        "a new enemy": enemies.items(desk, partial(_meet, desk)),
        "for later": [] if desk.hidden else unseen,
        "the stage": _stage(desk),
    }
    desk.modes.open(ShortMenuMode(desk, "Fights and voyages", under_headings(groups)))
