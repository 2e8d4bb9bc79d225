"""Keeps what attrs and cattrs compile during a launch, as Python keeps a module's bytecode.

They write each class's methods as source and compile it at every start, which is a tenth of the launch.
"""

import builtins
import marshal
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from types import CodeType
from typing import Any

from engine.writing import write_whole

BYTECODE = Path(cache_from_source(__file__))
SALT = re.compile(r"(?<=hash\(\(\n) +-?\d+,")  # attrs begins each `__hash__` with a random number, and any will do


@contextmanager
def generated_code_cached(beside: Path = BYTECODE) -> Iterator[None]:
    """The key is the source itself, so nothing in the cache can be out of date."""
    cache = beside.with_suffix(f".{MAGIC_NUMBER.hex()}.generated")
    kept: dict[tuple[str, str], CodeType] = {}
    with suppress(OSError, EOFError, ValueError, TypeError):
        kept = dict(marshal.loads(cache.read_bytes()))
    used: dict[tuple[str, str], CodeType] = {}
    really_compile = builtins.compile

    def compile(source: Any, filename: Any, mode: str, *args: Any, **options: Any) -> Any:
        if args or options or not str(filename).startswith(("<attrs generated", "<cattrs generated")):
            return really_compile(source, filename, mode, *args, **options)
        key = (SALT.sub("", source), filename)
        used[key] = kept.get(key) or really_compile(source, filename, mode)
        return used[key]

    builtins.compile = compile
    try:
        yield
    finally:
        builtins.compile = really_compile
    if used.keys() - kept.keys() and beside.exists():  # only where Python keeps bytecode too
        with suppress(OSError):
            write_whole(cache, marshal.dumps(used), replace=True)
