"""Beginning a command from a menu or the palette, and listing it in a menu."""

from collections.abc import Callable
from functools import partial

from engine.commands.registry import verb_named
from engine.errors import Refusal
from engine.model.campaign import Actor
from engine.model.ship import Ship
from saltmarsh_tui.desk.commands.acting import acting_ship, turn_is_unseen
from saltmarsh_tui.desk.commands.command_line import CommandLineMode
from saltmarsh_tui.desk.commands.form import CommandForm, guide, takes_many
from saltmarsh_tui.desk.commands.playing import begin
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.screens import conditions, saving, screen, targets
from saltmarsh_tui.desk.shown.taps import Item

# Commands that have a better way in than being asked for word by word.
OWN_SCREENS: dict[str, Callable[[Desk], object]] = {
    "lift": conditions.lift,
    "effect": conditions.choose_who,
    "save": saving.choose_who,
    "attack": screen("players_turn:attack"),
    "cast": screen("players_turn:cast"),
    **dict.fromkeys(("overboard", "rescue"), screen("water:choose")),
}
# And those that a keyboard does better to type.
FOR_A_FINGER = {
    "set": screen("editor:choose"),
    "import": screen("importing:choose"),
    "blast": targets.blast,
    **dict.fromkeys(("amend", "strike", "insert"), screen("corrections:pick")),
}
AT_ANOTHER_SHIP = ("ram", "alongside")


def open_command(desk: Desk, verb: str, *, typed: bool = False) -> None:
    """With all its options: on a form for a finger, and for a keyboard on the command line if it has many."""
    params = verb_named(desk.campaign, verb).params
    optional = [param for param in params if not param.required and param.form != "unseen"]
    choices = [param for param in optional if param.shown != "[SHIP]"]
    if own := OWN_SCREENS.get(verb) or (FOR_A_FINGER.get(verb) if desk.pointing else None):
        own(desk)
    elif desk.pointing and (choices or any(map(takes_many, params))):
        CommandForm(desk, verb).ask(review=True)
    elif typed or len(optional) > 1 or any(param.form != "word" for param in optional) or verb == "set":
        desk.modes.open(CommandLineMode(desk, f"{verb} "))
    else:
        guide(desk, verb, choose=1 if any(param.type.default for param in choices) else 0)


def _needs_more_words(desk: Desk, verb: str, by: Actor | None) -> bool:
    try:
        begin(desk, desk.campaign, verb, by).command()
    except Refusal:
        return True
    return False


def take(desk: Desk, verb: str, by: Actor | None = None) -> None:
    """With its defaults if it has them all, and otherwise by asking."""
    if verb in OWN_SCREENS:
        OWN_SCREENS[verb](desk)
    elif verb == "turn" and desk.campaign.chart.in_use:
        desk.use_hotkey("steer")
    elif settled := _goes_without_asking(desk, verb, by):
        guide(desk, verb, by, 0, **settled)
    else:
        guide(desk, verb, by, choose=1 if _needs_more_words(desk, verb, by) else 0)


def _goes_without_asking(desk: Desk, verb: str, by: Actor | None) -> dict[str, Ship]:
    """The other ship, if there is only one."""
    if verb not in AT_ANOTHER_SHIP:
        return {}
    ours = (by and desk.campaign.ship_of(by)) or acting_ship(desk)
    others = [ship for ship in desk.campaign.ships.values() if not (ship.lost or ship.offstage or ship is ours)]
    return {"ship": others[0]} if len(others) == 1 else {}


def verb_items(desk: Desk, keys: dict[str, str], by: Actor | None = None, *, explained: bool = False) -> list[Item]:
    """By verb, its key. On a turn that the players cannot see into, all are listed, so that the menu tells nothing."""
    campaign, doable = desk.campaign, desk.viewport.doable

    def item(name: str) -> Item:
        verb = (draft := begin(desk, campaign, name, by).giving(**_goes_without_asking(desk, name, by))).verb
        now = turn_is_unseen(desk) or bool(verb.when(draft.context) if name in OWN_SCREENS else doable.allows(draft))
        detail = verb.gist.removeprefix(f"{verb.label}. ") if explained else ""
        return Item(verb.label, partial(take, desk, name, by), keys[name], detail, now=now)

    return list(map(item, keys))
