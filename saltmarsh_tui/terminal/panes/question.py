"""The question: who rolls, what for, against what, and what the program will add."""

from engine.views.question import QuestionView
from engine.words import capital
from saltmarsh_tui.terminal.panes.text import Line, Span, aside, faint, flow, joined, line, plain


def _with_parts(figure: Span, parts: str) -> Line:
    return line(figure, aside(parts, " ({})"))


def _chips(question: QuestionView) -> list[Line]:
    title = question.title if question.roller else capital(question.title)
    chips = [line(Span(question.roller, "title")), line(Span(title, "bold" if question.roller else "title"))]
    chips += [line(Span(question.dice, "title")), line(faint(question.about))]
    if question.dc:
        chips.append(_with_parts(Span(f"{question.against} {question.dc.total}", "title"), question.dc.parts()))
    if question.adds.terms:
        chips.append(_with_parts(Span(f"we add {question.adds.total:+}", "good"), question.adds.parts(signed=True)))
    if question.mode:
        tone = {"advantage": "good bold", "disadvantage": "bad bold"}.get(question.mode, "")
        mode = "flat roll" if question.mode == "flat" else question.mode
        chips.append(_with_parts(Span(mode, tone), question.reasons))
    return chips + [line(Span(note, "warn")) for note in question.notes]


def question_rows(question: QuestionView, width: int) -> list[Line]:
    return flow(_chips(question), width)


def odds(question: QuestionView) -> Line:
    called = f"call {question.to_call} or more" if question.to_call is not None and question.adds.terms else ""
    if question.chance is None:
        return line(faint(called))
    die = f"{question.on_die}+ on the die at {question.own:+}" if question.on_die else ""
    percent = f"{100 * question.chance:.2f}".rstrip("0").rstrip(".")
    return joined([faint(called), faint(die), line(Span(f"{percent}%", "bold"), faint(" to pass"))])


def question_in_words(question: QuestionView) -> str:
    return plain(joined([*_chips(question), odds(question), " / ".join(question.options)]))
