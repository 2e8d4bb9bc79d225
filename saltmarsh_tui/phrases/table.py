"""The question that waits, the order of turns, and how far along the voyage is."""

from engine.durations import in_days
from engine.views.fight import FightView, PlaceView
from engine.views.question import QuestionView
from engine.views.voyage import VoyageView
from engine.words import capital, with_commas
from saltmarsh_tui.figures import percent
from saltmarsh_tui.phrases import Phrase, bracketed

MODE_TONES = {"advantage": "good", "disadvantage": "bad"}


def heading(question: QuestionView) -> list[Phrase]:
    """Who rolls, and what for."""
    title = Phrase(question.title) if question.roller else Phrase(capital(question.title), "brass")
    return [
        each._replace(strong=True) for each in (Phrase(question.roller, "brass"), title, Phrase(question.dice, "brass"))
    ]


def terms(question: QuestionView) -> list[Phrase]:
    """Against what, and what the program will add."""
    phrases = [Phrase(question.about, "faint")]
    if dc := question.dc:
        phrases.append(Phrase(f"{question.against} {dc.total}", "brass", after=bracketed(dc.parts()), strong=True))
    if (adds := question.adds).terms:
        phrases.append(Phrase(f"we add {adds.total:+}", "good", after=bracketed(adds.parts(signed=True))))
    phrases.append(Phrase(", ".join(question.more_dice), "brass", "also roll"))
    if mode := question.mode:
        words, tone = "normal roll" if mode == "flat" else mode, MODE_TONES.get(mode, "")
        phrases.append(Phrase(words, tone, after=bracketed(question.reasons), strong=bool(tone)))
    phrases += [Phrase(outcome, "bad", after=bracketed(why), strong=True) for outcome, why in question.certainties]
    phrases.append(Phrase(", ".join(question.assumed), "crystal", "assumed:"))
    return phrases + [Phrase(note, "warn") for note in question.notes]


def odds(question: QuestionView) -> list[Phrase]:
    called = f"call {question.to_call} or more" if question.to_call is not None and question.adds.terms else ""
    die = f"{question.on_die}+ on the die at {question.own:+}" if question.on_die else ""
    chance = "" if question.chance is None else percent(question.chance)
    return [Phrase(called, "faint"), Phrase(die, "faint"), Phrase(chance, after="to pass", strong=True)]


def round_title(fight: FightView) -> str:
    return f"Round {fight.round} · sinking clock" if fight.over else f"Round {fight.round}"


def actions_left(place: PlaceView) -> str:
    """Of a ship, or of whoever has the turn."""
    if not place.actions or not (place.ship or place.now):
        return ""
    left, most = place.actions
    return "●" * left + "○" * (most - left) if most <= 6 else f"{left}/{most}"


def progress(voyage: VoyageView) -> list[Phrase]:
    return [
        Phrase(f"{in_days(voyage.elapsed)} of {voyage.days} d", "faint"),
        Phrase(f"delay {in_days(voyage.delays)}" if voyage.delays else "", "faint"),
        Phrase(with_commas(f"lost: {voyage.tier}", voyage.strayed) if voyage.lost else "", "bad"),
        Phrase(voyage.region, "faint"),
    ]
