"""The real program, on a real pseudo-terminal."""

import json
import shutil
import subprocess
from base64 import b64encode

import pytest

from tests.remake import HOLED
from tests.terminal import SALTMARSH, Terminal

KEYS = "f13\x7f7\r\rda22\rb :note [/] fuq 海\r a\x7fwsuekkx\ru:say done\r"


@pytest.fixture
def playing(tmp_path):
    return [*SALTMARSH, "play", shutil.copy(HOLED, tmp_path)]


def entries(path):
    records = [json.loads(line) for line in path.read_bytes().splitlines()[1:]]
    return [{name: value for name, value in each.items() if name not in ("time", "crc", "prev")} for each in records]


def test_a_burst_of_keys_gives_the_same_save_as_slow_typing(demo, tmp_path):
    saves = [tmp_path / "burst.jsonl", tmp_path / "slow.jsonl"]
    for save, pieces in zip(saves, ([KEYS], KEYS), strict=True):
        save.write_bytes(demo.desk.game.save.path.read_bytes())
        with Terminal([*SALTMARSH, "play", save]) as terminal:
            terminal.wait_for("Flooding")
            for piece in pieces:
                terminal.send(piece)
                terminal.settle(quiet=0.02)
            terminal.send("q")
            assert terminal.wait_for_exit() == 0
    assert entries(saves[0]) == entries(saves[1])
    assert {"17", "damage Gannet.hull 22", "note [/] fuq 海", "say done"} <= {
        each.get("line") for each in entries(saves[0])
    }


def test_the_screen_follows_a_resize_and_reads_without_colour(playing):
    with Terminal(playing, size=(80, 24), NO_COLOR="1") as terminal:
        terminal.wait_for("Crew", "Components", "Flight time", "Flooding", "143/200")
        assert "Log" not in terminal.text
        terminal.resize(120, 36)
        terminal.wait_for("Log", "Round 3")


def test_without_a_terminal_it_says_so_and_does_not_wait():
    done = subprocess.run([*SALTMARSH, "demo"], input="", capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "needs a terminal" in done.stderr


def kitty(code, modifiers=""):
    """A key as the kitty keyboard protocol sends it, with no text."""
    return f"\x1b[{code}{f';{modifiers}' if modifiers else ''}u"


@pytest.fixture
def terminal(playing):
    with Terminal(playing) as terminal:
        terminal.wait_for("Flooding")
        yield terminal


def test_every_keypad_key_types_its_character(terminal):
    num_lock = 129
    for modifiers in ("", num_lock):
        terminal.send(":note " + "".join(kitty(code, modifiers) for code in (*range(57399, 57414), 57415, 57416)))
        terminal.wait_for(": note 0123456789./*-+=,")
        terminal.send(kitty(57414, modifiers))
        terminal.wait_for("note: 0123456789./*-+=,", "q quit")


def test_a_modifier_alone_is_no_key(terminal):
    caps_lock, shift_to_level_5 = 57358, range(57441, 57455)
    terminal.send("?" + "".join(kitty(code, 2) for code in (caps_lock, *shift_to_level_5)) + "/sink")
    terminal.wait_for("Look up", "find: sink")


def test_a_byte_that_is_not_utf_8_loses_no_other_key(terminal):
    terminal.send(":say caf\xe9 noir\r".encode("latin-1"))
    terminal.wait_for("“caf� noir”")


def test_the_terminals_own_cursor_is_where_the_next_letter_will_go(terminal):
    cursor = terminal.screen.cursor
    assert cursor.hidden
    terminal.send(":say 海 ho")
    terminal.wait_for("ho ")
    terminal.settle()
    terminal.send("\x1b[D\x1b[D")
    terminal.settle()
    assert (cursor.hidden, terminal.screen.buffer[cursor.y][cursor.x].data) == (False, "h")
    assert terminal.screen.display[cursor.y].startswith(" : say")
    terminal.send("\r")
    terminal.wait_for("q quit")
    assert cursor.hidden


def test_a_drag_copies_what_it_selects_and_ctrl_c_then_does_not_quit(terminal):
    y, row = next((y, row) for y, row in enumerate(terminal.screen.display, 1) if "143/200" in row)
    x = row.index("143/200") + 1
    terminal.send(f"\x1b[<0;{x};{y}M\x1b[<32;{x + 6};{y}M\x1b[<0;{x + 6};{y}m\x03?")
    terminal.wait_for("Help")
    assert b"\x1b]52;c;" + b64encode(b"143/200") + b"\x07" in terminal.raw


@pytest.mark.parametrize("theme", ["", "Ct"], ids=["dark", "light"])
def test_in_16_colours_each_meaning_has_its_own(playing, theme):
    with Terminal(playing, TERM="xterm", COLORTERM="") as terminal:
        terminal.wait_for("Flooding")
        terminal.send(theme)
        terminal.settle()
        assert b"[38;" not in terminal.raw
        words = ("exhaustion", "20 h short", "loaded", "wind favourable", "gliding", "Ysolde", "Crew", "recharging")
        rows = list(enumerate(terminal.screen.display))
        cells = [next(terminal.screen.buffer[y][row.index(word)] for y, row in rows if word in row) for word in words]
        assert len({cell.fg for cell in cells} | {cells[0].bg}) == len(words) + 1
