"""The package as a user gets it: from a wheel or from git, on the lowest versions that it declares."""

import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.terminal import Terminal
from tests.web.served import Served, dm_socket, hear, type_in, visit

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]


def pip(environment, *arguments):
    """Our own pip, which saves installing another."""
    options = ["--python", environment, "--quiet", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", *options, *arguments], check=True)


@pytest.fixture(scope="module")
def lowest(tmp_path_factory):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    venv.create(folder := tmp_path_factory.mktemp("lowest"))
    pip(folder, "install", "--no-compile", *(requirement.replace(">=", "==") for requirement in declared))
    return folder


@pytest.fixture(scope="module", params=["a wheel", "a git URL"])
def environment(request, lowest, tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    # From a copy, because setuptools packs whatever an earlier build left behind.
    source = shutil.copytree(ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "build", "*.egg-info"))
    if request.param == "a wheel":
        pip(lowest, "wheel", "--no-deps", "--wheel-dir", folder, source)
        [package] = folder.glob("*.whl")
    else:
        shutil.copy(ROOT / ".gitignore", source)
        for command in ("init", "add .", "-c user.name=test -c user.email=test@example.org commit -m all"):
            subprocess.run(["git", *command.split()], cwd=source, check=True, capture_output=True)
        package = f"git+{source.as_uri()}"
    pip(lowest, "install", "--no-compile", "--force-reinstall", "--no-deps", package)
    pip(lowest, "check")
    shutil.rmtree(source)
    return lowest


@pytest.fixture
def saltmarsh(environment, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return str(environment / "bin/saltmarsh")


def test_the_demo_starts_and_takes_a_command(saltmarsh):
    with Terminal([saltmarsh, "demo"]) as terminal:
        terminal.wait_for("Gannet", "Tip: fire")
        terminal.send("p")
        terminal.wait_for("patches a hole")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("environment", ["a wheel"], indirect=True)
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


def test_the_server_plays_the_demo_on_both_pages(saltmarsh):
    async def errand(client):
        await type_in(dm := await dm_socket(served, client), "d")
        await hear(dm, "Components")
        assert "Gannet" in await (await client.get(served.players)).text()
        assert (await client.get(f"/static/dm.js?token={served.dm_token}")).status == 200

    with Served(program=[saltmarsh]) as served:
        visit(served, errand)


def test_it_carries_the_attribution_that_the_manual_gives(environment):
    manual = (ROOT / "docs/homebrew.md").read_text(encoding="utf-8")
    statement = manual.partition("# Attribution\n\n")[2].partition("\n\n")[0]
    [notice] = environment.glob("lib/*/site-packages/saltmarsh-*.dist-info/licenses/**/NOTICE.txt")
    assert "Creative Commons Attribution 4.0" in statement
    assert statement in notice.read_text(encoding="utf-8")
