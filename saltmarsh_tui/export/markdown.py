"""The log as Markdown."""

import re
from collections.abc import Iterator
from html import escape

from engine.views.table import View
from engine.words import printable, with_commas
from engine.work import Work
from saltmarsh_tui.export.prose import Paragraph, Sentence
from saltmarsh_tui.export.ships import companies, conditions, situation
from saltmarsh_tui.export.story import Chapter
from saltmarsh_tui.export.summaries import Heading, headings

# Markup anywhere, what would begin a list or a rule, and what would turn an address into a link.
MARKUP = re.compile(r"[\\`*_\[\]#|~$]|^[-+=]|:(?=//)|(?<=www)\.")
NUMBERED = re.compile(r"^(\d+)([.)])")


def _text(text: str) -> str:
    return NUMBERED.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", escape(printable(text).strip(), quote=False)))


def _sentence(said: Sentence) -> str:
    text = _text(said.text)
    if said.kind == "note":
        return f"> **DM:** {text}" if said.secret else f"> {text}"
    roll = f" ({_text(said.roll)})" if said.roll else ""
    return text + roll + _text(said.ending)


def _paragraph(paragraph: Paragraph) -> str:
    return " ".join(map(_sentence, paragraph))


def _chapter(heading: Heading, chapter: Chapter) -> Iterator[str]:
    yield f"## {_text(heading.title)}"
    yield f"**{heading.when}.** {_text(heading.summary)}".rstrip()
    for passage in chapter.passages:
        if chapter.kind == "fight" or chapter.passages[1:] or heading.summary:
            yield f"### {passage.label}"
        yield from map(_paragraph, passage.paragraphs)


def _opening(title: str, view: View) -> Iterator[str]:
    yield f"# Captain's log: {_text(title)}"
    if not view.players:
        yield "*The DM's copy, secrets included.*"
    if view.ships:
        yield "## Ship's company"
    for company in companies(view):
        yield f"### {_text(company.ship)}"
        yield f"{_text(company.about)}."
        yield "\n".join(f"- {with_commas(_text(name), _text(duties))}" for name, duties in company.people)


def _closing(view: View) -> Iterator[str]:
    yield "## How things stand"
    yield _text(situation(view))
    for ship in conditions(view):
        yield f"### {_text(ship.name)}"
        yield f"{_text(ship.about)}."
        facts = [f"{gauge.label}: {gauge.reading}." for gauge in ship.gauges] + ship.remarks
        yield "\n".join(f"- {_text(fact)}" for fact in facts)


def as_markdown(title: str, chapters: list[Chapter], view: View) -> Work[str]:
    blocks = list(_opening(title, view))
    for done, (heading, chapter) in enumerate(zip(headings(chapters), chapters, strict=True)):
        yield done / len(chapters)
        blocks += _chapter(heading, chapter)
    return "\n\n".join(filter(None, [*blocks, *_closing(view)])) + "\n"
