"""The subcommand that writes the captain's log."""

from pathlib import Path

import click

from engine.words import capital
from saltmarsh_tui.cli.common import FILE, open_game, players_option, save_argument, say


@click.command()
@save_argument
@click.argument("out", type=FILE)
@players_option
@click.option("--title", help="What to call the log. Without it, the name of SAVE.")
def export(save: Path, out: Path, players: bool, title: str | None) -> None:
    """Write the captain's log to OUT, as .md or .html."""
    from saltmarsh_tui.export import write_log

    write_log(open_game(save).history, out, title=title or capital(save.stem), players=players)
    if players:
        say(f"Wrote {out}, without the DM's secrets.")
    else:
        say(f"Wrote {out}, secrets included. For the group, add --players.")
