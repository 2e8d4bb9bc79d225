"""Subcommands for scripts and pipes."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.errors import AgainstRules, NotUnderstood, Refusal
from saltmarsh_tui.cli.common import (
    FILE,
    adding_to,
    encoding_option,
    json_option,
    open_game,
    pass_on_warnings,
    players_option,
    save_argument,
    say,
)

if TYPE_CHECKING:
    from engine.game import Game


def _typed(encoding: str) -> Iterator[str]:
    """Standard input a line at a time, so that another program can hold a conversation with this one."""
    from engine.words import LONGEST_LINE

    stream = click.open_file("-", encoding=encoding, errors="surrogateescape")
    try:
        while line := stream.readline(LONGEST_LINE + 2):
            yield line
            while line and not line.endswith("\n"):  # the rest of a line that was too long
                line = stream.readline(LONGEST_LINE)
    except UnicodeError:
        raise NotUnderstood(f"Standard input is not text in {encoding}.") from None


def _lines(script: Path | None, encoding: str | None) -> Iterator[str]:
    from engine.data.files import checked_encoding, contents, decoded

    if script is None or str(script) == "-":
        if not sys.stdin:
            raise Refusal("Standard input is closed. Name a script to run.")
        return _typed(checked_encoding(encoding or "utf-8-sig"))
    try:
        text, assumed = decoded(contents(script), encoding)
    except NotUnderstood as refusal:
        raise NotUnderstood(f"{script}: {refusal}") from refusal
    if assumed:
        say(f"{script} is taken to be {assumed}. If a name looks wrong, name the right one with --encoding.", err=True)
    return iter(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))


def _attempt(game: "Game", line: str) -> tuple[bool, str]:
    try:
        return True, game.submit(game.read(line)).message
    except AgainstRules as refusal:
        return False, f"Against the rules: {refusal} End the line with “ !” to do it anyway."
    except Refusal as refusal:
        return False, str(refusal)


@click.command()
@save_argument
@click.argument("script", type=FILE, required=False)
@json_option
@click.option("--seed", type=int, help="Roll the same dice as another run with this seed.")
@click.option("--keep-going", is_flag=True, help="Go on after a refused line.")
@encoding_option
def run(
    save: Path, script: Path | None, as_json: bool, seed: int | None, keep_going: bool, encoding: str | None
) -> None:
    """Apply command lines from SCRIPT or standard input, creating SAVE if need be."""
    from engine.views.as_json import as_json as state

    lines = _lines(script, encoding)
    refused = False
    with adding_to(save, seed) as game:
        for number, line in enumerate(lines, 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            ok, message = _attempt(game, line.rstrip("\r\n"))
            pass_on_warnings(game)
            if as_json:
                say(json.dumps({"ok": ok, "message": message, "state": state(game.now.view())}))
            elif ok:
                say(message)
            if not ok:
                say(f"Line {number}: {message}", err=True)
                refused = True
                if not keep_going:
                    break
        if not as_json and (question := game.now.view().question):
            from saltmarsh_tui.terminal.panes.question import question_in_words

            say(f"Waiting: {question_in_words(question)}")
        if refused:
            sys.exit(1)


@click.command()
@save_argument
@click.option("--at", type=int, metavar="ENTRY", help="Show things as they stood after this entry.")
@json_option
@players_option
def show(save: Path, at: int | None, as_json: bool, players: bool) -> None:
    """Print the panes, or the state."""
    from engine.views.as_json import as_json as state

    game = open_game(save)
    position = len(game.history) if at is None else at
    game.history.check_position(position, first=0)
    view = game.moment(position).view(players=players)
    if as_json:
        say(json.dumps(state(view), indent=2))
    else:
        from saltmarsh_tui.terminal.printing import print_table

        print_table(view, game.history, position)
