"""Giving the game a command line, which is where every key and menu ends."""

from collections.abc import Callable
from functools import partial

from engine.words import quoted
from saltmarsh_tui.desk.ask import Ask
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.menus import Item
from saltmarsh_tui.desk.pages import Page, paragraphs
from saltmarsh_tui.desk.secrets import clear_the_way
from saltmarsh_tui.terminal.panes.controls import Hint

DESK_COMMANDS: dict[str, Callable[[Desk], object]] = {}  # words that open a screen and make no entry
UNITS = [Hint("m", "minutes"), Hint("h", "hours"), Hint("d", "days")]
DICE = [Hint("d", "d (dice)")]


def play(desk: Desk, text: str) -> bool:
    """Give the game a line; a correction is previewed first. Returns whether it was accepted there and then."""
    if place := DESK_COMMANDS.get(text.lower()):
        place(desk)
        return False
    if not clear_the_way(desk, text) or not (plan := desk.plan(text)):
        return False
    if plan.previewed:
        apply = Item("make the correction", partial(desk.commit, plan), "enter")
        told = desk.account_of(plan)
        desk.push(Page("Before this is changed", paragraphs(told), [apply], insists=True))
        return False
    accepted = desk.commit(plan)
    if accepted and not desk.hidden and len(plan.told) > 1 and text.lower().startswith(("import", "branches")):
        desk.push(Page(text.split()[0].title(), paragraphs(plan.told)))
        desk.say("")
    return accepted


def for_shown_ship(desk: Desk, text: str) -> str:
    """Outside a fight, a key acts on the ship in the panes."""
    first = next(iter(desk.campaign.ships), "")
    if desk.ship and desk.ship.id != first and not (desk.view.fight and desk.view.fight.turn):
        return f"{text} by={quoted(desk.ship.name)}"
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
        desk.push(Ask(f"{label or stem} ", then, begun, hints, wants_text=text))

    def then(rest: str) -> None:
        beneath = desk.mode
        if not play(desk, f"{stem}{joint}{rest} {tail}".strip()) and not desk.refused and desk.mode is beneath:
            ask("")  # a slip of the finger should not lose the target

    ask(start)
