"""How two states differ, in the DM's words: the preview of a correction.

Every field is told, by its name, unless it is listed here as told in better words. So a new one is never left out.
"""

from collections.abc import Iterable, Iterator
from textwrap import shorten
from typing import Any, NamedTuple

from attrs import astuple, fields, has

from engine.durations import in_days
from engine.model.campaign import Actor, Campaign, owner_of
from engine.model.chart import POINT_NAMES, Position
from engine.model.crew import HANDS, Person
from engine.model.fields import settings
from engine.model.fight import Fight
from engine.model.modifier import CONDITIONS
from engine.model.ship import Ship, Weapon
from engine.model.stores import Store
from engine.model.voyage import Voyage
from engine.money import gold, money
from engine.rules.books.wages import wages_owed
from engine.rules.core.mishaps import open_mishaps
from engine.rules.core.steps import name_of
from engine.rules.crew.effects import lasts
from engine.words import capital, listed

COUNTED = ("holes", "hands", "boarders")
REWORDED: dict[type, tuple[str, ...]] = {
    Campaign: (
        *("ships", "people", "chart", "voyage", "steps", "effects", "own_rules"),
        *("minutes", "purse", "calendar", "fight", "chase", "weather", "rules"),
    ),
    Ship: ("parts", "stores", "wages", "mishaps", "day", "night"),
    Person: ("aboard", "posts"),
    Weapon: ("shot",),
    Voyage: ("legs", "delays", "leg"),
    Fight: ("round", "turn", "order", "rolls"),
}
# They follow from what else is told, so they are told only if nothing else is.
BOOKKEEPING = (
    *(
        "breathless",
        "casualties",
        "shanties",
        "streak",
        "steadied",
        "climb",
        "strain",
        "hungry",
        "wants",
        "company",
        "target",
    ),
    *("offers", "blast", "volleys", "modifiers_in_ties", "left_behind", "flooded_early", "groups", "melees"),
    *("acted", "flooded", "fired", "spent", "moved", "work", "last_work", "in_melee", "dashed", "resistances_used"),
)
LONGEST_VALUE = 60


def _said(subject: str, changes: list[str]) -> list[str]:
    return [f"{subject}: {', '.join(changes)}."] if changes else []


def _change(name: str, before: object, after: object) -> list[str]:
    return [f"{name} {before} → {after}"] if before != after else []


def _gained_and_lost(before: Iterable[str], after: Iterable[str]) -> list[str]:
    was, now = list(before), list(after)
    gained, lost = [each for each in now if each not in was], [each for each in was if each not in now]
    return [f"{how} {listed(traits)}" for how, traits in (("now", gained), ("no longer", lost)) if traits]


def _posts(posts: list[tuple[str, str, str]], holder: str) -> list[str]:
    return [role if shift == "day" else f"{shift} {role}" for shift, role, who in posts if who == holder]


def _effects(campaign: Campaign, actor: Actor) -> list[tuple[str, str]]:
    """What each makes them, and how it ends."""
    theirs = (effect for effect in campaign.effects if owner_of(effect.on) == actor.id)
    return [(it.text if it.kind in CONDITIONS else f"under “{it.text}”", lasts(campaign, it)) for it in theirs]


def _new_endings(was: list[tuple[str, str]], now: list[tuple[str, str]]) -> list[str]:
    changed = (each for each in now if each not in was and each[0] in dict(was))
    return [f"{state} {ending or 'until it is lifted'}" for state, ending in changed]


def _traits(campaign: Campaign, actor: Actor) -> list[str]:
    """What is true of someone without being a figure."""
    traits = [state for state, _ in _effects(campaign, actor)]
    if isinstance(actor, Person):
        ship = campaign.ship_of(actor)
        posts = (
            campaign.ships[actor.ship].posts if actor.ship else [(shift, role, actor.id) for role, shift in actor.posts]
        )
        return [*_posts(posts, actor.id), *([f"aboard {ship.name}"] if ship else []), *traits]
    mishaps = [f"with {mishap.name.lower()}" for mishap in open_mishaps(campaign, actor)]
    kinds = {weapon.name: campaign.shot_in(weapon) for weapon in actor.every(Weapon)}
    loads = [f"with {kind.name} in {name}" for name, kind in kinds.items() if kind]
    manned = [f"with the hands as {post}" for post in _posts(actor.posts, HANDS)]
    return [*(f"fitted with {name}" for name in actor.parts), *manned, *loads, *mishaps, *traits]


def _books(was: Ship, now: Ship) -> Iterator[str]:
    yield from _change("wages owed", gold(wages_owed(was)), gold(wages_owed(now)))
    for item in was.stores | now.stores:
        yield from _change(item, *(each.stores[item].amount if item in each.stores else "none" for each in (was, now)))
        yield from _change(f"{item} a day", *(each.stores.get(item, Store()).daily for each in (was, now)))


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


def _own_rules(old: Campaign, new: Campaign) -> list[str]:
    was, now = ({rule.name: rule for rule in each.own_rules.every} for each in (old, new))
    changed = [f"other stats for {name}" for name, rule in now.items() if was.get(name, rule) != rule]
    return _gained_and_lost(*([f"has {name}" for name in names] for names in (was, now))) + changed


class Comparison(NamedTuple):
    old: Campaign
    new: Campaign
    unsaid: tuple[str, ...]

    def plainly(self, value: Any) -> str:
        """Any stored value, with names for ids."""
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, str):
            return next((each.find(value).name for each in (self.new, self.old) if each.has(value)), value or "none")
        if has(type(value)):
            return self.plainly(astuple(value, recurse=False)[0])
        if isinstance(value, list | tuple | dict):
            return shorten(", ".join(map(self.plainly, value)), LONGEST_VALUE, placeholder="…") or "none"
        return "none" if value is None else str(value)

    def values(self, name: str, before: object, after: object) -> Iterator[str]:
        if before == after:
            return
        if isinstance(before, dict) and isinstance(after, dict):
            for key in before | after:
                yield from self.values(f"{name} {self.plainly(key)}", before.get(key), after.get(key))
        elif has(type(before)) and type(before) is type(after):
            yield from self.figures(before, after, f"{name} ")
        else:
            yield from _change(name, self.plainly(before), self.plainly(after)) or [f"other {name}"]

    def figures(self, old: Any, new: Any, prefix: str = "") -> Iterator[str]:
        passed_over, settable = (*REWORDED.get(type(new), ()), *self.unsaid), settings(new)
        for name in (each.name for each in fields(type(new)) if each.name not in passed_over):
            before, after, label = getattr(old, name), getattr(new, name), prefix + name.replace("_", " ")
            if name in COUNTED and before != after:
                yield f"{before} → {after} {name}"
            elif setting := settable.get(name):
                yield from _change(label, setting.show(before), setting.show(after))
            else:
                yield from self.values(label, before, after)

    def actors(self) -> Iterator[str]:
        old, new = self.old, self.new
        yield from (f"{actor.name} is no longer in the campaign." for actor in old.actors if not new.has(actor.id))
        for actor in new.actors:
            if not old.has(actor.id):
                yield f"{actor.name} is now in the campaign."
                continue
            was = old.actor(actor.id)
            changes = [*self.figures(was, actor), *_place(old.chart.at.get(actor.id), new.chart.at.get(actor.id))]
            if isinstance(was, Ship) and isinstance(actor, Ship):
                for name, part in actor.parts.items():
                    if type(was.parts.get(name)) is type(part):
                        changes += self.figures(was.parts[name], part, f"{name} ")
                changes += _books(was, actor)
            changes += _new_endings(_effects(old, was), _effects(new, actor))
            yield from _said(actor.name, changes + _gained_and_lost(_traits(old, was), _traits(new, actor)))

    def chart(self) -> list[str]:
        was, now = self.old.chart, self.new.chart
        moved = [
            each for name, mark in now.marks.items() for each in self.values(name, was.marks.get(name, mark), mark)
        ]
        marks = ([f"with {name}" for name in chart.marks] for chart in (was, now))
        return [*_change("wind", was.wind or "none", now.wind or "none"), *moved, *_gained_and_lost(*marks)]

    def voyage(self) -> list[str]:
        was, now = self.old.voyage, self.new.voyage
        if not was or not now:
            return _change("under way", "yes" if was else "no", "yes" if now else "no")
        delays = [in_days(sum(stretch.minutes for stretch in each.delays)) for each in (was, now)]
        changes = [*self.figures(was, now), *_change("days", was.days, now.days), *_change("delays", *delays)]
        changes += _change("legs", len(was.legs), len(now.legs)) or self.values("legs", was.legs, now.legs)
        if was.leg and now.leg:
            return [*changes, *self.figures(was.leg, now.leg)]
        return changes + _change("in a leg", *(self.plainly(bool(each.leg)) for each in (was, now)))

    def fight(self) -> list[str]:
        old, new = self.old, self.new
        if not (old.fight and new.fight):
            return []
        reordered = [place.who for place in old.fight.order] != [place.who for place in new.fight.order]
        order = f"the order is now {listed(new.actor(place.who).name for place in new.fight.order)}"
        initiative = self.values("initiative of", old.fight.rolls, new.fight.rolls)
        return [*initiative, *([order] if reordered else []), *self.figures(old.fight, new.fight)]

    def table(self) -> list[str]:
        old, new = both = self.old, self.new
        return [
            *_change("clock", in_days(old.minutes), in_days(new.minutes)),
            *_change("fight", *map(_turn, both)),
            *_change("purse", *("none" if each.purse is None else money(each.purse) for each in both)),
            *_change("date", *(each.date(each.minutes) if each.calendar else "none" for each in both)),
            *(_change("chase", *map(_chase, both)) or self.values("chase", old.chase, new.chase)),
            *self.figures(old.weather, new.weather),
            *self.figures(old.rules, new.rules),
            *_own_rules(old, new),
            *self.figures(old, new),
        ]

    def lines(self) -> list[str]:
        steps = [
            f"{capital(name_of(step))}: {was.result or was.status} → {step.result or step.status}."
            for key, step in self.new.steps.items()
            if step.listed
            and (was := self.old.steps.get(key))
            and (was.status, was.result) != (step.status, step.result)
        ]
        return [
            *steps,
            *self.actors(),
            *_said("The chart", self.chart()),
            *_said("The voyage", self.voyage()),
            *_said("The fight", self.fight()),
            *_said("The table", self.table()),
        ]


def _turn(campaign: Campaign) -> str:
    fight = campaign.fight
    whose = f", {campaign.actor(fight.turn).name}" if fight and fight.turn else ""
    return f"round {fight.round}{whose}" if fight else "none"


def _chase(campaign: Campaign) -> str:
    return f"{campaign.chase.gap:,} ft in stage {campaign.chase.stage}" if campaign.chase else "none"


def differences(old: Campaign, new: Campaign, *, weighty: bool = False) -> list[str]:
    """With `weighty`, bookkeeping is never told."""
    return Comparison(old, new, BOOKKEEPING).lines() or ([] if weighty else Comparison(old, new, ()).lines())
