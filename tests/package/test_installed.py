"""The package as a user gets it: built, and installed on its own with the lowest versions that it declares."""

import shutil
import subprocess
import tomllib
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from openpyxl import Workbook

from tests.terminal import Terminal

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lowest")
    # Built from a copy, because setuptools packs whatever an earlier build left behind.
    source = shutil.copytree(ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "build", "*.egg-info"))
    declared = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    lowest = [requirement.replace(">=", "==") for requirement in declared]
    venv.create(folder / "venv", with_pip=True)
    subprocess.run([folder / "venv/bin/python", "-m", "pip", "install", "--quiet", source, *lowest], check=True)
    shutil.rmtree(source)
    return folder / "venv"


@pytest.fixture
def saltmarsh(environment, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return str(environment / "bin/saltmarsh")


def test_the_demo_starts_and_takes_a_command(saltmarsh):
    with Terminal([saltmarsh, "demo"]) as terminal:
        terminal.wait_for("Gannet", "4 of 13")
        terminal.send("b")
        terminal.wait_for("1 of 13")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0


def test_the_other_subcommands_run(saltmarsh):
    def said(*arguments):
        return subprocess.run([saltmarsh, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout

    Path("script.txt").write_bytes("ship add Ægir brig\nvoyage 4\n".encode("cp1252"))
    workbook = Workbook()
    for row in (["Name", "Role"], ["Wren", "pilot"]):
        workbook.active.append(row)
    workbook.save("crew.xlsx")
    assert "Ægir" in said("run", "game.jsonl", "script.txt")
    assert "Wren" in said("import", "game.jsonl", "crew.xlsx")
    assert "Wren" in said("show", "game.jsonl")
    assert "sailed 20 times" in said("forecast", "game.jsonl", "--runs", "20")
    assert "log.html" in said("export", "game.jsonl", "log.html")
    assert "is sound" in said("repair", "game.jsonl")


def test_the_server_gives_its_pages(saltmarsh):
    with subprocess.Popen([saltmarsh, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            for _ in ("the DM", "the players"):
                with build_opener(ProxyHandler({})).open(server.stdout.readline().split()[-1]) as page:
                    assert b"<title>Saltmarsh" in page.read()
        finally:
            server.terminate()


def test_it_carries_the_attribution_that_the_manual_gives(environment):
    manual = (ROOT / "docs/ships.md").read_text(encoding="utf-8")
    statement = manual.partition("# Attribution\n\n")[2].partition("\n\n")[0]
    [notice] = environment.glob("lib/*/site-packages/saltmarsh-*.dist-info/licenses/**/NOTICE.txt")
    assert "Creative Commons Attribution 4.0" in statement
    assert statement in notice.read_text(encoding="utf-8")
