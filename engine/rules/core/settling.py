"""Giving a question its answer: the arithmetic, the sentence in the log, and the rule that follows."""

import re
from typing import Self

from attrs import frozen

from engine.errors import NotUnderstood
from engine.events import Report
from engine.events.facts import Rolled
from engine.model.campaign import Actor
from engine.model.crew import Person
from engine.model.figure import Figure, Term
from engine.model.plain import Plain
from engine.model.steps import Details, Step
from engine.rules.core.modifiers import use_up
from engine.rules.core.questions import Check, Choice, Question, Result, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import close, name_of, optional, question_for, waiting
from engine.words import capital, listed, whole

TOTAL = re.compile(r"(?P<final>=\s*)?(?P<value>[+-]?\d+)(?:\s*nat\s*(?P<natural>20|1)\b)?[\s,]*")
RESISTED = "Legendary Resistance"  # added after the fact, it makes a save succeed
TOTALS = ("total", "final")


@frozen
class Reply:
    """`say` is total, final, roll, average, yes, no, skip, or the word chosen."""

    say: str
    value: int = 0
    natural: int | None = None

    @classmethod
    def stored(cls, plain: Plain) -> Self:
        """From a command, where it stands beside the key of its step."""
        return cls(plain["say"], plain["value"], plain["natural"])

    def __str__(self) -> str:
        if self.say not in TOTALS:
            return self.say
        return f"{'=' if self.say == 'final' else ''}{self.value}{f' nat{self.natural}' if self.natural else ''}"


def read_total(text: str, most: int = 100_000) -> Reply:
    if not (found := TOTAL.fullmatch(text.strip().lower().replace("−", "-"))):
        raise NotUnderstood(f"“{text}” is not a total. Write 17, =17 or 17 nat20.")
    natural = int(found["natural"]) if found["natural"] else None
    return Reply("final" if found["final"] else "total", whole(found["value"], -100, most, "A total"), natural)


def settle(scene: Scene, step: Step, question: Question, reply: Reply) -> None:
    outer, scene.answering = scene.answering, step
    mark = len(scene.reports)
    if reply.say == "skip":
        close(scene.campaign, step, "skipped")
        subject = subject_of(question.who.doer if question.who else "", question.title)
        scene.tell_dm(f"{subject.rstrip('?')}: skipped.", "aside")
        if question.skipped:
            question.skipped()
    else:
        step.done += 1
        if question.rolls == 1:
            close(scene.campaign, step, "done")
        key, who = f"{step.key}#{step.done}", question.who
        came, shown, working = _outcome(scene, key, question, reply)
        step.result = came["outcome"] or shown
        if not scene.silent:
            doer, enemy = (who.doer, who.enemy) if who else ("", False)
            rolled = Rolled(key, name_of(step), question.title, doer, enemy=enemy, veiled=question.veiled, **came)
            scene.reports[mark:mark] = _reports(rolled, shown, working, secret=question.secret)
    scene.answering = outer


def roll_at_once(scene: Scene, step: Step) -> None:
    """A roll that nobody at the table would wait for."""
    if question := question_for(scene, step):
        settle(scene, step, question, Reply("roll"))


def ask_a_player(scene: Scene, kind: str, who: Actor, details: Details | None = None) -> None:
    """Only a player is waited for. Anyone else's roll is made at once."""
    asked = scene.ask(kind, None, who, details)
    if not (isinstance(who, Person) and who.pc):
        roll_at_once(scene, asked)


def settle_all(scene: Scene, step: Step, reply: Reply) -> None:
    """Give the same reply to each roll that the step still needs."""
    question = question_for(scene, step)
    for roll in range(question.rolls if question else 0):
        if step.status == "waiting" and (question := question_for(scene, step) if roll else question):
            settle(scene, step, question, reply)


def pass_over(scene: Scene, asked: list[tuple[Step, Question]]) -> None:
    """Go on without these answers, objecting if any is owed. Nobody goes without an initiative."""
    if owed := [question for each, question in asked if not optional(each)]:
        scene.protest(f"A question is waiting: {owed[0].title.rstrip('?')}.")
    for each, _ in asked:
        settle_all(scene, each, Reply("roll" if each.kind == "initiative" else "skip"))


def pass_optional(scene: Scene) -> None:
    pass_over(scene, [asked for asked in waiting(scene) if optional(asked[0])])


def subject_of(who: str, title: str) -> str:
    return f"{who}, {title}" if who else capital(title)


def sentence(rolled: Rolled, *pieces: str) -> str:
    """`Kit, spotting: 15. Spotted.` A title that is a question is left out, since the answer says it all."""
    said = ". ".join(capital(piece) for piece in pieces if piece)
    if not said:
        return ""
    return f"{said}." if rolled.title.endswith("?") else f"{subject_of(rolled.who, rolled.title)}: {said}."


def _reports(rolled: Rolled, shown: str, working: str, *, secret: bool) -> list[Report]:
    seen, came_of_it = ("rolled", "") if rolled.veiled else (shown, rolled.outcome)
    public = sentence(rolled, "" if rolled.enemy else seen, came_of_it)
    text = sentence(rolled, shown + working, rolled.outcome)
    return [Report("roll", text, "" if secret else public, rolled)] if text else []


def _outcome(scene: Scene, key: str, question: Question, reply: Reply) -> tuple[Plain, str, str]:
    """What came of it as fields of `Rolled`, what was seen to be rolled, and the working that only the DM sees.

    An amended roll is first made as it was, so that the rolls after it keep their dice.
    """
    amended = read_total(scene.amended[key]) if key in scene.amended else None
    if isinstance(question, Check):
        added = [Term(label, value) for check, label, value in scene.added if check == key]
        result, working = _check(scene, question, reply, added)
        if question.guess and reply.say not in ("yes", "no"):
            scene.guessed.append(question.guess)
        if amended:
            result, working = _check(scene, question, reply := amended, added)
        use_up(scene.campaign, question.uses_up)
        ruled = None if added else {"yes": "a pass", "no": "a failure"}.get(reply.say)
        came: Plain = {"total": None if ruled else result.total, "natural": result.natural}
        if question.dc:
            came |= {"against": question.against, "dc": question.dc.total, "passed": result.passed}
            came["resisted"] = result.resisted
        came["outcome"] = question.then(result)
        scene.last_check = key  # after `then`, so that it wins over any check that was rolled in consequence
        return came, ruled or str(result.total), working
    if isinstance(question, Throw):
        total, working = _throw(scene, question, reply)
        if amended:
            total, working = _throw(scene, question, reply := amended)
        total, dice = max(total, 0), question.dice
        came = {"total": total, "dice": str(dice) if dice.groups else "", "outcome": question.then(total)}
        # A player may have more dice than the program knows of, but not fewer.
        fits = total >= dice.total(dice.count) if question.called else dice.can_show(reply.value)
        if reply.say == "total" and not (fits or dice.can_total(reply.value)):
            scene.tell_dm(
                f"{dice} cannot show {total}; it stands as called.", "warning"
            )  # last, so that it stays in view
        return came, str(total), working
    assert isinstance(question, Choice)
    if question.table and reply.say in ("roll", *TOTALS):
        face = scene.cup.die(20) if reply.say == "roll" else whole(str(reply.value), 1, 20, "The d20")
        return {"outcome": question.table(face)}, "", f"{face} on the d20"
    word = question.suggested if reply.say == "roll" else question.synonyms.get(reply.say, reply.say)
    if word not in question.options:
        raise NotUnderstood(f"Answer “{question.title}” with {listed(question.options, 'or')}.")
    return {"outcome": question.then(word)}, "", ""


def _check(scene: Scene, check: Check, reply: Reply, added: list[Term]) -> tuple[Result, str]:
    natural = reply.natural
    if reply.say == "roll":
        natural, faces = check.roll(scene.cup)
        die = "die" if check.mode == "flat" else f"{check.mode} {faces[0]}|{faces[1]}:"
        terms = [Term(die, natural), *([Term("own", check.own)] if check.own else []), *check.adds.terms]
        terms += check.throw_dice(scene.cup).terms if check.dice else ()
    elif reply.say == "total":
        terms = [Term("called", reply.value), *check.adds.terms]
        if check.die_alone and reply.value in (1, 20):
            natural = natural or reply.value
    elif reply.say == "final":
        terms = [Term("called", reply.value)]
    elif reply.say in ("yes", "no") and check.dc:
        check.fails.clear()  # the DM's word stands
        terms = [Term("ruled", check.dc.total if reply.say == "yes" else check.dc.total - 1)]
    else:
        raise NotUnderstood(f"{capital(check.title)} needs a total, or roll.")
    if check.dc and any(term.label == RESISTED for term in added):
        short = check.dc.total - Figure((*terms, *added)).total
        working = f" against DC {check.dc.total}, with {RESISTED}"
        return Result(check.dc.total - short, 0, True, natural, resisted=True), working
    figure = Figure((*terms, *added))
    return check.result(figure.total, natural), "" if scene.silent else _working(check, reply, figure, natural)


def _working(check: Check, reply: Reply, figure: Figure, natural: int | None) -> str:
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
    working = working.rstrip(",")
    if check.fails:
        working += f", failing by itself ({', '.join(check.fails)})"
    elif reply.say == "roll" and check.why_mode and not check.ruled:
        working += f", {'a normal roll' if check.mode == 'flat' else f'with {check.mode}'} ({check.why_mode})"
    return working


def _throw(scene: Scene, throw: Throw, reply: Reply) -> tuple[int, str]:
    dice = throw.dice
    if throw.called and reply.say in TOTALS and reply.value >= 0:
        return reply.value, ""
    if not throw.rollable:
        raise NotUnderstood(f"{capital(throw.title)} needs the total that the player calls.")
    if reply.say == "roll":
        faces = scene.cup.faces(dice)
        listing = f" ({' '.join(map(str, faces))})" if 1 < len(faces) <= 20 else ""
        return dice.total(dice.shown(faces)), f" on {dice}{listing}"
    if reply.say == "average":
        return dice.average, f", the average of {dice}"
    if reply.say not in TOTALS or reply.value < 0:
        raise NotUnderstood(f"{capital(throw.title)} needs what {dice} shows, or roll.")
    if reply.say == "total" and dice.can_show(reply.value):
        return dice.total(reply.value), f" on {dice}"
    return reply.value, f" on {dice}"
