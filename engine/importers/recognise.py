"""Which reader a file belongs to."""

import re
from pathlib import Path

from engine.data.files import contents, decoded
from engine.data.tables import within
from engine.errors import NotUnderstood
from engine.importers import fivetools, foundry, own_toml, spreadsheets
from engine.importers.candidates import Contents
from engine.importers.json_values import json_documents

JSON = re.compile(r'\s*+(\{|\[\s*+([{"\]\d]|\[(?!\s*+[^\W\d])|$))')
# After any comments: a [table] alone on its line, or a key and its value. Excel's `sep=;` is neither.
TOML = re.compile(r"(\s*+#[^\r\n]*+)*+\s*+(\[[^,;\t\r\n]*\][ \t]*[#\r\n]|(?!sep=)[\w\"' .-]++\t*=)")
OURS = re.compile(r"^\[hull\]|\bupto ?=", re.I | re.M)  # for a file whose first line is the broken one
UNREAD = {
    b"\xd0\xcf\x11\xe0": "It is an old or password-protected Office file. Save it as .xlsx or CSV.",
    b"%PDF": "It is a PDF. Type the ship's figures into the editor, or into a TOML file.",
}


def read(path: Path) -> Contents:
    """What can be imported from a file: at least one thing, or else a refusal that says why not."""
    with within(path.name or str(path)):
        return _contents_of(contents(path), path.stem).settled()


def _contents_of(raw: bytes, name: str) -> Contents:
    if raw.startswith(b"PK\x03\x04"):
        return spreadsheets.in_workbook(raw, name)
    if unread := UNREAD.get(raw[:4]):
        raise NotUnderstood(unread)
    text = decoded(raw)
    if not text.strip():
        raise NotUnderstood("It is empty.")
    if text.lstrip().startswith(("//", "```")):
        raise NotUnderstood("Its first line is a comment or a code fence. Take out all that is not the data itself.")
    if not JSON.match(text):
        reader = own_toml.contents if TOML.match(text) or OURS.search(text) else spreadsheets.in_text
        return reader(text, name)
    documents = json_documents(text)
    if any(map(foundry.recognises, documents)):
        return foundry.contents(documents)
    if (found := fivetools.contents(documents)) or found.others:
        return found
    raise NotUnderstood("It is JSON, but it holds neither 5etools vehicles nor Foundry dnd5e actors.")
