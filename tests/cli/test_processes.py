"""What only a real process shows: kills and closed pipes."""

import json
import os
import sys
import time
from random import Random
from subprocess import PIPE, Popen

import pytest

from engine.game import Game

# Dies, with no clearing up, when half of a write is done, which a kill from outside could hit only by luck.
KILLED_IN_MID_WRITE = """
import os
from engine.log import disk
from saltmarsh_tui.cli import main
write_at = disk.write_at
def half(file, end, data):
    write_at(file, end, data[: len(data) // 2])
    os._exit(9)
disk.write_at = half
main()
"""


def run(save, *flags, program=("-m", "saltmarsh_tui"), **env):
    command = [sys.executable, "-P", *program, "run", str(save), *flags]
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=os.environ | env)


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_loses_no_accepted_entry_and_leaves_no_half_correction(table, seed):
    """Corrections that raise her bill by one take turns with notes, so the state counts both."""
    random = Random(seed)
    table("ship add Petrel brig; set Petrel.bill 0", *["note filler"] * 10)
    for _ in range(5):
        bill, entries = table.ship("Petrel")["bill_gp"], table.state["entry"]
        table.game.close()
        lines = [f"amend 2 set Petrel.bill {bill + n}\nnote {n}\n" for n in range(1, 100)]
        with run(table.path, "--json") as process:
            process.stdin.write("".join(lines).encode())
            process.stdin.flush()
            heard = [process.stdout.readline() for _ in range(random.randint(1, 4))]
            time.sleep(random.random() / 30)
            process.kill()
            heard += process.stdout.readlines()
        accepted = sum(line.endswith(b"\n") and json.loads(line)["ok"] for line in heard)
        table.reopen()
        corrections, notes = table.ship("Petrel")["bill_gp"] - bill, table.state["entry"] - entries
        assert corrections + notes in (accepted, accepted + 1)
        assert corrections - notes in (0, 1)


def test_a_kill_inside_a_correction_leaves_none_of_it(table):
    table("ship add Petrel brig; set Petrel.holes 1", *["note filler"] * 10)
    before, written = table.state, len(table.game.save.lines)
    table.game.close()
    with run(table.path, "--json", program=("-c", KILLED_IN_MID_WRITE)) as process:
        assert process.communicate(b"amend 2 set Petrel.holes 5\n")[0] == b""
    table.reopen()
    assert len(table.game.save.lines) > written
    assert table.state == before
    assert table("note after; undo; undo") == "Undone: filler"


def test_a_closed_pipe_ends_the_run_quietly(tmp_path):
    with run(tmp_path / "game.jsonl", "--json") as process:
        process.stdout.close()
        process.stdin.write(b"note one\nnote two\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)
    assert len(Game.open(tmp_path / "game.jsonl", write=False).history) == 1
