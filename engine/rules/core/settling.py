"""Giving a question its answer: the arithmetic, the sentence in the log, and the rule that follows."""

from attrs import frozen

from engine.errors import NotUnderstood
from engine.events import Report
from engine.model.campaign import Step
from engine.model.figure import Figure, Term
from engine.rules.core.questions import Check, Choice, Question, Result, Throw
from engine.rules.core.scene import Scene, doer, is_enemy
from engine.rules.core.steps import close, question_for
from engine.words import capital, listed, whole

TOTALS = ("total", "final")


@frozen
class Reply:
    """`say` is total, final, roll, average, yes, no, skip, or the word chosen."""

    say: str
    value: int = 0
    natural: int | None = None

    def __str__(self) -> str:
        if self.say not in TOTALS:
            return self.say
        return f"{'=' if self.say == 'final' else ''}{self.value}{f' nat{self.natural}' if self.natural else ''}"


def settle(scene: Scene, step: Step, question: Question, reply: Reply) -> None:
    outer, scene.answering = scene.answering, step
    mark = len(scene.reports)
    subject = f"{doer(question.who)}, {question.title}" if question.who else capital(question.title)
    if reply.say == "skip":
        close(scene.campaign, step, "skipped")
        scene.tell(f"{subject.rstrip('?')}: skipped.", "roll")
        if question.skipped:
            question.skipped()
    else:
        step.done += 1
        if question.rolls == 1:
            close(scene.campaign, step, "done")
        shown, working, outcome = _outcome(scene, f"{step.key}#{step.done}", question, reply)
        step.result = outcome or shown
        scene.reports[mark:mark] = _reports(question, subject, shown, working, outcome)
    scene.answering = outer


def settle_all(scene: Scene, step: Step, reply: Reply) -> None:
    """Give the same reply to each roll that the step still needs."""
    question = question_for(scene, step)
    for _ in range(question.rolls if question else 0):
        if step.status == "waiting" and (question := question_for(scene, step)):
            settle(scene, step, question, reply)


def _reports(question: Question, subject: str, shown: str, working: str, outcome: str) -> list[Report]:
    def sentence(*pieces: str) -> str:
        said = ". ".join(capital(piece) for piece in pieces if piece)
        if not said:
            return ""
        return f"{said}." if subject.endswith("?") else f"{subject}: {said}."

    seen, came_of_it = ("rolled", "") if question.veiled else (shown, outcome)
    public = sentence("" if question.who and is_enemy(question.who) else seen, came_of_it)
    text = sentence(shown + working, outcome)
    return [Report("roll", text, "" if question.secret else public)] if text else []


def _outcome(scene: Scene, key: str, question: Question, reply: Reply) -> tuple[str, str, str]:
    """What was rolled, the working that only the DM sees, and what came of it."""
    if isinstance(question, Check):
        added = [Term(label, value) for check, label, value in scene.added if check == key]
        result, working = _check(scene, question, reply, added)
        shown = None if added else {"yes": "a pass", "no": "a failure"}.get(reply.say)
        outcome = question.then(result)
        scene.last_check = key  # after `then`, so that it wins over any check that the program rolled in consequence
        return shown or str(result.total), working, outcome
    if isinstance(question, Throw):
        total, working = _throw(scene, question, reply)
        total = max(total, 0)
        return str(total), working, question.then(total)
    assert isinstance(question, Choice)
    if question.table and reply.say in ("roll", "total", "final"):
        face = scene.cup.die(20) if reply.say == "roll" else whole(str(reply.value), 1, 20, "The d20")
        return "", f"{face} on the d20", question.table(face)
    word = question.suggested if reply.say == "roll" else question.synonyms.get(reply.say, reply.say)
    if word not in question.options:
        raise NotUnderstood(f"Answer “{question.title}” with {listed(question.options, 'or')}.")
    return "", "", question.then(word)


def _check(scene: Scene, check: Check, reply: Reply, added: list[Term]) -> tuple[Result, str]:
    natural = reply.natural
    if reply.say == "roll":
        faces = [scene.cup.die(20) for _ in range(1 if check.mode == "flat" else 2)]
        natural = min(faces) if check.mode == "disadvantage" else max(faces)
        die = "die" if check.mode == "flat" else f"{check.mode} {faces[0]}|{faces[1]}:"
        terms = [*Figure.of(natural, die).plus("own", check.own or 0).terms, *check.adds.terms]
    elif reply.say == "total":
        terms = [Term("called", reply.value), *check.adds.terms]
    elif reply.say == "final":
        terms = [Term("called", reply.value)]
    elif reply.say in ("yes", "no") and check.dc:
        terms = [Term("ruled", check.dc.total if reply.say == "yes" else check.dc.total - 1)]
    else:
        raise NotUnderstood(f"{capital(check.title)} needs a total, or roll.")
    figure = Figure((*terms, *added))
    working = ""
    if len(figure.terms) > 1:
        working = f" ({figure.parts()})"
    elif reply.say == "roll":
        working = " (the die alone)"
    if natural in (1, 20):
        working += f", a natural {natural},"
    if check.dc:
        working += f" against {check.against} {check.dc.total}"
        if parts := check.dc.parts():
            working += f" ({parts})"
    return check.result(figure.total, natural), working.rstrip(",")


def _throw(scene: Scene, throw: Throw, reply: Reply) -> tuple[int, str]:
    dice = throw.dice
    if reply.say == "roll":
        faces = scene.cup.faces(dice)
        listing = f" ({' '.join(map(str, faces))})" if 1 < len(faces) <= 20 else ""
        return dice.total(sum(faces)), f" on {dice}{listing}"
    if reply.say == "average":
        return dice.total(dice.average), f", the average of {dice}"
    if reply.say not in ("total", "final") or reply.value < 0:
        raise NotUnderstood(f"{capital(throw.title)} needs what {dice} shows, or roll.")
    if reply.say == "total" and not dice.count <= reply.value <= dice.most:
        scene.tell(f"{dice} cannot show {reply.value}; it stands as called.", "warning")
    return reply.value if reply.say == "final" else dice.total(reply.value), f" on {dice}"
