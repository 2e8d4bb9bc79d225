"""Generated code is compiled once, and a damaged cache does no harm."""

import builtins
import os
import subprocess
import sys

from saltmarsh_tui.code_cache import generated_code_cached


def run_generated(bytecode, source):
    with generated_code_cached(bytecode):
        return eval(builtins.compile(source, "<attrs generated methods>", "eval"))


def test_only_new_source_is_compiled(tmp_path, monkeypatch):
    (bytecode := tmp_path / "module.pyc").touch()
    compiled, really = [], builtins.compile
    monkeypatch.setattr(builtins, "compile", lambda source, *rest: compiled.append(source) or really(source, *rest))
    assert [run_generated(bytecode, source) for source in ("1 + 1", "1 + 1", "1 + 2")] == [2, 2, 3]
    assert compiled == ["1 + 1", "1 + 2"]


def test_a_cache_that_is_cut_short_is_made_again(tmp_path):
    (bytecode := tmp_path / "module.pyc").touch()
    run_generated(bytecode, "1 + 1")
    (cache,) = tmp_path.glob("*.generated")
    cache.write_bytes(cache.read_bytes()[:20])
    assert run_generated(bytecode, "1 + 1") == 2
    assert len(cache.read_bytes()) > 20


def test_a_second_start_finds_all_of_the_desks_classes_there(tmp_path):
    (bytecode := tmp_path / "module.pyc").touch()
    start = f"""
from pathlib import Path
from saltmarsh_tui.code_cache import generated_code_cached
with generated_code_cached(Path({str(bytecode)!r})):
    from saltmarsh_tui.desk.taps import KeyTap
assert len({{KeyTap("a"), KeyTap("a"), KeyTap("b")}}) == 2"""
    caches = []
    for seed in "12":
        subprocess.run([sys.executable, "-c", start], env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
        caches += [cache.read_bytes() for cache in tmp_path.glob("*.generated")]
    assert caches[0] == caches[1]
