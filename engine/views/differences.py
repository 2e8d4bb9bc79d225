"""How two states differ, in the DM's words: the preview of a correction."""

from collections.abc import Iterable, Iterator

from engine.durations import in_days
from engine.model.campaign import Actor, Campaign, owner_of
from engine.model.chart import POINT_NAMES, Position
from engine.model.crew import Person
from engine.model.fields import settings
from engine.model.ship import Ship, Weapon
from engine.rules.books.wages import wages_owed
from engine.rules.core.roster import roles_of
from engine.rules.core.steps import name_of
from engine.rules.ship.mishaps import open_mishaps
from engine.words import capital, gold, listed

COUNTED = ("holes", "hands", "boarders")
UNSAID = ("casualties", "shanties", "streak", "steadied", "climb")


def _figures(old: object, new: object, prefix: str = "") -> Iterator[str]:
    for name, setting in settings(new).items():
        before, after = getattr(old, name), getattr(new, name)
        if before != after and name not in UNSAID and setting.show(before) != setting.show(after):
            change = f"{setting.show(before)} → {setting.show(after)}"
            yield f"{change} {name}" if name in COUNTED else f"{prefix}{name.replace('_', ' ')} {change}"


def _said(subject: str, changes: list[str]) -> list[str]:
    return [f"{subject}: {', '.join(changes)}."] if changes else []


def _change(name: str, before: object, after: object) -> list[str]:
    return [f"{name} {before} → {after}"] if before != after else []


def _gained_and_lost(before: Iterable[str], after: Iterable[str]) -> list[str]:
    was, now = list(before), list(after)
    gained, lost = [each for each in now if each not in was], [each for each in was if each not in now]
    return [f"{how} {listed(traits)}" for how, traits in (("now", gained), ("no longer", lost)) if traits]


def _traits(campaign: Campaign, actor: Actor) -> list[str]:
    """What is true of someone without being a figure."""
    traits = [f"under “{effect.text}”" for effect in campaign.effects if owner_of(effect.on) == actor.id]
    if isinstance(actor, Person):
        ship = campaign.ship_of(actor)
        return [*roles_of(campaign, actor), *([f"aboard {ship.name}"] if ship else []), *traits]
    mishaps = [f"with {mishap.name.lower()}" for mishap in open_mishaps(campaign, actor)]
    kinds = {weapon.name: campaign.shot_in(weapon) for weapon in actor.every(Weapon)}
    loads = [f"with {kind.name} in {name}" for name, kind in kinds.items() if kind]
    return [*(f"fitted with {name}" for name in actor.parts), *loads, *mishaps, *traits]


def _parts(was: Ship, now: Ship) -> Iterator[str]:
    for name, part in now.parts.items():
        if type(was.parts.get(name)) is type(part):
            yield from _figures(was.parts[name], part, f"{name} ")


def _books(was: Ship, now: Ship) -> Iterator[str]:
    yield from _change("wages owed", gold(wages_owed(was)), gold(wages_owed(now)))
    for item in was.stores | now.stores:
        yield from _change(item, *(each.stores[item].amount if item in each.stores else "none" for each in (was, now)))


def _place(was: Position | None, now: Position | None) -> list[str]:
    if not (was and now):
        return [f"{'now' if now else 'no longer'} on the chart"] if was or now else []
    east, north = now.x - was.x, now.y - was.y
    ways = ((north, "north" if north > 0 else "south"), (east, "east" if east > 0 else "west"))
    moved = listed(f"{abs(feet):,} ft further {way}" for feet, way in ways if feet)
    headings = POINT_NAMES[was.heading], POINT_NAMES[now.heading]
    return [
        *([f"ends up {moved}"] if moved else []),
        *_change("heading", *headings),
        *_change("altitude", was.altitude, now.altitude),
    ]


def _chart(old: Campaign, new: Campaign) -> list[str]:
    was, now = old.chart, new.chart
    moved = [f"{name} is not as it was" for name, mark in now.marks.items() if was.marks.get(name, mark) != mark]
    marks = ([f"with {name}" for name in chart.marks] for chart in (was, now))
    return [*_change("wind", was.wind or "none", now.wind or "none"), *moved, *_gained_and_lost(*marks)]


def _actors(old: Campaign, new: Campaign) -> Iterator[str]:
    yield from (f"{actor.name} is no longer in the campaign." for actor in old.actors if not new.has(actor.id))
    for actor in new.actors:
        if not old.has(actor.id):
            yield f"{actor.name} is now in the campaign."
            continue
        was = old.actor(actor.id)
        changes = [*_change("name", was.name, actor.name), *_figures(was, actor)]
        changes += _place(old.chart.at.get(actor.id), new.chart.at.get(actor.id))
        if isinstance(was, Ship) and isinstance(actor, Ship):
            changes += [*_parts(was, actor), *_books(was, actor)]
        yield from _said(actor.name, changes + _gained_and_lost(_traits(old, was), _traits(new, actor)))


def _voyage(old: Campaign, new: Campaign) -> list[str]:
    was, now = old.voyage, new.voyage
    if not was or not now:
        return _change("under way", "yes" if was else "no", "yes" if now else "no")
    delays = [in_days(sum(stretch.minutes for stretch in each.delays)) for each in (was, now)]
    changes = [*_figures(was, now), *_change("days", was.days, now.days), *_change("delays", *delays)]
    changes += _change("legs", len(was.legs), len(now.legs))
    if was.leg and now.leg:
        changes += _figures(was.leg, now.leg)
    return changes


def _own_rules(old: Campaign, new: Campaign) -> list[str]:
    was, now = ({rule.name: rule for rule in each.own_rules.every} for each in (old, new))
    changed = [f"other figures for {name}" for name, rule in now.items() if was.get(name, rule) != rule]
    return _gained_and_lost(*([f"has {name}" for name in names] for names in (was, now))) + changed


def differences(old: Campaign, new: Campaign) -> list[str]:
    steps = [
        f"{capital(name_of(step))}: {was.result or was.status} → {step.result or step.status}."
        for key, step in new.steps.items()
        if step.listed and (was := old.steps.get(key)) and (was.status, was.result) != (step.status, step.result)
    ]

    def turn(campaign: Campaign) -> str:
        fight = campaign.fight
        whose = f", {campaign.actor(fight.turn).name}" if fight and fight.turn else ""
        return f"round {fight.round}{whose}" if fight else "none"

    def chase(campaign: Campaign) -> str:
        return f"{campaign.chase.gap:,} ft in stage {campaign.chase.stage}" if campaign.chase else "none"

    table = _change("clock", in_days(old.minutes), in_days(new.minutes)) + _change("fight", turn(old), turn(new))
    table += [
        *_change("purse", *("none" if each.purse is None else gold(each.purse) for each in (old, new))),
        *_change("date", *(each.date(each.minutes) if each.calendar else "none" for each in (old, new))),
        *_change("chase", chase(old), chase(new)),
        *_figures(old.weather, new.weather),
        *_figures(old.rules, new.rules),
        *_own_rules(old, new),
    ]
    return [
        *steps,
        *_actors(old, new),
        *_said("The chart", _chart(old, new)),
        *_said("The voyage", _voyage(old, new)),
        *_said("The table", table),
    ]
