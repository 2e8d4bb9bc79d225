"""The question that waits, with every part of its DC and its odds."""

from typing import Any, NamedTuple

from engine.dice import Dice
from engine.model.campaign import Actor, Campaign
from engine.model.crew import HANDS, Person
from engine.model.figure import Figure
from engine.rules.core.questions import Check, Choice, Throw
from engine.rules.core.steps import looking_at, name_of, waiting


class QuestionView(NamedTuple):
    step: str
    form: str  # check, dice or choice
    title: str
    who: str | None
    roller: str
    about: str = ""
    against: str = "DC"
    dc: Figure | None = None
    own: int | None = None
    adds: Figure = Figure()
    more_dice: tuple[str, ...] = ()  # for the roller to add to a total that they call
    mode: str | None = None
    reasons: str = ""  # for the mode
    certainties: tuple[tuple[str, str], ...] = ()  # what holds whatever is rolled, and why
    assumed: tuple[str, ...] = ()  # what only the DM knows
    chance: float | None = None  # where the roller's modifier is known
    on_die: int | None = None  # the least face that passes
    to_call: int | None = None  # the least total that passes, as called at the table
    dice: str = ""
    options: tuple[str, ...] = ()
    suggested: str = ""  # what Enter does: a word, "roll", or nothing
    notes: tuple[str, ...] = ()
    volley: bool = False
    lacks_an_ac: bool = False  # and so is against one that is assumed
    for_the_dm: bool = False  # it gives nothing away, but is not put to the players


def _called(who: Actor) -> str:
    return who.name if isinstance(who, Person) else HANDS


def _certainties(check: Check) -> tuple[tuple[str, str], ...]:
    outcomes = {"fails by itself": check.fails, "a hit is critical": check.critical}
    return tuple((outcome, ", ".join(reasons)) for outcome, reasons in outcomes.items() if reasons)


def _what_to_type(dice: Dice) -> str:
    shown = f"{dice.count} to {dice.most}"
    in_all = f"{dice.total(dice.count)} to {dice.total(dice.most)}, average {dice.average}"
    return f"type what the dice show, {shown}; in all {in_all}" if dice.plus or dice.times != 1 else in_all


def question_view(campaign: Campaign, *, players: bool, of: str = "") -> QuestionView | None:
    """The next of all, or else the next that is put to the person whose id is `of`."""
    theirs = (each for each in waiting(looking_at(campaign)) if not of or (each[1].who and each[1].who.id == of))
    # The players are shown the next question that they may see, since a pause would give a secret one away.
    if not (asked := next((each for each in theirs if not (players and each[1].secret)), None)):
        return None
    step, question = asked
    who = question.who
    common: dict[str, Any] = {
        "step": name_of(step),
        "title": question.title,
        "who": _called(who) if who else None,
        "roller": who.doer if who else "",
        "notes": () if players else tuple(question.notes),
        "suggested": "roll",
        "volley": bool(step.batch),
        "about": question.about,
        "for_the_dm": isinstance(question, Choice) and not who,
    }
    if isinstance(question, Throw):
        dice = question.dice
        veiled = players and who is not None and who.enemy
        if not question.rollable:
            return _view(common, form="dice", about="type the total", suggested="")
        about = "type the total" if question.called else _what_to_type(dice)
        return _view(common, form="dice", dice="" if veiled else str(dice), about="" if veiled else about)
    if isinstance(question, Choice):
        return _view(
            common, form="choice", options=question.options, suggested="roll" if question.table else question.suggested
        )
    assert isinstance(question, Check)
    common |= {"form": "check", "against": question.against, "mode": question.mode}
    if players and who and who.enemy:
        return _view(common)
    common |= {"own": question.own, "adds": question.adds, "reasons": question.why_mode}
    common["more_dice"] = tuple(map(str, question.dice))
    common["certainties"] = _certainties(question)
    if players or not question.dc:
        return _view(common)
    common["assumed"] = tuple(question.assumed)
    common["lacks_an_ac"] = lacks_an_ac = question.guess is not None and question.guess.figure == "ac"
    known = question.own is not None and not lacks_an_ac
    return _view(
        common,
        dc=question.dc,
        chance=question.chance() if known else None,
        on_die=min(question.winning_faces(), default=None) if known else None,
        to_call=None if question.fails else question.dc.total - question.adds.total,
    )


def _view(common: dict[str, Any], **more: Any) -> QuestionView:
    return QuestionView(**common | more)
