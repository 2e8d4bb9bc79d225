"""The templates, and all that they may call. Everything put into one is escaped, unless it is `Markup`."""

import json
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from attrs import astuple
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from engine import durations, words
from engine.views.groups import in_groups
from engine.views.ships import PartView
from saltmarsh_tui import figures
from saltmarsh_tui.desk.shown.display import KEY_NAMES
from saltmarsh_tui.desk.shown.taps import TAPS, Tap
from saltmarsh_tui.phrases import books, people, ship, table
from saltmarsh_tui.web.chart import draw_chart, draw_chase
from saltmarsh_tui.web.drawing import draw_ship


def _tap(tap: Tap) -> Markup:
    """The attribute that the page sends back when this is tapped."""
    return Markup('data-tap="{}"').format(json.dumps([type(tap).__name__, *astuple(tap)]))


def _dotted(pieces: Iterable[object]) -> str:
    return " · ".join(str(each) for each in pieces if each)


def _share(value: float, most: float | None) -> float:
    return min(value / most, 1) if most else 0


def _like_parts(parts: Iterable[PartView]) -> list[list[PartView]]:
    """Three or more of a sort share a row."""
    runs = (list(run) for _, run in groupby(parts, lambda part: (part.sort, part.ac, part.max)))
    return [row for run in runs for row in ([run] if len(run) > 2 else [[part] for part in run])]


def _manual(source: str) -> Markup:
    from markdown_it import MarkdownIt

    reader = MarkdownIt("js-default")
    for rule in ("link_open", "link_close"):  # they lead to files that a page does not have
        reader.add_render_rule(rule, lambda *_: "")
    return Markup(reader.render(source))


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("saltmarsh_tui.web"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: words.printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"tap": _tap, "dotted": _dotted, "like_parts": _like_parts, "manual": _manual}
    environment.filters["in_groups"] = in_groups
    environment.globals |= {
        "words": words,
        "durations": durations,
        "figures": figures,
        "books": books,
        "people": people,
        "ships": ship,
        "table": table,
        "share": _share,
        **TAPS,
    }
    environment.globals |= {"draw_ship": draw_ship, "draw_chart": draw_chart, "draw_chase": draw_chase}
    environment.globals["KEY_NAMES"] = KEY_NAMES
    return environment


def render(template: str, /, **values: object) -> str:
    return templates().get_template(f"{template}.html").render(values)
