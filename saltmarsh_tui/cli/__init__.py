"""The `saltmarsh` command. Subcommands import what they need when they run, so that starting stays quick."""

import sys
from contextlib import suppress
from typing import Any

import click

from engine.errors import Refusal
from saltmarsh_tui import __version__
from saltmarsh_tui.cli import dashboard, export, files, forecast, scripts, serve, streams
from saltmarsh_tui.cli.common import say


class Saltmarsh(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        streams.accept_any_text()
        try:
            if not sys.stdout:
                raise Refusal("Standard output is closed.")
            return super().main(*args, **kwargs)
        except Refusal as refusal:
            message = str(refusal)
        except OSError as error:
            message = "" if streams.reader_left(error) else f"Reading or writing failed: {error.strerror or error}."
        with suppress(OSError):
            if message:
                say(message, err=True)
        streams.drop_unwritten_output()
        sys.exit(1)


@click.group(cls=Saltmarsh, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="saltmarsh")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Run fifth-edition ship voyages and ship combat at the table.

    With no command, resume the last campaign, or show the start screen.
    """
    if ctx.invoked_subcommand is None:
        dashboard.resume()


for _command in (
    dashboard.demo,
    dashboard.play,
    dashboard.replay,
    dashboard.watch,
    serve.serve,
    scripts.run,
    scripts.show,
    export.export,
    forecast.forecast,
    files.import_file,
    files.repair,
):
    main.add_command(_command)
