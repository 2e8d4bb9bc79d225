"""Starting and ending things: a fight, a voyage, a leg."""

from functools import partial
from itertools import count

from engine.words import folded, quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.guide import guide
from saltmarsh_tui.desk.modes.command_line import CommandLineMode
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.playing import play
from saltmarsh_tui.desk.screens.new_ship import ship_classes
from saltmarsh_tui.desk.screens.planning import plan_voyage

# Key, label and command. Capitals leave the small letters to the classes of ship.
IN_A_FIGHT = (
    ("e", "end the fight", "fight end"),
    ("x", "someone leaves", "leave"),
    ("P", "take a prize", "prize"),
    ("S", "stand down", "stand-down"),
    ("H", "all hands", "all-hands"),
    ("V", "she is saved", "saved"),
    ("U", "pump her dry", "pump"),
)
IN_A_LEG = (
    ("E", "close the leg", "leg end"),
    ("G", "go to a step", "goto"),
    ("O", "an obstacle", "obstacle"),
    ("H", "hold position", "hold"),
    ("P", "piloting check", "pilot"),
    ("D", "a detour", "detour"),
    ("C", "climb the rigging", "climb"),
    ("B", "find bearings", "bearings"),
    ("I", "a mishap, or ice", "mishap"),
    ("S", "sail part of it", "leg sail"),
)
BETWEEN_LEGS = (
    ("L", "start the next leg", "leg start"),
    ("A", "arrive", "arrive"),
    ("P", "piloting check", "pilot"),
    ("B", "find bearings", "bearings"),
    ("R", "another region", "region"),
)


def _new_enemy(desk: Desk, kind: str) -> None:
    taken = {folded(actor.name) for actor in desk.campaign.actors}
    names = (f"Stranger{number}" if number > 1 else "Stranger" for number in count(1))
    spare = next(name for name in names if folded(name) not in taken)

    def named(name: str) -> None:
        if play(desk, f"ship add {quoted(name or spare)} {quoted(kind)} enemy") and not desk.campaign.fight:
            play(desk, "fight start")

    desk.modes.open(InputMode(f"Her name (Enter for {spare}): ", named, keyboard=False, optional=True))


def _new_monster(desk: Desk, text: str = "", figures: tuple[str, ...] = ("hp", "ac")) -> None:
    def answered(word: str) -> None:
        _new_monster(desk, f"{text} {figures[0]}={word}" if word else text, figures[1:])

    if not text:
        desk.modes.open(InputMode("The monster's name: ", lambda name: _new_monster(desk, f"monster {quoted(name)}")))
    elif figures:
        desk.modes.open(
            InputMode(f"Its {figures[0].upper()} (Enter for none): ", answered, keyboard=False, optional=True)
        )
    else:
        play(desk, text)


def _commands(desk: Desk, rows: tuple[tuple[str, str, str], ...], heading: str) -> list[Item]:
    return [Item(label, partial(guide, desk, verb), key, heading=heading) for key, label, verb in rows]


def choose(desk: Desk) -> None:
    campaign, voyage = desk.campaign, desk.campaign.voyage
    if campaign.fight:
        joining = CommandLineMode(desk, "join ", keyboard=False)
        items = _commands(desk, IN_A_FIGHT, "the fight")
        items.append(Item("join, or new count", partial(desk.modes.open, joining), "j", heading="the fight"))
    else:
        items = [Item("start a fight", partial(play, desk, "fight start"), "enter")]
        if voyage:
            items += _commands(desk, IN_A_LEG if voyage.leg else BETWEEN_LEGS, "the voyage")
        else:
            items.append(Item("plan a voyage", partial(plan_voyage, desk), "v"))
    items += [Item(kind, partial(_new_enemy, desk, kind), heading="a new enemy") for kind in ship_classes()]
    items.append(Item("monster", partial(_new_monster, desk), "M", heading="a new enemy"))
    desk.modes.open(MenuMode("Fights and voyages", items))
