"""Putting a condition, or any words, on someone for a time; and lifting one."""

from functools import partial

from engine.errors import Refusal
from engine.model.campaign import Actor, owner_of
from engine.model.modifier import CONDITIONS
from engine.views.fight import from_and_until
from saltmarsh_tui.desk.commands.asking import ask_for
from saltmarsh_tui.desk.commands.playing import do, lacking
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens.members import actor_items
from saltmarsh_tui.desk.shown.taps import Item

SPANS: tuple[tuple[str, str, dict[str, str]], ...] = (
    ("enter", "until it is lifted", {}),
    ("s", "to the start of their next turn", {"until": "start"}),
    ("e", "to the end of their next turn", {"until": "end"}),
    ("m", "a minute", {"for": "1m"}),
    ("h", "an hour", {"for": "1h"}),
    ("d", "a day", {"for": "1d"}),
)


def choose_who(desk: Desk) -> None:
    present = filter(desk.campaign.on_stage, desk.campaign.actors)
    desk.modes.open(MenuMode("A condition on whom?", actor_items(desk, present, partial(choose, desk))))


def choose(desk: Desk, who: Actor) -> None:
    items = [Item(condition, partial(_how_long, desk, who, condition)) for condition in sorted(CONDITIONS)]
    other = InputMode("The effect: ", partial(_how_long, desk, who))
    items.append(Item("other words", partial(desk.modes.open, other), "enter"))
    desk.modes.open(MenuMode("Which condition?", items))


def _how_long(desk: Desk, who: Actor, condition: str) -> None:

    items = [
        Item(label, partial(do, desk, "effect", None, who=who, condition=condition, **span), key)
        for key, label, span in SPANS
    ]
    for_rounds = lacking(desk, "rounds", "effect", who=who, condition=condition)
    items.append(Item("some rounds", partial(ask_for, desk, "How many rounds?", for_rounds), "r"))
    desk.modes.open(MenuMode(f"{condition}: for how long?", items))


def _effects_on(desk: Desk, who: Actor) -> dict[str, str]:
    """By its words, who caused each and how it ends."""
    campaign = desk.campaign
    return {each.text: from_and_until(campaign, each) for each in campaign.effects if owner_of(each.on) == who.id}


def lift(desk: Desk) -> None:
    if not (affected := [actor for actor in desk.campaign.actors if _effects_on(desk, actor)]):
        raise Refusal("Nobody has a condition to lift.")
    desk.modes.open(MenuMode("Lift a condition from whom?", actor_items(desk, affected, partial(_lift_which, desk))))


def _lift_which(desk: Desk, who: Actor) -> None:
    effects = _effects_on(desk, who).items()
    items = [Item(text, partial(do, desk, "lift", who=who, effect=text), detail=lasts) for text, lasts in effects]
    if len(items) > 1:
        items.append(Item("all of them", partial(do, desk, "lift", who=who), "*"))
    desk.modes.open(MenuMode(f"Lift which from {who.name}?", items))
