"""Subcommands that open the dashboard."""

import gc
import sys
from pathlib import Path

import click

from engine.errors import Refusal
from saltmarsh_tui.cli.common import save_argument


def _launch(way_in: str, *args: Path) -> None:
    gc.disable()  # nothing made while starting is garbage, and looking for some costs a tenth of the launch
    from saltmarsh_tui.app import Dashboard
    from saltmarsh_tui.keys.desk import Desk
    from saltmarsh_tui.preferences import Preferences
    from saltmarsh_tui.screens import start

    with Desk(Preferences.load()) as desk:
        getattr(start, way_in)(desk, *args)
        if not sys.stdin.isatty():
            raise Refusal("The dashboard needs a terminal. For scripts, use: saltmarsh run")
        gc.freeze()
        gc.enable()
        Dashboard(desk).run()


def resume() -> None:
    _launch("resume")


@click.command()
def demo() -> None:
    """Play a fresh copy of the sample campaign, in mid-fight."""
    _launch("demo")


@click.command()
@save_argument
def play(save: Path) -> None:
    """Open the dashboard on SAVE, creating it if need be."""
    _launch("play", save)


@click.command()
@save_argument
def replay(save: Path) -> None:
    """Step through a log, read-only."""
    _launch("replay", save)


@click.command()
@save_argument
def watch(save: Path) -> None:
    """Show the players' view of a game in progress."""
    _launch("watch", save)
