"""Subcommands that open the dashboard."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from saltmarsh_tui.cli.common import save_argument

if TYPE_CHECKING:
    from saltmarsh_tui.keys.desk import Desk


def _launch(begin: Callable[["Desk"], object]) -> None:
    from saltmarsh_tui.app import Dashboard
    from saltmarsh_tui.keys.desk import Desk
    from saltmarsh_tui.preferences import Preferences

    with Desk(Preferences.load()) as desk:
        begin(desk)
        Dashboard(desk).run()


def resume() -> None:
    from saltmarsh_tui.screens import start

    _launch(start.resume)


@click.command()
def demo() -> None:
    """Play a fresh copy of the sample campaign, in mid-fight."""
    from saltmarsh_tui.screens import start

    _launch(start.demo)


@click.command()
@save_argument
def play(save: Path) -> None:
    """Open the dashboard on SAVE, creating it if need be."""
    from saltmarsh_tui.screens import start

    _launch(lambda desk: start.play(desk, save))


@click.command()
@save_argument
def replay(save: Path) -> None:
    """Step through a log, read-only."""
    from saltmarsh_tui.screens import start

    _launch(lambda desk: start.replay(desk, save))


@click.command()
@save_argument
def watch(save: Path) -> None:
    """Show the players' view of a game in progress."""
    from saltmarsh_tui.screens import start

    _launch(lambda desk: start.watch(desk, save))
