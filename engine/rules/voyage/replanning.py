"""Changing the plan of a voyage under way. Once she has sailed, the crew's idea of it waits to be told."""

from engine.durations import DAY, HOUR, in_days
from engine.errors import NotUnderstood
from engine.model.voyage import LONGEST_VOYAGE, PlannedLeg, Stretch, Voyage
from engine.rules.voyage.lengths import LADDER, TIER_BY_DAYS, legs_for, length_of, split
from engine.words import counted


def lay_out(voyage: Voyage, legs: list[PlannedLeg]) -> None:
    if length_of(legs) > LONGEST_VOYAGE * DAY:
        raise NotUnderstood(f"A voyage can last at most {LONGEST_VOYAGE} days.")
    voyage.legs = legs
    if not voyage.lost:
        voyage.tier = TIER_BY_DAYS[voyage.days]
    if not voyage.lost and not voyage.legs_begun:  # later, whether it followed would show whether she was lost
        voyage.planned = [leg.length for leg in legs]


def replan(voyage: Voyage, minutes: int, legs: int) -> None:
    """Give the whole voyage a new length and number of legs. Those already closed stay as they were."""
    done = voyage.legs[: voyage.legs_done]
    left, count = minutes - length_of(done), legs - len(done)
    if left <= 0 or count <= 0:
        raise NotUnderstood(f"She has sailed {counted(len(done), 'leg')} and {in_days(length_of(done))} already.")
    if left < count * HOUR:
        raise NotUnderstood(f"{in_days(left)} cannot be split into {count} legs.")
    risky = [leg.hazardous for leg in voyage.ahead or done[-1:]]
    risky += [risky[-1]] * count  # any legs that are added are like the last
    lay_out(voyage, done + [PlannedLeg(length=each, hazardous=risky[n]) for n, each in enumerate(split(left, count))])


def lengthen(voyage: Voyage, days: int, legs: int, *, hazardous: bool) -> None:
    """To that many days and legs, adding after the legs that the crew expects: nothing shows until she is overdue."""
    added = min(days, LONGEST_VOYAGE) - voyage.days
    if added <= 0:
        return
    expected = max(len(voyage.planned), voyage.legs_begun)
    kept, later = voyage.legs[:expected], voyage.legs[expected:]
    needed = len(later) + added if hazardous else len(later)  # each hazardous day is a leg of its own
    if count := max(needed, legs - len(kept)):
        risky = hazardous or any(leg.hazardous for leg in later)
        lengths = split(length_of(later) + added * DAY, count)
        voyage.legs = kept + [PlannedLeg(length=each, hazardous=risky) for each in lengths]
        return
    voyage.legs[-1].length += added * DAY
    if not voyage.ahead:  # with no leg left to sail them in, the days pass before she arrives
        voyage.delays.append(Stretch("lost days", added * DAY))


def set_days(voyage: Voyage, days: int) -> None:
    """The number of legs follows, unless the DM chose it."""
    hazardous, legs = all(leg.hazardous for leg in voyage.legs), len(voyage.legs)
    if voyage.lost:
        legs = LADDER[voyage.tier].legs if days > voyage.days else legs
    elif legs == legs_for(voyage.days, hazardous):
        legs = legs_for(days, hazardous)
    if days > voyage.days and (voyage.lost or voyage.legs_begun):
        lengthen(voyage, days, legs, hazardous=hazardous)
        lay_out(voyage, voyage.legs)
    else:
        replan(voyage, days * DAY, max(legs, voyage.legs_done + 1))


def set_legs(voyage: Voyage, legs: int) -> None:
    replan(voyage, length_of(voyage.legs), legs)


def set_length(voyage: Voyage, index: int, minutes: int) -> None:
    if minutes < HOUR:
        raise NotUnderstood("A leg lasts at least an hour.")
    legs = voyage.legs.copy()
    legs[index] = PlannedLeg(length=minutes, hazardous=legs[index].hazardous)
    lay_out(voyage, legs)


def set_legs_done(voyage: Voyage, done: int) -> None:
    """As when a voyage was begun on paper: those legs count as time at sea, and cost nothing more."""
    begun = done + 1 if voyage.leg else done
    if begun > len(voyage.legs):
        under_way = ", and one is under way" if voyage.leg else ""
        raise NotUnderstood(f"The voyage has {counted(len(voyage.legs), 'leg')}{under_way}.")
    voyage.started -= length_of(voyage.legs[:done]) - length_of(voyage.legs[: voyage.legs_done])
    voyage.legs_done = done
