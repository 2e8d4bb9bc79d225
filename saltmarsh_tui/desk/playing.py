"""Giving the game a command line, which is where every key and menu ends."""

from functools import partial

from engine.words import quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.display import Hint
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.saving import account_of, commit, plan_line
from saltmarsh_tui.desk.secrets import clear_the_way

UNITS = [Hint("m", "minutes"), Hint("h", "hours"), Hint("d", "days")]
DICE = [Hint("d", "d (dice)")]


def play(desk: Desk, text: str) -> bool:
    """Give the game a line; a correction is previewed first. Returns whether it was accepted there and then."""
    if not clear_the_way(desk, text) or not (plan := plan_line(desk, text)):
        return False
    if plan.previewed:
        apply = Item("make the correction", partial(commit, desk, plan), "enter")
        told = account_of(desk, plan)
        desk.modes.open(PageMode("Before this is changed", paragraphs(told), [apply], insists=True))
        return False
    accepted = commit(desk, plan)
    if accepted and not desk.hidden and len(plan.told) > 1 and text.lower().startswith(("import", "branches")):
        desk.modes.open(PageMode(text.split()[0].title(), paragraphs(plan.told)))
        desk.say("")
    return accepted


def for_shown_ship(desk: Desk, text: str) -> str:
    """Outside a fight, a key acts on the ship in the panes."""
    first = next(iter(desk.campaign.ships), "")
    if desk.viewport.ship and desk.viewport.ship.id != first and not (desk.view.fight and desk.view.fight.turn):
        return f"{text} by={quoted(desk.viewport.ship.name)}"
    return text


def finish(
    desk: Desk,
    stem: str,
    label: str = "",
    *,
    start: str = "",
    joint: str = " ",
    tail: str = "",
    text: bool = False,
    units: bool = False,
) -> None:
    """Ask for the rest of a line: a number, unless it is `text` or a time with `units`."""

    def ask(begun: str) -> None:
        buttons = UNITS if units else DICE
        hints = buttons if desk.touch and not text else []
        desk.modes.open(InputMode(f"{label or stem} ", then, begun, hints, keyboard=text))

    def then(rest: str) -> None:
        beneath = desk.modes.top
        if (
            not play(desk, f"{stem}{joint}{rest} {tail}".strip())
            and not desk.current.objected_to
            and desk.modes.top is beneath
        ):
            ask("")  # a slip of the finger should not lose the target

    ask(start)
