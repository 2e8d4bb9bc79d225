"""What the source imports is what pyproject.toml declares."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[2]
OURS = {"engine", "saltmarsh_tui", "saves"}


def imported():
    for file in (file for package in OURS for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_every_library_is_declared_with_a_lowest_version_and_used():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {re.match(r"([\w-]+)[>=]=\d", requirement)[1].lower() for requirement in project["dependencies"]}
    providers = packages_distributions()
    libraries = set(imported()) - OURS - sys.stdlib_module_names
    assert {providers[name][0].lower().replace("_", "-") for name in libraries} == declared
