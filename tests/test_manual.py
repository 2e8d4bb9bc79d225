"""The manual's examples are run, and its links are followed."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from saltmarsh_tui.cli import main
from tests.reference import PAGE, reference

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("saltmarsh_tui/manual/*.md")]


def examples(page, language, prompt):
    """Each typed line, with what the page says that it prints."""
    blocks = re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    pieces = re.split(rf"^{re.escape(prompt)} ", "".join(blocks), flags=re.MULTILINE)[1:]
    return [(typed, [line for line in said if line not in ("", "…")]) for typed, *said in map(str.splitlines, pieces)]


def pages_with(language, prompt):
    pages = [page for page in sorted(PAGES) if examples(page, language, prompt)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("saltmarsh", ":")
def test_the_command_lines_of_a_page_play_as_one_game(page, table):
    for line, said in examples(page, "saltmarsh", ":"):
        message = table.submit(line).message
        assert [each for each in said if each not in message.splitlines()] == [], f"{line} said:\n{message}"


@pages_with("console", "$")
def test_the_shell_commands_of_a_page_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "saves", tmp_path / "saves")
    monkeypatch.chdir(tmp_path)
    for command, said in examples(page, "console", "$"):
        result = CliRunner().invoke(main, shlex.split(command)[1:])
        assert result.exit_code == 0, result.output
        assert [each for each in said if each not in result.output] == [], result.output


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), "Run: make samples"


def test_it_names_the_browsers_that_the_pages_are_checked_for():
    checked = re.findall(r"^[a-z]+ [\d.]+$", (ROOT / ".browserslistrc").read_text("utf-8"), re.MULTILINE)
    manual = (ROOT / "docs/tablet.md").read_text("utf-8").lower()
    assert [each in manual for each in checked] == [True] * 3
