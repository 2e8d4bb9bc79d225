"""The subcommand that serves the dashboard to a tablet."""

import sys
from io import StringIO
from pathlib import Path

import click

from saltmarsh_tui.cli.common import FILE, open_game, say

NOT_ENCRYPTED = (
    "The traffic is not encrypted: someone else on this network could read it, links included. Use a network you trust."
)


def _show_code(link: str) -> None:
    import segno

    drawn = StringIO()
    if sys.stdout.encoding.lower().startswith("utf"):
        segno.make_qr(link).terminal(drawn, border=2, compact=True)
        for row in drawn.getvalue().splitlines():  # in colours of its own, since a camera wants dark on light
            click.secho(row, fg="bright_white", bg="black")
    else:  # twice the size, in nothing but spaces and reverse video
        segno.make_qr(link).terminal(drawn, border=2)
        click.echo(drawn.getvalue(), nl=False, color=True)


@click.command()
@click.argument("save", type=FILE, required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8420, show_default=True, help="0 takes any free port.")
@click.option("--lan", is_flag=True, help="Let other devices on this network connect. The traffic is not encrypted.")
@click.option("--new-links", is_flag=True, help="Cancel the links of the last twelve hours, and make new ones.")
def serve(save: Path | None, port: int, lan: bool, new_links: bool) -> None:
    """Serve the dashboard to a browser, with a second link for the players."""
    from saltmarsh_tui.web.access import DM, PLAYERS
    from saltmarsh_tui.web.links import Links
    from saltmarsh_tui.web.network import LOOPBACK, lan_addresses, listen
    from saltmarsh_tui.web.server import Server

    def announce() -> None:
        host, *others = (lan_addresses() if lan else []) or [LOOPBACK]
        for who, label in ((DM, "The DM's link (keep it to yourself)"), (PLAYERS, "The players' link (read-only)")):
            say(f"{label}: {server.access.link(host, who)}")
            if host != LOOPBACK:
                _show_code(server.access.link(host, who))
                say("")
        if others:
            say(f"If the tablet cannot connect, try another of this computer's addresses: {', '.join(others)}.")
        if lan and host == LOOPBACK:
            say("This computer is on no network, so no other device can connect yet.")
        say(NOT_ENCRYPTED if lan else "Only this computer can connect. For a tablet, start again with --lan.")
        say("Press Ctrl+C to stop.")

    with listen(port, lan=lan) as listener:
        links = Links.at(listener.getsockname()[1], new=new_links)
        if save:
            open_game(save, write=True).close()  # so that trouble with it is heard here, and not on the tablet
            links.save, links.folder = str(save.resolve()), str(save.resolve().parent)
        elif not Path(links.save).is_file():  # opening it would begin another in its place
            links.save = ""
        server = Server(links, listener)
        server.serve(announce)
