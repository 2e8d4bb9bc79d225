"""The question: who rolls, what for, against what, and what the program will add."""

from textual.content import Content

from engine.views.question import QuestionView
from saltmarsh_tui.phrases import table
from saltmarsh_tui.terminal.rows import DOT, drawn, in_a_row, joined


def question_chips(question: QuestionView) -> list[Content]:
    return list(map(drawn, (*table.heading(question), *table.terms(question))))


def odds(question: QuestionView) -> Content:
    return in_a_row(table.odds(question), DOT)


def question_in_words(question: QuestionView) -> str:
    return joined([*question_chips(question), odds(question), " / ".join(question.options)]).plain
