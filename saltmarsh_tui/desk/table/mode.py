"""The mode in which the game is played: letters are hotkeys, and a digit starts an answer."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from engine.views.table import View
from saltmarsh_tui.desk.commands.acting import acting_ship, attacker, stand_in, swimmer, turn_is_unseen
from saltmarsh_tui.desk.commands.missing import play_informed
from saltmarsh_tui.desk.commands.playing import do, read
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.keymap import FIXED, STARTS_AN_ANSWER
from saltmarsh_tui.desk.core.mode import Mode, scrolled
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import free_key, standing_keys
from saltmarsh_tui.desk.screens import screen
from saltmarsh_tui.desk.shown.buttons import NATURALS
from saltmarsh_tui.desk.shown.display import Prompt, Suggestions
from saltmarsh_tui.desk.shown.taps import (
    Hint,
    Tap,
)
from saltmarsh_tui.desk.table import hinting, lessons

NEVER_SHADOWED = ("skip", "hide", "redo")
MOST_HINTS = 9  # besides those that are always hinted
ALWAYS_HINTED = ("undo", "palette", "help", "quit")
SHORTCUTS = ("gun", "aim", "replay", "group", "save", "tips")  # a search finds them, and they have no hint
EVEN_WHILE_ASKED = ("damage", "heal", "actions", "crew", "weather", "go", "correct")  # there is room among buttons


def choice_keys(desk: Desk) -> dict[str, str]:
    """A key for each word that answers the question. While it waits, they come before the hotkeys."""
    question = desk.view.question
    if not question or not question.options or question.options == ("yes", "no"):
        return {}
    chosen: dict[str, str] = {}
    standing = standing_keys(desk.campaign)
    for word in question.options:
        taken = [*FIXED, *(desk.keymap.keys[id] for id in NEVER_SHADOWED), *chosen]
        chosen[free_key(f"{standing.get(word, '')} {word} {word[0].upper()}", taken)] = word
    return chosen


def _acting_for(desk: Desk) -> list[Hint]:
    """Whom the keys that follow act for, when the order of turns and the panes do not say the same."""
    if not hinting.taking_turns(desk) or attacker(desk):
        return []
    ship = acting_ship(desk)
    if not (turn_is_unseen(desk) or stand_in(desk, ship)):
        return []
    out_of_turn = "" if turn_is_unseen(desk) else ", out of turn"
    return [Hint("", f"The buttons act for {ship.name}{out_of_turn}" if desk.touch else f"{ship.name}:")]


def _label(desk: Desk, id: str) -> str:
    view = desk.view
    if id == "fire" and attacker(desk):
        return "attack…"
    if id in ("fire", "volley") and view.chart and turn_is_unseen(desk):  # her arcs are a secret
        return "try a shot" if id == "fire" else "try a volley"
    if id == "steer" and swimmer(desk):
        return "move…"
    if id == "steer" and acting_ship(desk).status == "airborne":
        return "turn/move/climb"
    if id == "palette" and desk.touch:
        return "more…"
    if id == "next" and view.chase:
        return "on speed alone"
    if id != "enter":
        return desk.keymap.hotkeys[id].label
    if view.question:
        return "roll them all" if view.question.volley else view.question.suggested
    if view.chase:
        return "start the fight"
    if not (voyage := view.voyage):
        return "new ship"
    return "next leg" if voyage.legs_done < len(voyage.legs) else "go on"


def _standing_buttons(view: View, *, choosing: bool) -> list[str]:
    """Hotkeys that get a button though they have not earned a hint: a finger has no other way to them."""
    ids = ["palette", "undo", "redo"]
    if len(view.ships) > 1:
        ids.append("ship")
    if view.offers:
        ids.append("all-offers" if view.reaction else "offers")  # only a button that names a reaction takes it
    if view.question and not choosing:
        ids += EVEN_WHILE_ASKED
    return ids


def _is_a_shortcut(desk: Desk, id: str, hinted: list[str]) -> bool:
    if id == "chart":  # the way back from the picture is always shown
        return not desk.viewport.panes.chart_large
    return id in SHORTCUTS or (id == "fire-at" and "fire" in hinted)


def _named_once(labels: tuple[str, ...]) -> tuple[str, ...]:
    """`Kraken: Fling`, `Swallow`"""
    return tuple(label.removeprefix(f"{last.partition(': ')[0]}: ") for last, label in pairwise(("", *labels)))


def _offered(desk: Desk) -> Iterator[Suggestions]:
    view, keys = desk.view, desk.keymap.keys
    labels = tuple(label for label, _ in view.offers)
    if view.reaction or (view.question and view.pressing):
        yield Suggestions(keys["offers"], labels[:1])
    elif labels and not view.question:
        yield Suggestions(keys["offers"], _named_once(labels))
    if view.reaction and labels[1:] and not view.question:
        yield Suggestions(keys["all-offers"], _named_once(labels[1:]))


def _suggestions(desk: Desk) -> Iterator[Suggestions]:
    """What is on offer, and beneath it what the turn is for."""
    view, keys = desk.view, desk.keymap.keys
    yield from _offered(desk)
    if tip := lessons.tip(desk):
        yield tip
    elif not desk.hidden and hinting.dms_turn(desk):
        yield Suggestions(keys["auto"], (desk.game.now.intent,))
    elif view.own_actions and view.fight and view.fight.turn and not view.question:
        yield Suggestions(keys["actions"], view.own_actions, view.fight.turn)


def _answer(desk: Desk, text: str) -> None:
    play_informed(desk, partial(read, desk, text))


class TableMode(Mode):
    def prompt(self, desk: Desk) -> Prompt:
        view = desk.view
        keys = desk.keymap.keys
        choices = choice_keys(desk)

        def hint(id: str) -> Hint:
            return Hint(keys[id], _label(desk, id), id=id)

        hinted = [
            id
            for id, hotkey in desk.keymap.hotkeys.items()
            if hotkey.hinted(desk) and keys[id] not in choices and not (hotkey.secret and desk.hidden)
        ]
        acting_for = _acting_for(desk)
        leading = ("next", "actions") if hinting.chasing(desk) else ("attack", "cast", "next") if acting_for else ()
        first = [id for id in hinted if id in ("overrule", "enter", "overboard", *leading)]
        hints = [*map(hint, first), *(Hint(key, word) for key, word in choices.items()), *acting_for]
        hints += [hint(id) for id in hinted if id not in first]
        if desk.touch:
            standing = _standing_buttons(view, choosing=bool(choices))
            always = [hint(id) for id in standing if id not in hinted and keys[id] not in choices]
        else:
            always = [hint(id) for id in ALWAYS_HINTED if not ((view.question or view.offers) and id == "quit")]
            always[:0] = [each for each in hints if each.id == "tips"]
            room = max(MOST_HINTS, len(first) + len(choices))
            hints = [each for each in hints if not _is_a_shortcut(desk, each.id, hinted)][:room]
        return Prompt(hints, always, suggestions=tuple(_suggestions(desk)))

    def press(self, desk: Desk, key: str) -> None:
        keys = desk.keymap.keys
        key = {"ctrl+p": keys["palette"], "tab": keys["ship"]}.get(key, key)
        if word := choice_keys(desk).get(key):
            do(desk, "answer", reply=word)
        elif len(key) == 1 and key in STARTS_AN_ANSWER:
            desk.modes.open(InputMode("> ", partial(_answer, desk), key, NATURALS, keyboard=False))
        elif hotkey := desk.keymap.hotkey_for(key):
            desk.use_hotkey(hotkey.id)
        elif not scrolled(desk, key, "log") and len(key) == 1:
            desk.say(f"The key {key} does nothing here. Press {desk.name_of('help')} to see those that do.", "faint")

    def paste(self, desk: Desk, text: str) -> None:
        screen("tapped:on_paste")(desk, text)

    def tap(self, desk: Desk, tap: Tap) -> None:
        screen("tapped:on_tap")(desk, tap)
