"""How two states differ, in the DM's words: the preview of a correction."""

from collections.abc import Iterator

from engine.durations import in_days
from engine.model.campaign import Campaign
from engine.model.fields import settings
from engine.rules.steps import name_of
from engine.words import listed

COUNTED = ("holes", "hands", "boarders")
UNSAID = ("casualties", "shanties", "streak", "steadied", "climb")


def _figures(old: object, new: object, prefix: str = "") -> Iterator[str]:
    for name, setting in settings(new).items():
        before, after = getattr(old, name, None), getattr(new, name)
        if before != after and name not in UNSAID:
            change = f"{setting.show(before)} → {setting.show(after)}"
            yield f"{change} {name}" if name in COUNTED else f"{prefix}{name.replace('_', ' ')} {change}"


def _said(subject: str, changes: list[str]) -> list[str]:
    return [f"{subject}: {', '.join(changes)}."] if changes else []


def _change(name: str, before: object, after: object) -> list[str]:
    return [f"{name} {before} → {after}"] if before != after else []


def _actors(old: Campaign, new: Campaign) -> Iterator[str]:
    yield from (f"{actor.name} is no longer in the campaign." for actor in old.actors if not new.has(actor.id))
    for actor in new.actors:
        if not old.has(actor.id):
            yield f"{actor.name} is now in the campaign."
            continue
        changes = _change("name", old.actor(actor.id).name, actor.name) + list(_figures(old.actor(actor.id), actor))
        if (ship := new.ships.get(actor.id)) and (was := old.ships[actor.id]):
            for name in (name for name in ship.parts if name in was.parts):
                changes += _figures(was.parts[name], ship.parts[name], f"{name} ")
            changes += _change("mishaps", listed(was.mishaps) or "none", listed(ship.mishaps) or "none")
        yield from _said(actor.name, changes)


def _voyage(old: Campaign, new: Campaign) -> list[str]:
    was, now = old.voyage, new.voyage
    if not was or not now:
        return _change("under way", "yes" if was else "no", "yes" if now else "no")
    delays = [in_days(sum(stretch.minutes for stretch in each.delays)) for each in (was, now)]
    changes = [*_figures(was, now), *_change("days", was.days, now.days), *_change("delays", *delays)]
    if was.leg and now.leg:
        changes += _figures(was.leg, now.leg)
    return changes


def differences(old: Campaign, new: Campaign) -> list[str]:
    steps = [
        f"{name_of(step)}: {was.result or was.status} → {step.result or step.status}."
        for key, step in new.steps.items()
        if step.listed and (was := old.steps.get(key)) and (was.status, was.result) != (step.status, step.result)
    ]

    def turn(campaign: Campaign) -> str:
        fight = campaign.fight
        whose = f", {campaign.actor(fight.turn).name}" if fight and fight.turn else ""
        return f"round {fight.round}{whose}" if fight else "none"

    table = _change("clock", in_days(old.minutes), in_days(new.minutes)) + _change("fight", turn(old), turn(new))
    table += [*_figures(old.weather, new.weather), *_figures(old.rules, new.rules)]
    return [*steps, *_actors(old, new), *_said("The voyage", _voyage(old, new)), *_said("The table", table)]
