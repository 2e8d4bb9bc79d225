"""Which reader a file belongs to."""

import re
from pathlib import Path

from engine.data.files import contents, decoded
from engine.data.tables import within
from engine.errors import NotUnderstood
from engine.importers import (
    beyond,
    fivetools,
    foundry,
    own_toml,
    simple_calendar,
    spreadsheets,
    stat_blocks,
    tetra_cube,
)
from engine.importers.candidates import Contents
from engine.importers.json_node import JsonNode
from engine.importers.json_values import json_documents

JSON = re.compile(r'\s*+(\{(?!\{)|\[\s*+([{"\]\d]|\[(?!\s*+[^\W\d])|$))')
# After any comments: a [table] alone on its line, or a key and its value. Excel's `sep=;` is neither.
TOML = re.compile(r"(\s*+#[^\r\n]*+)*+\s*+(\[[^,;\t\r\n]*\][ \t]*[#\r\n]|(?!sep=)[\w\"'“”‘’ .-]++\t*=)")
# For a file whose first line is the broken one.
OURS = re.compile(r"^\[hull\]|^\[\[(shot|role_action|mishap|meal)\b|\bupto ?=", re.I | re.M)
READ_INSTEAD = (
    "Saltmarsh reads stat blocks as text or Markdown; 5etools, Foundry, Tetra-cube, Simple Calendar and D&D Beyond "
    "JSON; its own TOML; and rosters in CSV or .xlsx."
)
OTHER_BINARY = {
    b"\xd0\xcf\x11\xe0": "It is an old or password-protected Office file. Save it as .xlsx or CSV.",
    b"%PDF": "It is a PDF. Copy a creature's stat block from it and paste that, or type a ship into the editor.",
    b"\x89PNG": f"It is a picture. {READ_INSTEAD}",
    b"\xff\xd8\xff": f"It is a picture. {READ_INSTEAD}",
    b"SQLite format": f"It is an SQLite database. {READ_INSTEAD}",
}
# By how they begin.
OTHER_TEXT = {
    r"//|```": "Its first line is a comment or a code fence. Take out all that is not the data itself.",
    r"(?s)(<\?xml.{0,200})?<(!doctype html|html)": f"It is a web page, in HTML. {READ_INSTEAD}",
    r"(?s)(<\?xml.{0,200})?<compendium": f"It is XML, a Fight Club or Game Master compendium. {READ_INSTEAD}",
    r"<\?xml|<[\w:]+[^<>,;]*>\s*<": f"It is XML. {READ_INSTEAD}",
    r"\{\\rtf": f"It is a word processor's RTF. {READ_INSTEAD}",
    r"(---\s+)?\w+: [^\r\n]*[\r\n]+\w+:\s(?![^\r\n]*[,;\t])": "It is YAML. In Foundry, use Export Data on the actor.",
}
# By a key that only they have.
OTHER_JSON = {
    "attribs": "a Roll20 character",
    "challenge_rating": "an Open5e creature",
}


def read(path: Path, encoding: str | None = None) -> Contents:
    """What can be imported from a file: at least one thing, or else a refusal that says why not."""
    with within(path.name or str(path)):
        return _contents_of(contents(path), path, encoding).settled()


def _contents_of(raw: bytes, path: Path, encoding: str | None) -> Contents:
    if raw.startswith(b"PK\x03\x04"):
        return spreadsheets.in_workbook(raw, path.stem)
    for signature, refusal in OTHER_BINARY.items():
        if raw.startswith(signature):
            raise NotUnderstood(refusal)
    text, assumed = decoded(raw, encoding)
    found = _in_text(text, path)
    if assumed:
        advice = "If a name looks wrong, name the right one, as in encoding=cp1250 (in a shell, --encoding cp1250)."
        found.guesses.append(f"The text is taken to be {assumed}. {advice}")
    return found


def _in_text(text: str, path: Path) -> Contents:
    if not text.strip():
        raise NotUnderstood("It is empty.")
    if not (JSON.match(text) or TOML.match(text)) and (found := stat_blocks.contents(text, path.stem)):
        return found
    for beginning, refusal in OTHER_TEXT.items():
        if re.match(beginning, text.lstrip()[:1000], re.I):
            raise NotUnderstood(refusal)
    if not JSON.match(text):
        reader = own_toml.contents if TOML.match(text) or OURS.search(text) else spreadsheets.in_text
        return reader(text, path.stem)
    documents = json_documents(text)
    if any(map(beyond.character_in, documents)):
        return beyond.contents(documents)
    if any(map(foundry.recognises, documents)):
        return foundry.contents(documents)
    if any(map(simple_calendar.calendars_in, documents)):
        return simple_calendar.contents(documents, path.stem)
    if any(map(tetra_cube.recognises, documents)):
        return tetra_cube.contents(documents)
    for key, what in OTHER_JSON.items():
        if JsonNode(documents[:1]).at(f"0.{key}", f"0.data.{key}", f"0.character.{key}"):
            raise NotUnderstood(f"It is {what}, which cannot be imported. {READ_INSTEAD}")
    if (found := fivetools.contents(documents, path.parent)) or found.others:
        return found
    neither = "It is JSON, but it holds neither 5etools entries, Foundry dnd5e actors nor a D&D Beyond character."
    raise NotUnderstood(" ".join([neither, *found.problems[:3]]))
