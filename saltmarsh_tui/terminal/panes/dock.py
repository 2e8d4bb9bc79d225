"""Beneath the panes, where the program speaks and the DM types."""

from textual.content import Content
from textual.geometry import Offset, Region
from textual.strip import Strip

from saltmarsh_tui.desk.shown.display import KEY_NAMES, Display, Input, Message, Prompt, Suggestions
from saltmarsh_tui.desk.shown.taps import KeyTap
from saltmarsh_tui.terminal.panes.base import Drawing, Rows
from saltmarsh_tui.terminal.panes.hints import hint_rows
from saltmarsh_tui.terminal.panes.question import odds, question_chips
from saltmarsh_tui.terminal.panes.timeline import timeline_rows
from saltmarsh_tui.terminal.rows import BLANK, faint, flow, gauge, hanging, joined, line, spread, styled, tappable
from saltmarsh_tui.terminal.theme import ALARM, TITLE

ELIDED = faint("… ")
ROOMY = 30  # on a screen of this many rows, the dock gets one more
TONES = {"plain": "", "faint": "$faint", "good": "$good", "warn": "$warn", "bad": "$bad", "alarm": ALARM}


def _typed(typing: Input, width: int) -> tuple[list[Content], Content, int]:
    """A label too long to type beside; the row, slid along to keep the cursor in view; and the cursor's column."""
    above, label = list[Content](), styled(typing.label, TITLE)
    if label.cell_length > width * 2 // 3:
        above, label = label.wrap(width), styled("> ", TITLE)
    room = width - label.cell_length - 2
    before = typing.text[: typing.cursor][-room:]
    while line(before).cell_length > room:
        before = before[1:]
    after = styled(f"{typing.text[typing.cursor :]} ", "bold")
    return above, line(label, (before, "bold"), after), line(label, before).cell_length


def _whole_sentences(sentences: tuple[str, ...], weighty: tuple[str, ...], width: int, most: int) -> list[Content]:
    """As many as fit: the weighty from the first on, and then the rest from the last back."""

    def rows(kept: list[int]) -> list[Content]:
        told = (line(ELIDED if n and n - 1 not in kept else "", sentences[n]) for n in sorted(kept))
        return joined(told, " ").wrap(width) if kept else []

    kept: list[int] = []
    first = [n for n, each in enumerate(sentences) if each in weighty]
    for wanted in (first, [n for n in reversed(range(len(sentences))) if n not in first]):
        for n in wanted:
            if len(rows([*kept, n])) > most:
                break
            kept.append(n)
    return rows(kept)


def _message_rows(message: Message, width: int, most: int) -> list[Content]:
    """A long one loses its working, and then all but its weightiest news and how things ended."""
    tone = TONES[message.tone]
    text = styled(message.text, tone)
    rows = text.wrap(width) if text.cell_length > width else [text]
    if tone:  # a refusal or a warning starts with its cause, and may push the panes up a little
        most += 2
    if len(rows) <= most:
        return rows
    sentences = message.brief or (message.text,)
    rows = styled(" ".join(sentences), tone).wrap(width - len(ELIDED))
    if len(rows) <= most:
        return rows
    whole = [] if tone else _whole_sentences(sentences, message.weighty, width, most)
    if len(whole) == most or (whole and message.weighty):  # otherwise part of one beats an empty row
        return whole
    start = rows[: most // 2] if tone else []
    first, *rest = rows[len(start) - most :]
    return [*start, line(ELIDED, first), *rest]


def _suggested(offered: Suggestions, width: int) -> list[Content]:
    who = line((offered.who, TITLE), faint(" can: ")) if offered.who else BLANK
    key = KEY_NAMES.get(offered.key, offered.key)
    labels = [styled(label, "$crystal") for label in offered.labels]
    for shown in range(len(labels), 0, -1):  # the rest are in their menu
        more = faint(f"+{len(labels) - shown} more" if labels[shown:] else "")
        if (row := line(who, (key, TITLE), " ", joined([*labels[:shown], more]))).cell_length <= width:
            break
    return [tappable(each, KeyTap(offered.key)) for each in hanging(row, width)]


def _extra_rows(prompt: Prompt, width: int, height: int) -> list[Content]:
    if prompt.progress:
        return [line(gauge(prompt.progress.done, 1, 30, "$brass"), " ", prompt.progress.label)]
    if prompt.input and prompt.input.usage:
        return [line((prompt.input.usage, "$brass"), faint(f"  {prompt.input.summary}"))]
    if prompt.suggestions:
        return [row for each in prompt.suggestions for row in _suggested(each, width)]
    if not (bar := prompt.timeline):
        return []
    # The question's row is kept with no question too, so that the panes hold still.
    asked = [joined(question_chips(bar.question)) if bar.question else BLANK] if height >= ROOMY else []
    return asked + timeline_rows(bar, width)


class Dock(Rows):
    """It keeps to one height where it can, so that the panes above it hold still."""

    def draw(self, display: Display, width: int, height: int) -> Drawing:
        prompt = display.prompt
        view = display.panes.view if display.panes and prompt.asks else None
        question = (view.question if prompt.listens else view.put_to_them) if view else None
        asking = _extra_rows(prompt, width, height) + (flow(question_chips(question), width) if question else [])
        answer, column = BLANK, 0
        chance = odds(question) if question else BLANK
        if prompt.input:
            above, answer, column = _typed(prompt.input, width)
            asking += above
        elif question and question.form != "choice" and prompt.listens:
            invitation = line(("> ", TITLE), faint("type the roll "))
            answer = invitation if invitation.cell_length + chance.cell_length < width else styled("> ", TITLE)
        if answer:
            asking.append(spread(answer, chance, width) if answer.cell_length + chance.cell_length < width else answer)

        spare = (6 if height >= ROOMY else 5) - len(asking)
        if display.buttons:
            hints, spare = [], spare - 1  # the row of hints goes to the buttons
        else:
            choosing = question is not None and question.form == "choice" and not prompt.input
            hints = hint_rows(prompt.hints, prompt.always, width, 2 if choosing or spare > 3 else 1)
        room = max(spare - len(hints), 1)
        message = _message_rows(display.message, width, max(room, 2 if asking else 3))
        rows = message + [BLANK] * (room - len(message)) + asking
        return Drawing(rows + hints, cursor=Offset(column, len(rows) - 1) if prompt.input else None)

    def redrawn(self, old: Drawing) -> None:
        super().redrawn(old)
        if (cursor := self.drawing.cursor) and cursor != old.cursor:
            self.refresh_line(cursor.y)  # the terminal's cursor moves only with a repaint

    def render_lines(self, crop: Region) -> list[Strip]:
        strips = super().render_lines(crop)
        if cursor := self.drawing.cursor:
            self.app.cursor_position = self.content_region.offset + cursor
        return strips
