"""The whole screen: the header, the panes, and beneath them the dock where the program speaks and the DM types."""

from functools import partial

from engine.views.question import QuestionView
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.display import Display, Input, ItemTap, KeyTap, Menu, Prompt, Scroll
from saltmarsh_tui.terminal.panes.controls import hint_rows
from saltmarsh_tui.terminal.panes.header import header
from saltmarsh_tui.terminal.panes.overlay import overlay_rows
from saltmarsh_tui.terminal.panes.question import odds, question_rows
from saltmarsh_tui.terminal.panes.table import Sight, table_rows
from saltmarsh_tui.terminal.panes.text import (
    FRAME_COLUMNS,
    FRAME_ROWS,
    UNLIMITED,
    Line,
    Span,
    blank,
    cut,
    faint,
    fit,
    framed,
    gauge,
    joined,
    line,
    plain,
    restyled,
    spread,
    width_of,
    wrap,
)
from saltmarsh_tui.terminal.panes.timeline import timeline_rows
from saltmarsh_tui.terminal.panes.title import title_rows
from saltmarsh_tui.terminal.panes.touch import touch_pad

ELIDED = "… "
SMALLEST = (60, 18)
ROOMY = 30  # with this many rows, the dock gets one more
LEAST_PANE_ROWS = 8
HEADER_ROWS = 1
DOCK_MARGINS = 2  # a column on either side
ENTRIES_TO_A_PAGE = 5
STATUS_STYLES = {"none": "", "saved": "faint", "players": "flag", "past": "alarm"}


def _typed(typing: Input, width: int) -> Line:
    label = cut([Span(typing.label, "title")], width * 2 // 3)
    room = width - width_of(label) - 2
    before = typing.text[: typing.cursor][-room:]
    while width_of(line(before)) > room:
        before = before[1:]
    under, after = typing.text[typing.cursor : typing.cursor + 1], typing.text[typing.cursor + 1 :]
    return line(label, Span(before, "bold"), Span(under or " ", "cursor"), Span(after, "bold"))


def _message_rows(message: Line, width: int, most: int) -> list[Line]:
    """A long account loses its working, and then its beginning: how things ended matters most."""
    rows = wrap(message, width)
    if len(rows) <= most or any(span.style for span in message):  # a refusal or a warning starts with its cause
        return rows[: most + 2]  # and may push the panes up a little
    rows = wrap(line(plain(message)), width - len(ELIDED))
    return rows if len(rows) <= most else [line(faint(ELIDED), rows[-most]), *rows[-most + 1 :]]


def _asking(question: QuestionView | None, prompt: Prompt, width: int) -> list[Line]:
    """The question, and the line on which its answer is typed."""
    rows = question_rows(question, width) if question else []
    chance = odds(question) if question else []
    if prompt.input:
        typed = _typed(prompt.input, width)
        rows.append(spread(typed, chance, width) if width_of(typed + chance) < width else typed)
    elif question and question.form != "choice" and prompt.listens:
        caret = Span("> ", "title")
        invitation = line(caret, faint("type the roll"))
        fits = width_of(invitation + chance) + 2 < width
        rows.append(spread(invitation if fits else [caret], chance, width))
    return rows


def _extra_rows(prompt: Prompt, width: int, height: int) -> list[Line]:
    if prompt.progress:
        return [line(gauge(prompt.progress.done, 1, 30, "brass"), " ", prompt.progress.label)]
    if prompt.input and prompt.input.usage:
        return [cut(line(Span(prompt.input.usage, "brass"), faint(f"  {prompt.input.summary}")), width)]
    if offered := prompt.suggestions:
        row = line(Span(offered.key, "key"), " ", joined(Span(label, "crystal") for label in offered.labels))
        if offered.who:
            row = line(Span(offered.who, "title"), faint(" can: "), row)
        return [restyled(cut(row, width), tap=KeyTap(offered.key))]
    if not (bar := prompt.timeline):
        return []
    # The question's row is kept with no question too, so that the panes hold still.
    asked = [cut(question_rows(bar.question, UNLIMITED)[0], width) if bar.question else []] if height >= ROOMY else []
    return asked + timeline_rows(bar.timeline, bar.track, bar.position, bar.length, width)


def _dock(screen: Display, width: int, height: int) -> list[Line]:
    """It keeps to one height where it can, so that the panes above it hold still."""
    prompt = screen.prompt
    question = screen.panes.view.question if screen.panes and prompt.asks else None
    asking = [*_extra_rows(prompt, width, height), *_asking(question, prompt, width)]
    usual = 6 if height >= ROOMY else 5
    spare = usual - len(asking)
    if screen.buttons:
        hints = []
        spare -= 1  # the row of hints goes to the buttons
    else:
        choosing = question is not None and question.form == "choice" and not prompt.input
        hints = hint_rows(prompt.hints, prompt.always, width, 2 if choosing or spare > 3 else 1)
    room = max(spare - len(hints), 1)
    tone = screen.message.tone
    message = _message_rows(
        line(Span(screen.message.text, "" if tone == "plain" else tone)), width, max(room, 2 if asking else 3)
    )
    return [*message, *blank(room - len(message)), *asking, *hints]


def _pad(screen: Display, width: int, height: int, page: int, *, whole: bool = False) -> list[Line]:
    prompt = screen.prompt
    numbers = whole or prompt.numbers or not prompt.overlay
    hints = [*prompt.always, *prompt.hints]
    return touch_pad(hints, width, height, numbers=numbers, page=page) if screen.buttons else []


def _foot(screen: Display, width: int, height: int, page: int) -> list[Line]:
    dock = [line(" ", row) for row in _dock(screen, width - DOCK_MARGINS, height)]
    most = height - HEADER_ROWS - LEAST_PANE_ROWS
    return (dock + _pad(screen, width, height, page))[-most:]


def _overlay(body: list[Line], title: str, rows: list[Line], first: int, width: int, least: int) -> list[Line]:
    shown = rows[first : first + len(body) - FRAME_ROWS]
    more = ["[ back"] * (first > 0) + ["] more"] * (first + len(shown) < len(rows))
    footer = line(*(Span(f" {text} ", "flag", KeyTap(text[0])) for text in more))
    height = clamp(len(rows) + FRAME_ROWS, least, len(body))
    return [*body[: len(body) - height], *framed(title, shown, width, height, footer, edge="brass")]


class Composer:
    """Draws each display, and remembers how far things are scrolled."""

    def __init__(self) -> None:
        self.page = 0  # of the buttons, where there are too many
        self._first = self._log_back = 0
        self._overlay: object = None
        self._view: object = None

    def _scroll(self, screen: Display, scrolls: list[Scroll], rows: list[Line], room: int) -> None:
        overlay, panes = screen.prompt.overlay, screen.panes
        if (shown := overlay if isinstance(overlay, Menu) else overlay and overlay.title) != self._overlay:
            self._overlay, self._first = shown, 0
            if isinstance(overlay, Menu) and overlay.selected:
                marked = next(y for y, row in enumerate(rows) if row and row[0].tap == ItemTap(overlay.selected))
                self._first = marked - room // 2
        if panes and panes.view is not self._view:
            self._view, self._log_back = panes.view, 0
        for scroll in scrolls:
            if scroll.area == "overlay":
                self._first += scroll.rows + scroll.pages * max(room - 1, 1)
            elif scroll.area == "log" and panes:
                back = self._log_back - scroll.rows - scroll.pages * ENTRIES_TO_A_PAGE
                self._log_back = clamp(back, 0, max(panes.log.position - 1, 0))
        scrolls.clear()
        self._first = max(min(self._first, len(rows) - room), 0)

    def compose(self, screen: Display, scrolls: list[Scroll], width: int, height: int) -> list[Line]:
        if width < SMALLEST[0] or height < SMALLEST[1]:
            rows = wrap(line(f"Saltmarsh needs at least {SMALLEST[0]}×{SMALLEST[1]}, and is best from 80×24."), width)
            return [fit(row, width) for row in (rows + blank(height))[:height]]
        panes, overlay = screen.panes, screen.prompt.overlay
        foot = _foot(screen, width, height, self.page)
        room = height - len(foot) - HEADER_ROWS
        rows = overlay_rows(overlay, width - FRAME_COLUMNS, height, buttons=screen.buttons) if overlay else []
        self._scroll(screen, scrolls, rows, room - FRAME_ROWS)
        # An overlay takes the place of the number pad, so that the panes stay where they are.
        freed = len(_pad(screen, width, height, 0, whole=True)) - len(_pad(screen, width, height, 0)) if overlay else 0
        freed = min(freed, room - LEAST_PANE_ROWS)
        if panes:
            text = screen.status.text if screen.status.kind == "saved" else f" {screen.status.text} "
            top = header(panes.view, panes.ship, Span(text, STATUS_STYLES[screen.status.kind]), width)
            sight = Sight(panes.view, panes.before, panes.ship, partial(panes.log.newest_first, self._log_back))
            body = table_rows(sight, width, room - freed) + blank(freed)
        else:
            covered = clamp(len(rows) + FRAME_ROWS, freed, room) if overlay else 0
            top = []
            body = title_rows(width, room - covered) + blank(covered)
        if overlay:
            body = _overlay(body, overlay.title, rows, self._first, width, freed)
        return [fit(row, width) for row in (top, *body, *foot)]
