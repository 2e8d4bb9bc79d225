"""Every hotkey, in the order in which they claim room in the hint line."""

from collections.abc import Callable
from functools import partial

from engine.views.ships import PartView
from saltmarsh_tui.keys.desk import Desk
from saltmarsh_tui.keys.hotkeys import HOTKEYS, Hotkey
from saltmarsh_tui.keys.lines import DESK_COMMANDS, CommandLine, finish, for_shown_ship, play
from saltmarsh_tui.keys.secrets import roll_secrets, secret_question
from saltmarsh_tui.keys.table import TAPS, use
from saltmarsh_tui.screens import (
    actions,
    campaigns,
    corrections,
    crew,
    editor,
    explain,
    forecast,
    going,
    help,
    newcomer,
    replay,
    sailing,
    targets,
)

Test = Callable[[Desk], object]


def says(text: str) -> Test:
    return lambda desk: play(desk, text)


def orders(text: str) -> Test:
    return lambda desk: play(desk, for_shown_ship(desk, text))


def asked(*forms: str) -> Test:
    return lambda desk: desk.view.question and desk.view.question.form in forms


def idle(test: Test = lambda _: True) -> Test:
    return lambda desk: not desk.view.question and desk.ship and test(desk)


def _aboard(desk: Desk) -> bool:
    """False on the turn of a monster, who has no ship to work."""
    fight = desk.view.fight
    return not fight or not fight.turn or bool(fight.ship)


def _parts(desk: Desk) -> tuple[PartView, ...]:
    return desk.ship.parts if desk.ship else ()


def guns(*states: str, least: int = 1) -> Test:
    return fighting(lambda desk: _aboard(desk) and sum(part.state in states for part in _parts(desk)) >= least)


def fighting(test: Test = lambda _: True) -> Test:
    return idle(lambda desk: desk.view.fight and not desk.view.fight.over and test(desk))


def _passable(desk: Desk) -> object:
    question = desk.view.question
    return question and (
        question.options == ("yes", "no") or (question.form == "check" and question.step != "initiative")
    )


def _a_persons_turn(desk: Desk) -> bool:
    return desk.view.fight is not None and not any(p.now and p.ship for p in desk.view.fight.order)


def _can_accept(desk: Desk) -> object:
    view = desk.view
    return view.question.suggested if view.question else not desk.campaign.ships or (view.voyage and not view.fight)


def _accept(desk: Desk) -> None:
    if desk.hidden and not desk.view.question:
        roll_secrets(desk)
        if desk.view.question:
            return
    if desk.view.question or secret_question(desk):
        play(desk, "roll")
    elif not desk.campaign.ships:
        newcomer.new_ship(desk)
    elif desk.view.voyage and not desk.view.fight:
        play(desk, "next")
    else:
        desk.say("No question is waiting.", "faint")


def _overrule(desk: Desk) -> None:
    play(desk, f"{desk.refused} !") if desk.refused else desk.say("There is nothing to overrule.", "faint")


def _sailing(desk: Desk) -> object:
    return desk.view.voyage and not desk.view.fight


def _holed(what: str) -> Test:
    return idle(lambda desk: _aboard(desk) and desk.ship and desk.ship.flood and getattr(desk.ship.flood, what))


def _at_peace(desk: Desk) -> bool:
    return not desk.view.fight and not desk.view.question


def _at_night(desk: Desk) -> object:
    return desk.view.question and desk.view.question.step == "navigation-night"


LOADED = ("loaded", "aimed", "tethered")

for _hotkey in (
    Hotkey("overrule", "!", "do it anyway", "Overrule the last objection", _overrule, lambda desk: desk.refused),
    Hotkey("enter", "enter", "", "Roll, or take the suggestion", _accept, _can_accept),
    Hotkey("yes", "y", "yes", "Yes; or the check passes", says("yes"), _passable),
    Hotkey("no", "n", "no", "No; or the check fails", says("no"), _passable),
    Hotkey("skip", "s", "skip", "Skip the question", says("skip"), asked("check", "dice", "choice")),
    Hotkey("hold", "H", "hold position", "Hold position overnight", says("hold"), _at_night),
    Hotkey("average", "~", "average", "Take the average of the dice", says("average"), asked("dice")),
    Hotkey("advantage", ">", "advantage", "This roll has advantage", says("advantage"), asked("check")),
    Hotkey("roll-leg", "R", "roll the leg", "Roll the rest of the leg", says("leg roll"), _sailing),
    Hotkey("disadvantage", "<", "disadvantage", "This roll has disadvantage", says("disadvantage"), asked("check")),
    Hotkey(
        "next", " ", "next turn", "The next turn, or the next leg", says("next"), idle(lambda desk: desk.view.fight)
    ),
    Hotkey(
        "again",
        "A",
        "same again",
        "The same bailing and patching as last round",
        says("again"),
        idle(lambda desk: desk.view.fight and desk.view.fight.over),
    ),
    Hotkey("fire", "f", "fire", "Fire the next ready weapon at the last target", orders("fire"), guns(*LOADED)),
    Hotkey(
        "volley",
        "v",
        "volley",
        "The hands fire every ready weapon",
        orders("volley"),
        lambda desk: guns(*LOADED, least=2)(desk) and not _a_persons_turn(desk),
    ),
    Hotkey("load", "l", "load", "Load the next empty weapon", orders("load"), guns("empty")),
    Hotkey("damage", "d", "damage", "Damage a part or a person", partial(targets.harm, "damage"), idle()),
    Hotkey("bail", "b", "bail", "Bail", orders("bail"), _holed("points")),
    Hotkey("patch", "p", "patch", "Patch a hole", orders("patch"), _holed("holes")),
    Hotkey(
        "launch",
        "L",
        "launch/land",
        "Launch, or land",
        sailing.launch_or_land,
        idle(lambda desk: desk.ship and desk.ship.sky),
    ),
    Hotkey("actions", "a", "actions", "Role actions, the helm, boarding and repairs", actions.choose, idle()),
    Hotkey(
        "go",
        "g",
        "fight/voyage",
        "Start or end a fight, a voyage or a leg",
        going.choose,
        lambda desk: desk.ship and not (desk.view.question and desk.view.fight),
    ),
    Hotkey("fire-at", "F", "fire at…", "Fire at a new target", partial(targets.shoot, "fire"), guns(*LOADED)),
    Hotkey(
        "aim",
        "i",
        "aim",
        "Aim the next loaded weapon",
        orders("aim"),
        lambda desk: guns("loaded")(desk) and _a_persons_turn(desk),
    ),
    Hotkey("edit", "S", "set up", "Change ships, people and settings; import", editor.choose, _at_peace, secret=True),
    Hotkey("campaigns", "C", "campaigns", "Other campaigns, copies, export, theme and keys", campaigns.menu, _at_peace),
    Hotkey("weather", "w", "wind/sails", "Weather, wind, sails and anchor", sailing.weather, idle()),
    Hotkey("crew", "c", "crew", "Roles and shifts; add someone", crew.choose, idle()),
    Hotkey("time", "t", "time", "Pass time, or rest", sailing.time, idle(lambda desk: not desk.view.fight)),
    Hotkey("heal", "D", "heal", "Heal a part or a person", partial(targets.harm, "heal"), idle()),
    Hotkey("forecast", "O", "odds", "Forecast the rest of the voyage", forecast.show, _sailing, secret=True),
    Hotkey("correct", "e", "correct", "Read the log, and correct an entry", corrections.pick, idle(), secret=True),
    Hotkey("hide", "h", "hide/show", "Hide secrets from the players, or show them", Desk.hide, lambda desk: desk.ship),
    Hotkey("replay", "r", "replay", "Replay the log", replay.look_back, idle()),
    Hotkey("offers", "o", "offers", "Take up what the program has offered", actions.offers, secret=True),
    Hotkey("volley-at", "V", "volley at…", "A volley at a new target", partial(targets.shoot, "volley")),
    Hotkey("blast", "B", "blast", "Who was caught in the last shot's blast", targets.blast),
    Hotkey(
        "group",
        "m",
        "group roll",
        "Many roll at once: 6+3 12",
        lambda desk: finish(desk, "group", "How many, at what bonus, against what? (6+3 12)"),
        fighting(),
    ),
    Hotkey(
        "explain",
        "x",
        "explain",
        "Every figure with its parts, and all that the panes have no room for",
        explain.show,
        lambda desk: desk.ship,
    ),
    Hotkey("ship", ".", "next ship", "Show the next ship (also Tab)", Desk.show_ship),
    Hotkey("note", "N", "note", "Write a note in the log", lambda desk: finish(desk, "note", text=True), secret=True),
    Hotkey("palette", "/", "more…", "Find any command", help.palette),
    Hotkey("undo", "u", "undo", "Undo", says("undo")),
    Hotkey("redo", "U", "redo", "Redo", says("redo")),
    Hotkey("command", ":", "command", "Type a command line", lambda desk: desk.push(CommandLine(desk))),
    Hotkey("help", "?", "help", "These keys, and the rules", help.keys),
    Hotkey("quit", "q", "quit", "Quit. Everything is already saved", Desk.quit),
):
    HOTKEYS[_hotkey.id] = _hotkey

DESK_COMMANDS.update(
    {word: partial(use, hotkey=HOTKEYS[word]) for word in ("forecast", "replay", "help", "quit", "hide")}
)
TAPS.update(target=targets.tapped, entry=lambda desk, position: corrections.pick(desk, int(position)))
