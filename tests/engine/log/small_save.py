"""A small real save, for the tests of the file layer."""

import json
import shutil

from engine.folders import data_folder
from engine.log.savefile import SaveFile


def entry(id, text="sail", **more):
    return {"id": id, "parent": id - 1, "text": f"{text} {id}", **more}


def make(tmp_path, monkeypatch, given=None):
    monkeypatch.setenv("SALTMARSH_HOME", str(tmp_path / "home"))
    path = tmp_path / "voyage.jsonl"
    with SaveFile.create(path, seed=7) as save:
        save.append(given or FIVE)
    return path


def play(path, count, text="sail"):
    with SaveFile.open(path, write=True) as save:
        for _ in range(count):
            save.append([entry(len(save.lines) + 1, text)])
        return save.warnings


def look(path):
    return SaveFile.open(path, write=False)


def records(save):
    return [
        {key: value for key, value in json.loads(line).items() if key not in ("prev", "crc")} for line in save.lines
    ]


def keep_lines(path, *numbers):
    """Rewrite the file as these of its lines, counted from 1; bytes stand for themselves."""
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[n - 1] if isinstance(n, int) else n for n in numbers))


def edit(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


def lose_backups():
    shutil.rmtree(data_folder() / "backups", ignore_errors=True)


def files_under(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


FIVE = [entry(id) for id in range(1, 6)]
