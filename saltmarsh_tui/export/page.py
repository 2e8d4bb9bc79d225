"""The log as one HTML page, which needs no script and asks for nothing from anywhere."""

from collections.abc import Iterator
from importlib.resources import files

from markupsafe import Markup

from engine.durations import day_of
from engine.views.table import View
from engine.words import counted
from engine.work import Work
from saltmarsh_tui.export.graphs import by_day, by_round, graphs
from saltmarsh_tui.export.markup import tag
from saltmarsh_tui.export.prose import Paragraph, Sentence
from saltmarsh_tui.export.ships import Company, Gauge, ShipCondition, companies, conditions, situation
from saltmarsh_tui.export.story import Chapter
from saltmarsh_tui.export.summaries import Heading, headings
from saltmarsh_tui.export.tracks import draw_tracks

HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)
ROSE = Markup(
    '<svg class="rose" viewBox="-50 -50 100 100" aria-hidden="true"><circle r="33"/><circle r="29"/>'
    '<path d="M0-9 21-21 9 0 21 21 0 9-21 21-9 0-21-21Z"/>'
    '<path class="points" d="M0-48 7-7 48 0 7 7 0 48-7 7-48 0-7-7Z"/>'
    '<path class="shade" d="M0 0V-48L7-7ZM0 0H48L7 7ZM0 0V48L-7 7ZM0 0H-48L-7-7Z"/></svg>'
)
WAVES = Markup(
    '<svg class="waves" viewBox="0 0 1200 24" preserveAspectRatio="xMidYMax slice" aria-hidden="true">'
    f'<path d="M0 25V8{"q20 16 40 0" * 30}V25Z"/></svg>'
)
WARNING = tag("p.copy", "The DM's copy, secrets included. ", tag("span.secret", "This marks what players never hear."))
LONG_CONTENTS = 24  # chapters; more are folded away


def _banner(title: str, chapters: list[Chapter], view: View) -> Markup:
    kinds = [chapter.kind for chapter in chapters if chapter.opening]
    tally = {"day": day_of(view.minutes), "leg": kinds.count("leg"), "fight": kinds.count("fight")}
    return tag(
        "header",
        ROSE,
        tag("p.over", "Captain's log"),
        tag("h1", title),
        tag("p.tally", " · ".join(counted(number, noun) for noun, number in tally.items() if number)),
        "" if view.players else WARNING,
        WAVES,
    )


def _company(company: Company) -> Markup:
    people = (tag("li", tag("b", name), " ", tag("span", duties)) for name, duties in company.people)
    return tag("div.card", tag("h3", company.ship), tag("p.about", company.about), tag("ul.roll-call", *people))


def _contents(titles: list[Heading]) -> Markup:
    links = (
        tag("li", tag("a", heading.title, " ", tag("span", heading.when), href=f"#chapter-{number}"))
        for number, heading in enumerate(titles, 1)
    )
    return tag("details", tag("summary", "Contents"), tag("ol", *links), open=len(titles) <= LONG_CONTENTS)


def _sentence(said: Sentence) -> Markup:
    roll = ["\N{NO-BREAK SPACE}", tag("small", said.roll)] if said.roll else []
    classes = f"{said.kind}.secret" if said.secret else said.kind
    return tag(f"span.{classes}", said.text, *roll, said.ending)


def _paragraph(paragraph: Paragraph) -> Markup:
    if (note := paragraph[0]).kind == "note":
        return tag("blockquote", tag("span.secret" if note.secret else "span", note.text))
    return tag("p", *(piece for said in paragraph for piece in (_sentence(said), " ")))


def _chapter(number: int, heading: Heading, chapter: Chapter) -> Markup:
    passages = (
        tag("div.passage", tag("h3", passage.label), tag("div", *map(_paragraph, passage.paragraphs)))
        for passage in chapter.passages
    )
    return tag(
        f"section.chapter.of-{chapter.kind}",
        tag("h2", heading.title, tag("small", " ", heading.when)),
        tag("p.summary", heading.summary) if heading.summary else "",
        draw_tracks(chapter, chapter.tracks) if chapter.tracks else "",
        *(graphs(by_round(chapter.snapshots), enemies=True) if chapter.kind == "fight" else ()),
        *passages,
        id=f"chapter-{number}",
    )


def _gauge(gauge: Gauge) -> Markup:
    bar = tag("span.bar", tag("span", style=f"width:{min(gauge.share, 1):.0%}"))
    return tag("div.gauge", tag("span", gauge.label), bar, tag("span", gauge.reading))


def _condition(ship: ShipCondition) -> Markup:
    remarks = (tag("p", remark) for remark in ship.remarks)
    return tag("div.card", tag("h3", ship.name), tag("p.about", ship.about), *map(_gauge, ship.gauges), *remarks)


def _opening(chapters: list[Chapter], titles: list[Heading], view: View) -> Iterator[Markup]:
    if view.ships:
        yield tag("section", tag("h2", "Ship's company"), tag("div.cards", *map(_company, companies(view))))
    if len(titles) > 3:
        yield tag("nav", _contents(titles))
    snapshots = [each for chapter in chapters for each in chapter.snapshots]
    if snapshots and len((days := by_day(snapshots)).span) > 1 and (figures := graphs(days, enemies=False)):
        marked = any(each.round for each in snapshots)
        yield tag("section", tag("h2", "Soundings", tag("small", " A red line is a fight") if marked else ""), *figures)


def as_page(title: str, chapters: list[Chapter], view: View) -> Work[str]:
    titles = headings(chapters)
    sections = list(_opening(chapters, titles, view))
    for number, (heading, chapter) in enumerate(zip(titles, chapters, strict=True), 1):
        yield number / len(chapters)
        sections.append(_chapter(number, heading, chapter))
    cards = tag("div.cards", *map(_condition, conditions(view)))
    sections.append(tag("section", tag("h2", "How things stand"), tag("p", situation(view)), cards))
    sheets = ["page.css", "sea_drawing.css", "tracks.css"] if any(each.tracks for each in chapters) else ["page.css"]
    style = Markup("".join(files(__package__).joinpath(name).read_text(encoding="utf-8") for name in sheets))
    head = tag("head", HEAD, tag("title", f"Captain's log: {title}"), tag("style", style))
    main = tag("main", *(Markup(f"\n{section}") for section in sections))
    body = tag("body", _banner(title, chapters, view), main, tag("footer", ROSE, "Kept with Saltmarsh"))
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en')}\n"
