"""Putting a condition, or any words, on someone, and saying how long it lasts."""

from functools import partial

from engine.rules.crew.effects import CONDITIONS
from engine.words import quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.playing import finish, play

SPANS = (
    ("enter", "until it is lifted", ""),
    ("s", "to the start of their next turn", "until=start"),
    ("e", "to the end of their next turn", "until=end"),
    ("m", "a minute", "for=1m"),
    ("h", "an hour", "for=1h"),
    ("d", "a day", "for=1d"),
)


def choose_who(desk: Desk) -> None:
    items = [Item(actor.name, partial(choose, desk, quoted(actor.name))) for actor in desk.campaign.actors]
    desk.modes.open(MenuMode("A condition on whom?", items))


def choose(desk: Desk, who: str) -> None:
    items = [Item(condition, partial(_how_long, desk, who, condition)) for condition in sorted(CONDITIONS)]
    items.append(
        Item("other words", partial(desk.modes.open, InputMode("The effect: ", partial(_how_long, desk, who))), "enter")
    )
    desk.modes.open(MenuMode("Which condition?", items))


def _how_long(desk: Desk, who: str, condition: str) -> None:
    text = f"effect {who} {condition}"
    items = [Item(label, partial(play, desk, f"{text} {span}".strip()), key) for key, label, span in SPANS]
    items.append(Item("some rounds", partial(finish, desk, text, "How many rounds?", joint=" rounds="), "r"))
    desk.modes.open(MenuMode(f"{condition}: for how long?", items))
