"""The `saltmarsh` command. Subcommands import what they need when they run, so that starting stays quick."""

import sys
from typing import Any

import click

from engine.errors import Refusal
from saltmarsh_tui import __version__
from saltmarsh_tui.cli import dashboard, export, files, forecast, scripts, serve
from saltmarsh_tui.cli.common import say


class Saltmarsh(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            say(str(refusal), err=True)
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
