"""The question: who rolls, what for, against what, and what the program will add."""

from textual.content import Content

from engine.views.question import QuestionView
from engine.words import capital
from saltmarsh_tui.figures import percent, what_passes
from saltmarsh_tui.terminal.rows import aside, faint, joined, line, styled
from saltmarsh_tui.terminal.theme import TITLE


def _with_parts(figure: str, style: str, parts: str) -> Content:
    return line((figure, style), aside(parts, " ({})"))


def question_chips(question: QuestionView) -> list[Content]:
    title = styled(question.title, "bold") if question.roller else styled(capital(question.title), TITLE)
    chips = [styled(question.roller, TITLE), title, styled(question.dice, TITLE), faint(question.about)]
    if question.dc:
        chips.append(_with_parts(f"{question.against} {question.dc.total}", TITLE, question.dc.parts()))
    if question.adds.terms:
        chips.append(_with_parts(f"we add {question.adds.total:+}", "$good", question.adds.parts(signed=True)))
    if question.mode:
        tone = {"advantage": "bold $good", "disadvantage": "bold $bad"}.get(question.mode, "")
        chips.append(_with_parts("flat roll" if question.mode == "flat" else question.mode, tone, question.reasons))
    chips += [_with_parts(outcome, "bold $bad", why) for outcome, why in question.certainties]
    return chips + [styled(note, "$warn") for note in question.notes]


def odds(question: QuestionView) -> Content:
    chance = line((percent(question.chance), "bold"), faint(" to pass")) if question.chance is not None else ""
    return joined([*map(faint, what_passes(question)), chance])


def question_in_words(question: QuestionView) -> str:
    return joined([*question_chips(question), odds(question), " / ".join(question.options)]).plain
