"""The subcommand that writes the captain's log."""

from pathlib import Path

import click

from engine.errors import Refusal
from engine.work import finish
from saltmarsh_tui.cli.common import FILE, open_game, save_argument, say


@click.command()
@save_argument
@click.argument("out", type=FILE)
@click.option("--players", is_flag=True, help="Leave out the DM's secrets, as is done unless --secrets is given.")
@click.option("--secrets", is_flag=True, help="Write the DM's copy, secrets included.")
@click.option(
    "--force", is_flag=True, help="Replace OUT even if it is not an earlier export. A save is never replaced."
)
@click.option("--title", help="What to call the log. Without it, the name of the party's ship.")
def export(save: Path, out: Path, players: bool, secrets: bool, force: bool, title: str | None) -> None:
    """Write the captain's log to OUT, as .md or .html."""
    from saltmarsh_tui.export.log import write_log
    from saltmarsh_tui.shelf import title_of

    if players and secrets:
        raise Refusal("Give --players or --secrets, not both.")
    game = open_game(save)
    finish(write_log(game.history, out, title=title or title_of(game.campaign, save), players=not secrets, force=force))
    say(f"Wrote {out}, secrets included." if secrets else f"Wrote {out}, without the DM's secrets.")
