"""The manual's reference page, derived from the registries of commands and keys."""

from pathlib import Path

from engine.commands.registry import typed_verbs
from saltmarsh_tui.desk.shown.display import KEY_NAMES
from saltmarsh_tui.desk.table.hotkeys import HOTKEYS

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
INTRODUCTION = """\
# Every key and command

<!-- Made by `make samples` from the program's own tables. -->

In the game, `?` lists the keys and `/` finds any command. [At the table](table.md#command-lines) says how a
line is read.
"""


def _table(*rows):
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def reference():
    hotkeys = sorted(HOTKEYS, key=lambda each: (each.key.isalpha() and not each.key[1:], each.key.lower()))
    keys = [
        (f"`{KEY_NAMES.get(key.key, key.key)}`", key.about, "fixed" if key.fixed else f"`{key.id}`") for key in hotkeys
    ]
    sections = [INTRODUCTION, "## Keys\n", _table(("Key", "Does", "Name in `config.toml`"), *keys), ""]
    for area in sorted({verb.area for verb in typed_verbs().values()}):
        verbs = [(f"`{verb.usage}`", verb.summary) for verb in typed_verbs().values() if verb.area == area]
        sections += [f"## {area}\n", _table(("Command", "Does"), *sorted(verbs)), ""]
    return "\n".join(sections)
