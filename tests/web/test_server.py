"""The server, as a plain client and the DM's terminal see it."""

import asyncio
import os
import re
import signal
import socket
import subprocess
import time
from functools import partial
from types import SimpleNamespace

import psutil
import pytest
from aiohttp import ClientSession, CookieJar, WSServerHandshakeError

from engine.game import Game
from saltmarsh_tui.preferences import remember
from saltmarsh_tui.web.network import lan_addresses
from saltmarsh_tui.web.server import ASSETS
from saltmarsh_tui.web.tabs import TAKEN_OVER
from tests.table import Table
from tests.web.served import (
    Served,
    command,
    demo_save,
    dm_socket,
    entries,
    hear,
    players_socket,
    players_token,
    type_in,
    until,
    visit,
)


@pytest.fixture
def launched(save):
    with Served(save) as served:
        yield served


def listening_on(served):
    return {each.laddr.ip for each in psutil.Process(served.process.pid).net_connections() if each.status == "LISTEN"}


def refusal(*args):
    done = subprocess.run(command(*args), capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    return done.stderr


def test_no_token_a_wrong_one_or_a_foreign_origin_gets_403_and_no_token_is_logged(launched):
    tokens = launched.dm_token, visit(launched, partial(players_token, launched))
    tries = [("", None), ("?token=", None), ("?token=é", None), (f"?token={launched.dm_token[:-1]}", None)]
    tries += [
        (f"?token={t}", origin) for t in tokens for origin in ("http://other.example", "null", "http://127.0.0.1")
    ]

    async def errand(client):
        for query, origin in tries:
            for path in ("/", "/static/dm.js", "/file", "/nowhere"):
                assert (await client.get(path + query, headers={"Origin": origin} if origin else {})).status == 403
            with pytest.raises(WSServerHandshakeError, match="403"):
                await client.ws_connect(f"/ws{query}", origin=origin)
        assert (await client.get(launched.players, headers={"Origin": "http://other.example"})).status == 403
        assert (await client.get(f"/?token={launched.code}")).status == 403  # guesses there would not be counted
        for token in tokens:
            assert (await client.get(f"/?token={token}", headers={"Origin": launched.root})).status == 200
            assert (await client.get(f"/static/..%2Fserver.py?token={token}")).status == 404

    visit(launched, errand)
    with socket.create_connection(("127.0.0.1", launched.port)) as garbled:
        garbled.sendall(f"GET /?token={launched.dm_token} \x01 HTTP/9\r\n\r\n".encode())
        assert b" 400 " in garbled.recv(100)
    assert tokens[0] != tokens[1]
    assert listening_on(launched) == {"127.0.0.1"}
    assert not launched.children
    assert launched.stop() == ""


def test_every_file_of_the_pages_is_sent_as_what_it_is(served):
    async def errand(client):
        answers = [await client.get(f"/static/{name}?token={served.dm_token}") for name in ASSETS]
        return {(answer.url.suffix, answer.content_type) for answer in answers}

    assert visit(served, errand) == {(".css", "text/css"), (".js", "text/javascript")}


def test_the_players_link_never_writes_nor_shows_the_dashboard_even_beside_the_dms_cookie(served, save):
    before = save.read_bytes()

    async def errand(_):
        async with ClientSession(served.root, cookie_jar=CookieJar(unsafe=True)) as client:
            await client.get(served.players)
            assert "dm.js" not in await (await client.get("/")).text()
            assert "dm.js" in await (await client.get(served.dm)).text()
            assert "dm.js" not in await (await client.get(served.players)).text()
            assert (await client.get("/?token=wrong")).status == 403
            player = await players_socket(served, client)
            await type_in(player, ":damage Gannet 50\n")
            await player.send_json(["ping", "over"])
            assert "dock" not in await hear(player, "over")
            for method in ("GET", "POST"):
                assert (
                    await client.request(method, f"/file?token={await players_token(served, client)}")
                ).status == 403
            await hear(await client.ws_connect("/ws"), "Components")  # by the cookie alone

    visit(served, errand)
    assert save.read_bytes() == before


def test_secrets_are_in_no_byte_that_a_player_receives(serve, tmp_path):
    with Table(save := tmp_path / "mutiny.jsonl") as table:
        table("ship add Petrel brig; crew add Bran pc; role Bran quartermaster; voyage 9; leg start")
        table("note the cook is a doppelganger; ship add Widow brig enemy; set Widow.hull.max 987")
        table("set Widow.hull.hp 876; crew add Rusk ship=Widow hp=765")

    async def errand(client):
        player = await players_socket(served, client)
        heard = await hear(player, "Petrel")
        dm = await dm_socket(served, client)
        await type_in(dm, ":goto navigation-day\n:dc 27\n=-33\n:note a kraken follows\n:damage Widow 21\n")
        await type_in(dm, ":damage Petrel 37\n")
        heard += await hear(player, "263/300")
        page = await client.get(served.players)
        return heard + await page.text() + repr([each for each in page.raw_headers if each[0] != b"Set-Cookie"])

    with serve(save) as served:
        heard = visit(served, errand)
    written = save.read_text("utf-8")
    words = re.sub(
        r"<svg.*?</svg>|token=.\w+|127\.0\.0\.1:\d+|Content-Length', b'\d+", "", heard
    )  # figures that are no one's
    for secret in ("doppelganger", "kraken", "987", "876", "855", "765", "-33"):
        assert secret in written
        assert secret not in (words if secret[-1].isdigit() else heard.lower())
    assert "DC" not in heard
    assert "mutiny" not in heard
    assert served.dm_token not in heard


def test_twenty_watchers_follow_the_dm_to_another_campaign(serve, home):
    async def errand(client):
        players = [await players_socket(served, client) for _ in range(20)]
        await asyncio.gather(*(hear(player, "not yet ready") for player in players))
        dm = await client.ws_connect(f"/ws?token={served.dm_token}")
        await hear(dm, "Welcome aboard")
        await type_in(dm, "dCo")
        assert "elsewhere" not in await hear(dm, "played 2")  # it is out of reach
        await asyncio.gather(*(hear(player, "Gannet") for player in players))
        await type_in(dm, "\bCnTern\nb")
        await asyncio.gather(*(hear(player, "Tern") for player in players))

    remember("played", str(demo_save(home.parent / "elsewhere.jsonl")))
    with serve() as served:
        visit(served, errand)


def test_a_tab_that_slept_through_a_takeover_is_not_let_back(served, save):
    async def errand(client):
        await (await dm_socket(served, client, "&tab=first")).close()
        second = await dm_socket(served, client, "&tab=second")
        first = await client.ws_connect(f"/ws?token={served.dm_token}&tab=first&again=1")
        assert (await first.receive()).data == TAKEN_OVER
        for nonsense in ("{", "7", "[]", '["key", 5]', '["tap", {"screen": "wide"}]', "[" * 9999):
            await second.send_str(nonsense)
        await type_in(second, ":import ../elsewhere.csv\n")
        await hear(second, "From a browser")

    visit(served, errand)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_stopping_the_server_frees_the_save(launched, save, name):
    async def errand(client):
        dm = await dm_socket(launched, client)
        await type_in(dm, "p")
        until(lambda: entries(save) == before + 1)
        launched.process.send_signal(ending)
        until(lambda: launched.process.poll() is not None)

    before, ending = entries(save), signal.Signals[name]
    visit(launched, errand)
    Game.open(save).close()
    assert launched.stop() == ""
    assert launched.process.returncode == (-ending if ending == signal.SIGKILL else 0)


def test_until_the_dms_link_is_opened_a_terminal_can_play_with_the_players_watching(served, save):
    async def errand(client):
        player = await players_socket(served, client)
        with Table(save) as table:
            table("say Land ho")
        assert "Land ho" in await hear(player, "Land ho")

    visit(served, errand)


def test_after_ten_wrong_codes_even_the_right_one_is_refused_but_not_to_those_already_in(served):
    async def errand(client):
        async def status(path):
            return (await client.get(path)).status

        token = await players_token(served, client)
        assert await status(f"/{served.code.upper()}") == 200
        assert await status(f"/{served.code}/") == 200
        assert {await status(path) for path in ["/000000", "/favicon.ico"] * 20} == {403}  # one guess, and no guess
        assert [await status(f"/00000{n}") for n in range(1, 11)] == [403] * 9 + [429]
        assert [await status(path) for path in (served.players, f"/?token={token}", served.dm)] == [429, 200, 200]

    assert len(served.code) == 6
    visit(served, errand)


@pytest.mark.parametrize(("hours", "kept"), [(11.9, True), (12.1, False)])
def test_links_and_the_game_are_kept_for_twelve_hours(serve, served, home, hours, kept):
    async def errand(client):
        return await (await client.get(again.players)).text()

    served.stop()
    (record,) = home.glob("links/*")
    if os.name == "posix":
        assert record.parent.stat().st_mode & 0o077 == 0
    os.utime(record, (then := time.time() - hours * 3600, then))
    with serve() as again:
        assert (again.dm == served.dm, again.code == served.code, "Gannet" in visit(again, errand)) == (kept,) * 3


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
