"""The real program, on a real pseudo-terminal."""

import json
import subprocess

from tests.terminal import SALTMARSH, Terminal

KEYS = "f13\x7f7\r\rda22\rb :note [/] fuq 海\r ac\r+4\r\rwuekkx\ru:say done\r"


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


def test_the_screen_follows_a_resize_and_reads_without_colour():
    with Terminal([*SALTMARSH, "demo"], size=(80, 24), NO_COLOR="1") as terminal:
        terminal.wait_for("Crew", "Components", "Flight time", "Flooding", "143/200")
        assert "Log" not in terminal.text
        terminal.resize(120, 36)
        terminal.wait_for("Log", "Round 3")


def test_without_a_terminal_it_says_so_and_does_not_wait():
    done = subprocess.run([*SALTMARSH, "demo"], input="", capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "needs a terminal" in done.stderr
