"""How people stand, a foe's stat block, and what is in effect."""

from collections.abc import Iterator

from engine.views.fight import EffectView
from engine.views.people import PersonView
from engine.views.stat_block import ActionView, FoeView
from engine.views.water import WaterView
from engine.words import counted
from saltmarsh_tui.phrases import Phrase, bracketed

CONCENTRATING = "concentrating on "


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


def _notes(notes: tuple[str, ...], *, terse: bool) -> Iterator[str]:
    """One who is under their own spell has it named once."""
    for note in notes:
        if f"{CONCENTRATING}{note}" in notes:
            yield f"{note} ({'conc.' if terse else 'concentrating'})"
        elif not (note.startswith(CONCENTRATING) and note.removeprefix(CONCENTRATING) in notes):
            yield note.replace(CONCENTRATING, "conc. ") if terse else note


def states(person: PersonView, *, terse: bool = False) -> list[Phrase]:
    shift = {"night": "night", "day+night": "d+n" if terse else "day+night"}.get(person.shift, "")
    tired = f"{'exh' if terse else 'exhaustion'} {person.exhaustion}" if person.exhaustion else ""
    notes = _notes(person.notes, terse=terse)
    troubles = (Phrase(text, "warn") for text in (tired, *notes))
    return [Phrase(shift, "warn" if person.double else "water"), *troubles, Phrase(person.stage, "faint")]


def effect(what: EffectView) -> list[Phrase]:
    return [Phrase(what.on, strong=True), Phrase(what.text, "crystal", after=bracketed(what.lasts))]


def foe_figures(foe: FoeView) -> list[Phrase]:
    """Beside its name, at the head of its stat block."""
    hp = "" if foe.hp is None else f"{foe.hp}/{foe.max} hp" if foe.max else f"{foe.hp} hp"
    actions, resistances = foe.legendary
    return [
        Phrase(f"AC {foe.ac}" if foe.ac else ""),
        Phrase(hp),
        Phrase(actions, "crystal", "legendary"),
        Phrase(resistances, "crystal", "resistances"),
        Phrase("" if foe.name.startswith(foe.kind) else foe.kind, "faint"),
    ]


def footnote(foe: FoeView) -> Phrase:
    marked = foe.unplayed or any(each.note for each in (*foe.actions, *foe.traits))
    return Phrase("†" if marked else "", "warn", after="the DM plays this")


def _ability(action: ActionView) -> list[Phrase]:
    tone = "faint" if action.hindrance else ""
    return [
        Phrase(action.label, tone or ("crystal" if action.legendary else "brass"), strong=True),
        Phrase(action.hindrance and f"{action.hindrance}:", "bad"),
        Phrase(action.does, tone),
        Phrase(bracketed(action.limits), "faint"),
        Phrase(action.note and ("†" if action.does else f"† {action.note}"), "warn"),
    ]


def stat_block(foe: FoeView) -> list[list[Phrase]]:
    """A row for each ability. What the program leaves to the DM comes after, so that all the figures show first."""
    abilities = (*foe.actions, *foe.traits)
    notes = [[Phrase(each.note, "warn", f"† {each.name}:")] for each in abilities if each.note and each.does]
    return [
        *map(_ability, abilities),
        *notes,
        *([[Phrase(foe.unplayed, "warn", "† also has:")]] if foe.unplayed else []),
    ]


def small_print(foe: FoeView) -> list[Phrase]:
    """At the foot of its stat block."""
    return [Phrase(words, label=heading) for heading, words in foe.lines]


def water_heading(side: WaterView) -> Phrase:
    return Phrase(side.title, "bad" if side.enemy else "water", strong=True)


def water_foot(side: WaterView) -> list[Phrase]:
    """A row each: every ship's hands, and what a rescue takes."""
    tone = "bad" if side.enemy else "warn"
    hands = [Phrase(counted(count, "hand"), tone, after=f"from {ship}") for ship, count in side.hands]
    return [*hands, Phrase(side.cost, label="rescue:")] if side.cost else hands
