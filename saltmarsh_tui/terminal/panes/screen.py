"""The whole screen: the header, the panes, and beneath them the dock where the program speaks and the DM types."""

from collections.abc import Sequence

from attrs import define, frozen

from engine.views.log import without_working
from engine.views.question import QuestionView
from engine.words import that_apply
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.terminal.panes.controls import Hint, hint_rows
from saltmarsh_tui.terminal.panes.header import header
from saltmarsh_tui.terminal.panes.question import odds, question_rows
from saltmarsh_tui.terminal.panes.table import Sight, table_rows
from saltmarsh_tui.terminal.panes.text import (
    FRAME_ROWS,
    Line,
    Span,
    blank,
    cut,
    faint,
    fit,
    framed,
    line,
    plain,
    spread,
    width_of,
    wrap,
)
from saltmarsh_tui.terminal.panes.title import title_rows
from saltmarsh_tui.terminal.panes.touch import touch_pad

ELIDED = "… "
SMALLEST = (60, 18)
ROOMY = 30  # with this many rows, the dock gets one more
LEAST_PANE_ROWS = 8
HEADER_ROWS = 1
DOCK_MARGINS = 2  # a column on either side


@frozen
class Typing:
    label: str
    text: str
    cursor: int


@frozen
class Sheet:
    """A menu or a page, laid over the foot of the panes."""

    title: str
    rows: Sequence[Line]
    first: int = 0  # the row at the top, once it has been scrolled


@define
class Prompt:
    """What a mode shows of itself."""

    hints: Sequence[Hint] = ()
    always: Sequence[Hint] = ()  # hints that are never dropped for want of room
    typing: Typing | None = None
    sheet: Sheet | None = None
    rows: Sequence[Line] = ()  # more for the dock
    asks: bool = True  # whether the waiting question is shown with its answer line
    listens: bool = True  # whether an answer can be typed
    numbers: bool = False  # whether a finger needs the number pad even beneath a sheet


@frozen
class Screen:
    sight: Sight | None
    status: Span
    message: Line
    prompt: Prompt
    touch: bool
    page: int = 0  # of the buttons, where there are too many


def _typed(typing: Typing, width: int) -> Line:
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
    rows = wrap(line(without_working(plain(message))), width - len(ELIDED))
    return rows if len(rows) <= most else [line(faint(ELIDED), rows[-most]), *rows[-most + 1 :]]


def _asking(question: QuestionView | None, prompt: Prompt, width: int) -> list[Line]:
    """The question, and the line on which its answer is typed."""
    rows = question_rows(question, width) if question else []
    chance = odds(question) if question else []
    if prompt.typing:
        typed = _typed(prompt.typing, width)
        rows.append(spread(typed, chance, width) if width_of(typed + chance) < width else typed)
    elif question and question.form != "choice" and prompt.listens:
        caret = Span("> ", "title")
        invitation = line(caret, faint("type the roll"))
        fits = width_of(invitation + chance) + 2 < width
        rows.append(spread(invitation if fits else [caret], chance, width))
    return rows


def _dock(screen: Screen, width: int, height: int) -> list[Line]:
    """It keeps to one height where it can, so that the panes above it hold still."""
    prompt = screen.prompt
    question = screen.sight.view.question if screen.sight and prompt.asks else None
    asking = [*prompt.rows, *_asking(question, prompt, width)]
    usual = 6 if height >= ROOMY else 5
    spare = usual - len(asking)
    if screen.touch:
        hints = []
        spare -= 1  # the row of hints goes to the buttons
    else:
        choosing = question is not None and question.form == "choice" and not prompt.typing
        hints = hint_rows(prompt.hints, prompt.always, width, 2 if choosing or spare > 3 else 1)
    room = max(spare - len(hints), 1)
    message = _message_rows(screen.message, width, max(room, 2 if asking else 3))
    return [*message, *blank(room - len(message)), *asking, *hints]


def _pad(screen: Screen, width: int, height: int, *, whole: bool = False) -> list[Line]:
    prompt = screen.prompt
    numbers = whole or prompt.numbers or not prompt.sheet
    hints = [*prompt.always, *prompt.hints]
    return touch_pad(hints, width, height, numbers=numbers, page=screen.page) if screen.touch else []


def _foot(screen: Screen, width: int, height: int) -> list[Line]:
    dock = [line(" ", row) for row in _dock(screen, width - DOCK_MARGINS, height)]
    most = height - HEADER_ROWS - LEAST_PANE_ROWS
    return (dock + _pad(screen, width, height))[-most:]


def sheet_room(screen: Screen, width: int, height: int) -> int:
    """How many rows of a sheet can be seen at once."""
    return height - len(_foot(screen, width, height)) - HEADER_ROWS - FRAME_ROWS


def _overlay(body: list[Line], sheet: Sheet, width: int, least: int) -> list[Line]:
    shown = sheet.rows[sheet.first : sheet.first + len(body) - FRAME_ROWS]
    more = that_apply({"[ back": sheet.first > 0, "] more": sheet.first + len(shown) < len(sheet.rows)})
    footer = line(*(Span(f" {text} ", "flag", f"key {text[0]}") for text in more))
    height = clamp(len(sheet.rows) + FRAME_ROWS, least, len(body))
    return [*body[: len(body) - height], *framed(sheet.title, shown, width, height, footer, edge="brass")]


def compose(screen: Screen, width: int, height: int) -> list[Line]:
    if width < SMALLEST[0] or height < SMALLEST[1]:
        rows = wrap(line(f"Saltmarsh needs at least {SMALLEST[0]}×{SMALLEST[1]}, and is best from 80×24."), width)
        return [fit(row, width) for row in (rows + blank(height))[:height]]
    sight, sheet = screen.sight, screen.prompt.sheet
    foot = _foot(screen, width, height)
    room = height - len(foot) - HEADER_ROWS
    # A sheet takes the place of the number pad, so that the panes stay where they are.
    freed = len(_pad(screen, width, height, whole=True)) - len(_pad(screen, width, height)) if sheet else 0
    freed = min(freed, room - LEAST_PANE_ROWS)
    if sight:
        top = header(sight.view, sight.ship, screen.status, width)
        body = table_rows(sight, width, room - freed) + blank(freed)
    else:
        covered = clamp(len(sheet.rows) + FRAME_ROWS, freed, room) if sheet else 0
        top = []
        body = title_rows(width, room - covered) + blank(covered)
    if sheet:
        body = _overlay(body, sheet, width, freed)
    return [fit(row, width) for row in (top, *body, *foot)]
