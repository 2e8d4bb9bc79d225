"""Subcommands that bring a file in, or put one right."""

from pathlib import Path

import click

from saltmarsh_tui.cli.common import FILE, adding_to, encoding_option, save_argument, say


@click.command("import")
@save_argument
@click.argument("file", type=FILE)
@click.option("--name", help="Which entry to take from a file of many.")
@click.option("--enemy", is_flag=True, help="Bring them in on the other side.")
@click.option("--update", is_flag=True, help="Take the new figures of people who are in the campaign already.")
@encoding_option
def import_file(save: Path, file: Path, name: str | None, enemy: bool, update: bool, encoding: str | None) -> None:
    """Add ships, people, creatures, a region, an encounter, a calendar or rules from FILE, creating SAVE if need be."""
    from engine import importers
    from engine.game.importing import plan_import

    result = importers.choose(importers.read(file, encoding), name).load()
    with adding_to(save) as game:
        game.commit(plan := plan_import(game, result, file.name, enemy=enemy, update=update))
    say(plan.message)


@click.command()
@save_argument
def repair(save: Path) -> None:
    """Restore a damaged save, keeping the damaged file beside it."""
    from engine.game.salvage import salvage

    say("\n".join(salvage(save)))
