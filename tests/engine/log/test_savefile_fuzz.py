"""Mangle a save at random. SALTMARSH_FUZZ=20000 runs it at length."""

import os
import random
import shutil

import pytest

from engine.errors import SaveError
from engine.log.repair import repair
from tests.engine.log.small_save import entry, look, lose_backups, make, play, records

RECORDS = [entry(id) for id in range(1, 9)]


def mangled(data, rng):
    for _ in range(rng.randint(1, 4)):
        pieces = data.splitlines(keepends=True) if rng.random() < 0.5 else [bytes([byte]) for byte in data]
        at, other = rng.randint(0, len(pieces)), rng.randint(0, len(pieces))
        end = at + rng.choice([0, 1, 1, 2, 30, 9999])
        pieces[at:end] = rng.choice([[], [rng.randbytes(rng.randint(1, 3))], [b"\n"], pieces[other : other + 2]])
        data = b"".join(pieces)
    return data


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_mangled_save_is_never_read_as_something_else(tmp_path, monkeypatch, backed_up):
    for seed in range(int(os.environ.get("SALTMARSH_FUZZ", 150))):
        path = make(tmp_path / "run", monkeypatch, RECORDS)
        whole = path.read_bytes()
        path.write_bytes(data := mangled(whole, random.Random(seed)))
        if not backed_up:
            lose_backups()

        found = []
        try:
            save = look(path)
        except SaveError:
            assert data != whole, seed
        else:
            found = records(save)
            assert (found, save.seed) == (RECORDS[: len(found)], 7), seed
            if not save.warnings:  # only an older copy with no backup can be short in silence
                assert data.split() == whole.split()[: None if backed_up else len(data.split())], seed
            if seed % 2:
                play(path, 1)
                assert records(look(path)) == [*found, entry(len(found) + 1)], seed

        try:
            repair(path)
        except SaveError as error:
            assert not found and (not backed_up or "Upgrade" in str(error)), seed
        else:
            lose_backups()
            kept = records(look(path))
            assert kept == [entry(id) for id in range(1, len(kept) + 1)], seed
            assert len(kept) >= len(RECORDS if backed_up else found), seed
            assert look(path).warnings == [], seed
        shutil.rmtree(path.parent)
