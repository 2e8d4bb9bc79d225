"""Asking, once, for a player's figure that the program would otherwise make up."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.commands.registry import Command
from engine.errors import Refusal
from engine.model.crew import ABILITIES, ROLLS, Person
from engine.rules.core.questions import Guess
from engine.rules.core.steps import pending
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import do, path_to, play
from saltmarsh_tui.desk.core.desk import Desk


def ask_ac(desk: Desk, person: Person, then: Callable[[], object]) -> None:
    ask_figure(desk, person, "ac", f"What is {person.name}'s AC?", then)


def ask_figure(desk: Desk, person: Person, figure: str, label: str, then: Callable[[], object]) -> None:
    """Any question that waits is put out of sight, lest its answer be typed here."""

    def kept(text: str) -> bool:
        return do(desk, "set", path=path_to(person, figure), value=text or "+0")

    ask_until(desk, label, kept, lambda _: then(), optional=figure in ROLLS, asks=False)


def _first_missing(desk: Desk, command: Command, *, modifiers: bool) -> Guess | None:
    """The command is tried, and thrown away. If it is refused, playing it will say why."""
    campaign = desk.game.campaign
    if not (modifiers or pending(campaign, "attack")):
        return None
    with suppress(Refusal):
        for guess in desk.game.plan(command).guessed:
            if campaign.people[guess.who].pc and (modifiers or guess.figure == "ac"):
                return guess
    return None


def play_informed(desk: Desk, make: Callable[[], Command | None], *, modifiers: bool = False) -> None:
    """Play the command, once the DM has given each AC that it rolls against, and with `modifiers` each that it adds."""
    command = make()
    if not (command and (guess := _first_missing(desk, command, modifiers=modifiers))):
        play(desk, command)
        return
    person, again = desk.game.campaign.people[guess.who], partial(play_informed, desk, make, modifiers=modifiers)
    if guess.figure == "ac":
        ask_ac(desk, person, again)
    else:
        roll = ROLLS[guess.figure]
        what = f"{ABILITIES[roll.ability]} {'save' if roll.test == 'save' else f'({roll.label})'}"
        desk.say(f"Nobody has given {person.name}'s {what}, which a leg may need. It is asked once, and kept.")
        label = f"{person.name}'s {what} modifier ({desk.name_of('enter')} for +0):"
        ask_figure(desk, person, guess.figure, label, again)
