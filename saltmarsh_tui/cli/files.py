"""Subcommands that bring a file in, or put one right."""

import os
from pathlib import Path

import click

from engine.errors import Refusal
from saltmarsh_tui.cli.common import FILE, open_game, save_argument, say


@click.command("import")
@save_argument
@click.argument("file", type=FILE)
@click.option("--name", help="Which entry to take from a file of many.")
@click.option("--enemy", is_flag=True, help="Bring them in on the other side.")
def import_file(save: Path, file: Path, name: str | None, enemy: bool) -> None:
    """Add ships, people or a region from FILE, creating SAVE if need be."""
    from engine import importers
    from engine.game.files import plan_import

    result = importers.choose(importers.read(file), name).load()
    new = not os.path.lexists(save)
    with open_game(save, write=True) as game:
        try:
            game.commit(plan := plan_import(game, result, file.name, enemy=enemy))
        except Refusal:
            if new and not game.save.lines:
                save.unlink()
            raise
    say(plan.message)


@click.command()
@save_argument
def repair(save: Path) -> None:
    """Restore a damaged save, keeping the damaged file beside it."""
    from engine.game.salvage import salvage

    say("\n".join(salvage(save)))
