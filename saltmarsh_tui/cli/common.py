"""What the subcommands share."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.words import printable

if TYPE_CHECKING:
    from engine.game import Game

FILE = click.Path(path_type=Path)
save_argument = click.argument("save", type=FILE)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
encoding_option = click.option("--encoding", metavar="NAME", help="The text's encoding, such as cp1250.")
players_option = click.option("--players", is_flag=True, help="Leave out the DM's secrets.")


@contextmanager
def starting() -> Iterator[None]:
    """Nothing made while starting is garbage, and looking for some costs a tenth of the launch."""
    gc.disable()
    try:
        yield
        gc.freeze()
        gc.set_threshold(20_000)  # at the usual 700, it looks many times in each key press
    finally:
        gc.enable()


def say(text: str, *, err: bool = False) -> None:
    click.echo("\n".join(map(printable, text.split("\n"))), err=err)


def pass_on_warnings(game: "Game") -> None:
    for warning in game.warnings():
        say(warning, err=True)


def open_game(save: Path, *, write: bool = False, seed: int | None = None) -> "Game":
    from engine.game import Game

    game = Game.open(save, write=write, seed=seed)
    pass_on_warnings(game)
    return game


@contextmanager
def adding_to(save: Path, seed: int | None = None) -> Iterator["Game"]:
    """If the block fails before it has added anything to a new save, there is no save."""
    from engine.log.housekeeping import discard_if_unplayed

    new = not os.path.lexists(save)
    try:
        with open_game(save, write=True, seed=seed) as game:
            yield game
    except BaseException:
        if new:
            discard_if_unplayed(save)
        raise
