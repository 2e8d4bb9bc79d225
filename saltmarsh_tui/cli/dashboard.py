"""Subcommands that open the dashboard."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.errors import Refusal
from saltmarsh_tui.cli.common import save_argument, starting

if TYPE_CHECKING:
    from saltmarsh_tui.desk.controller import Controller


def _need_terminal() -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):  # Textual draws on standard error
        raise Refusal("The dashboard needs a terminal. For scripts, use: saltmarsh run")


@contextmanager
def _launching() -> Iterator["Controller"]:
    """Gives a desk to put something on, and then runs the dashboard. Import the screens inside the block."""
    with ExitStack() as opened:
        with starting():
            from saltmarsh_tui.desk.controller import Controller
            from saltmarsh_tui.preferences import Preferences
            from saltmarsh_tui.terminal.app import Dashboard

            yield (desk := opened.enter_context(Controller(Preferences.load())))
            _need_terminal()
        Dashboard(desk).run()


def resume() -> None:
    with _launching() as desk:
        from saltmarsh_tui.desk.screens import start

        start.resume(desk)


@click.command()
def demo() -> None:
    """Play a fresh copy of the sample campaign, in mid-fight."""
    _need_terminal()  # before a save is made
    with _launching() as desk:
        from saltmarsh_tui.desk.screens import start

        start.demo(desk)


@click.command()
@save_argument
def play(save: Path) -> None:
    """Open the dashboard on SAVE, creating it if need be."""
    if not os.path.lexists(save):
        _need_terminal()
    with _launching() as desk:
        from saltmarsh_tui.desk.screens import start

        start.play(desk, save)


@click.command()
@save_argument
def replay(save: Path) -> None:
    """Step through a log, read-only."""
    with _launching() as desk:
        from saltmarsh_tui.desk.screens import start

        start.replay(desk, save)


@click.command()
@save_argument
def watch(save: Path) -> None:
    """Show the players' view of a game in progress."""
    with _launching() as desk:
        from saltmarsh_tui.desk.screens import start

        start.watch(desk, save)
