"""How people stand, a foe's stat block, and what is in effect."""

from engine.views.fight import EffectView
from engine.views.foes import ActionView, FoeView
from engine.views.people import PersonView
from engine.words import with_commas
from saltmarsh_tui.phrases import Phrase, bracketed


def health(person: PersonView, was: PersonView, *, terse: bool = False) -> list[Phrase]:
    """Their hit points; or while they are dying, their death saves."""
    if person.dying:
        passed, failed, needed = person.death_saves
        tallies = (("✓", passed, "good"), ("✗", failed, "bad"))
        return [Phrase((mark * count).ljust(needed, "·"), tone, strong=True) for mark, count, tone in tallies]
    text = "" if person.hp is None else f"{person.hp}/{person.max}" if person.max and not terse else str(person.hp)
    text += f"+{person.temp_hp}" if person.temp_hp else ""
    if text and not terse:
        text += " temp" if person.hp is None else " hp"
    hurt = person.hp is not None and 2 * person.hp < (person.max or 0)
    return [Phrase(text, "bad" if hurt else "faint", changed=(was.hp, was.temp_hp) != (person.hp, person.temp_hp))]


def states(person: PersonView, *, terse: bool = False) -> list[Phrase]:
    shift = {"night": "night", "day+night": "d+n" if terse else "day+night"}.get(person.shift, "")
    tired = f"{'exh' if terse else 'exhaustion'} {person.exhaustion}" if person.exhaustion else ""
    troubles = (Phrase(text, "warn") for text in (tired, *person.notes))
    return [Phrase(shift, "warn" if person.double else "water"), *troubles, Phrase(person.stage, "faint")]


def effect(what: EffectView) -> list[Phrase]:
    return [Phrase(what.on, strong=True), Phrase(what.text, "crystal", after=bracketed(what.lasts))]


def foe_figures(foe: FoeView) -> list[Phrase]:
    hp = "" if foe.hp is None else f"{foe.hp}/{foe.max} hp" if foe.max else f"{foe.hp} hp"
    actions, resistances = foe.legendary
    return [
        Phrase(foe.name, "brass", strong=True),
        Phrase(f"AC {foe.ac}" if foe.ac else ""),
        Phrase(hp),
        Phrase(actions, "crystal", "legendary"),
        Phrase(resistances, "crystal", "resistances"),
    ]


def ability(action: ActionView) -> list[Phrase]:
    limits = with_commas(action.limits, "" if action.ready else "used up")
    return [
        Phrase(action.label, "" if action.ready else "faint", strong=action.ready),
        Phrase("; ".join(filter(None, (action.figures, action.riders)))),
        Phrase(bracketed(limits), "faint"),
        Phrase(action.note, "warn"),
    ]


def stat_block(foe: FoeView) -> list[list[Phrase]]:
    """A row each, the most needed first."""
    kind = Phrase("" if foe.kind == foe.name else foe.kind, "faint")
    lines = ([Phrase(words, label=heading)] for heading, words in foe.lines)
    return [[*foe_figures(foe), kind], *map(ability, (*foe.actions, *foe.traits)), *lines]
