"""The server, as a plain client and the DM's terminal see it."""

import asyncio
import re
import signal
import socket
import subprocess
from types import SimpleNamespace

import psutil
import pytest
from aiohttp import ClientSession, CookieJar, WSServerHandshakeError

from engine.game import Game
from saltmarsh_tui.preferences import remember
from saltmarsh_tui.web.network import lan_addresses
from saltmarsh_tui.web.tabs import TAKEN_OVER
from tests.table import Table
from tests.web.served import Served, command, demo_save, dm_socket, entries, hear, type_in, until, visit


def listening_on(served):
    return {each.laddr.ip for each in psutil.Process(served.process.pid).net_connections() if each.status == "LISTEN"}


def refusal(*args):
    done = subprocess.run(command(*args), capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    return done.stderr


def test_no_token_a_wrong_one_or_a_foreign_origin_gets_403_and_no_token_is_logged(served):
    tokens = served.dm_token, served.players_token
    tries = [("", None), ("?token=", None), ("?token=é", None), (f"?token={served.dm_token[:-1]}", None)]
    tries += [
        (f"?token={t}", origin) for t in tokens for origin in ("http://other.example", "null", "http://127.0.0.1")
    ]

    async def errand(client):
        for query, origin in tries:
            for path in ("/", "/static/tablet.js", "/nowhere"):
                assert (await client.get(path + query, headers={"Origin": origin} if origin else {})).status == 403
            with pytest.raises(WSServerHandshakeError, match="403"):
                await client.ws_connect(f"/ws{query}", origin=origin)
        for token in tokens:
            assert (await client.get(f"/?token={token}", headers={"Origin": served.root})).status == 200
            assert (await client.get(f"/static/..%2Fserver.py?token={token}")).status == 404

    visit(served, errand)
    with socket.create_connection(("127.0.0.1", served.port)) as garbled:
        garbled.sendall(f"GET /?token={served.dm_token} \x01 HTTP/9\r\n\r\n".encode())
        assert b" 400 " in garbled.recv(100)
    assert served.dm_token != served.players_token
    assert listening_on(served) == {"127.0.0.1"}
    assert not served.children
    assert served.stop() == ""


def test_the_players_link_never_writes_nor_shows_the_dashboard_even_beside_the_dms_cookie(served, save):
    before = save.read_bytes()

    async def errand(_):
        async with ClientSession(served.root, cookie_jar=CookieJar(unsafe=True)) as client:
            await client.get(served.players)
            assert "tablet.js" not in await (await client.get("/")).text()
            assert "tablet.js" in await (await client.get(served.dm)).text()
            assert "tablet.js" not in await (await client.get(served.players)).text()
            assert (await client.get("/?token=wrong")).status == 403
            player = await client.ws_connect(f"/ws?token={served.players_token}")
            await type_in(player, ":damage Gannet 50\r")
            await player.send_json(["ping", "over"])
            assert "\x1b" not in await hear(player, "over")
            assert not served.children
            await hear(await client.ws_connect("/ws"), "Components")  # by the cookie alone

    visit(served, errand)
    assert save.read_bytes() == before


def test_secrets_are_in_no_byte_that_a_player_receives(tmp_path):
    with Table(save := tmp_path / "mutiny.jsonl") as table:
        table("ship add Petrel brig; crew add Bran pc; role Bran quartermaster; voyage 9; leg start")
        table("note the cook is a doppelganger; ship add Widow brig enemy; set Widow.hull.max 987")
        table("set Widow.hull.hp 876; crew add Rusk ship=Widow hp=765")

    async def errand(client):
        player = await client.ws_connect(f"/ws?token={served.players_token}")
        heard = await hear(player, "Petrel")
        dm = await dm_socket(served, client)
        await type_in(dm, ":goto navigation-day\r:dc 27\r=-33\r:note a kraken follows\r:damage Widow 21\r")
        await type_in(dm, ":damage Petrel 37\r")
        heard += await hear(player, "263 / 300")
        page = await client.get(served.players)
        return heard + await page.text() + repr([each for each in page.raw_headers if each[0] != b"Set-Cookie"])

    with Served(save) as served:
        heard = visit(served, errand)
    written = save.read_text()
    words = re.sub(r"<svg.*?</svg>|127\.0\.0\.1:\d+|Content-Length', b'\d+", "", heard)  # figures that are no one's
    for secret in ("doppelganger", "kraken", "987", "876", "855", "765", "-33"):
        assert secret in written
        assert secret not in (words if secret[-1].isdigit() else heard.lower())
    assert "DC" not in heard
    assert "mutiny" not in heard
    assert served.dm_token not in heard


def test_twenty_watchers_follow_the_dm_to_another_campaign_with_no_process_of_their_own(home):
    async def errand(client):
        players = [await client.ws_connect(f"/ws?token={served.players_token}") for _ in range(20)]
        await asyncio.gather(*(hear(player, "not yet ready") for player in players))
        assert not served.children
        dm = await client.ws_connect(f"/ws?token={served.dm_token}")
        await hear(dm, "Welcome aboard")
        await type_in(dm, "dCo")
        assert "elsewhere" not in await hear(dm, "played 2")  # it is out of reach
        await asyncio.gather(*(hear(player, "Gannet") for player in players))
        await type_in(dm, "\x7fCnTern\rb")
        await asyncio.gather(*(hear(player, "Tern") for player in players))

        (dashboard,) = served.children
        dashboard.kill()
        async for _ in dm:
            pass
        await hear(await client.ws_connect(f"/ws?token={served.dm_token}&again=1"), "Tern")

    remember("played", str(demo_save(home.parent / "elsewhere.jsonl")))
    with Served() as served:
        visit(served, errand)


def test_a_tab_that_slept_through_a_takeover_is_not_let_back(served, save):
    async def errand(client):
        await (await dm_socket(served, client, "&tab=first")).close()
        second = await dm_socket(served, client, "&tab=second")
        first = await client.ws_connect(f"/ws?token={served.dm_token}&tab=first&again=1")
        assert (await first.receive()).data == TAKEN_OVER
        for nonsense in ("{", "7", "[]", '["stdin", 5]', '["resize", {"width": "wide", "height": -1}]', "[" * 9999):
            await second.send_str(nonsense)
        await type_in(second, ":import ../elsewhere.csv\r")
        await hear(second, "From a browser")
        assert len(served.children) == 1

    visit(served, errand)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_the_server_leaves_no_process_and_frees_the_save(served, save, ending):
    def gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    async def errand(client):
        dm = await dm_socket(served, client)
        await type_in(dm, "p")
        until(lambda: entries(save) == before + 1)
        (dashboard,) = served.children
        assert str(save) in dashboard.cmdline()  # whole, so it met no shell
        served.process.send_signal(ending)
        until(lambda: served.process.poll() is not None and gone(dashboard))

    before = entries(save)
    visit(served, errand)
    Game.open(save).close()
    assert served.stop() == ""
    assert served.process.returncode == (-ending if ending == signal.SIGKILL else 0)


def test_a_port_in_use_a_save_in_use_and_a_file_that_is_no_save_are_each_named(save, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal(tmp_path / "new.jsonl", "--port", port)
    assert not (tmp_path / "new.jsonl").exists()
    with Game.open(save):
        assert save.name in refusal(save, "--port", 0)
    (list_ := tmp_path / "list.txt").write_text("rope\nrum\n")
    assert "not a Saltmarsh save" in refusal(list_, "--port", 0)


def test_on_the_lan_it_says_that_traffic_is_not_encrypted(save):
    async def errand(client):
        return (await client.get(served.players)).status

    with Served(save, "--lan") as served:
        assert "not encrypted" in served.greeting
        assert ("█" in served.greeting) == bool(lan_addresses())
        assert listening_on(served) == {"0.0.0.0"}
        assert visit(served, errand) == 200


def test_a_home_networks_address_is_offered_first(monkeypatch):
    cards = {"lo": "127.0.0.1", "bare": "169.254.3.3", "docker": "172.17.0.1", "off": "192.168.9.9"}
    cards |= {"vpn": "10.8.0.2", "wifi": "192.168.1.20"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "off") for name in cards})
    assert lan_addresses() == ["192.168.1.20", "10.8.0.2", "172.17.0.1", "169.254.3.3"]
