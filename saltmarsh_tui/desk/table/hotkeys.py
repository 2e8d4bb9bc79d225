"""Every hotkey, in the order in which they claim room in the hint line."""

from collections.abc import Callable
from functools import partial

from engine.rules.core.roster import dm_runs
from engine.rules.core.steps import waits_for_an_ac
from saltmarsh_tui.desk.commands import missing
from saltmarsh_tui.desk.commands.asking import ask_for
from saltmarsh_tui.desk.commands.command_line import CommandLineMode
from saltmarsh_tui.desk.commands.form import guide
from saltmarsh_tui.desk.commands.playing import do, drafted, lacking, object_to, play, read, roll_secrets
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.keymap import Hotkey
from saltmarsh_tui.desk.screens import (
    screen,
)
from saltmarsh_tui.desk.table import hinting, lessons

NOT_TO_BE_MISSED = ("death-save", "death", "concentration", "save", "damage")


def does(verb: str) -> Callable[[Desk], object]:
    return lambda desk: do(desk, verb)


def answers(word: str) -> Callable[[Desk], object]:
    return lambda desk: do(desk, "answer", reply=word)


def _accept(desk: Desk) -> None:
    if desk.view.question:
        missing.play_informed(desk, partial(drafted, desk, "answer", reply="roll"))
        return
    if desk.hidden:
        roll_secrets(desk, deciding=True)
        if desk.view.question:
            return
    if not desk.campaign.ships:
        screen("new_ship:ask_name")(desk)
    elif hinting.run_down(desk):
        do(desk, "fight start")
    elif hinting.on_voyage(desk):
        do(desk, "next")
    elif not desk.message.text:  # an Enter too many must not wipe out a result before it is read
        desk.say("No question is waiting.", "faint")


def _roll_the_leg(desk: Desk) -> None:
    missing.play_informed(desk, partial(drafted, desk, "leg roll"), modifiers=True)


def _next(desk: Desk) -> None:
    """`next` passes these questions by, for the sake of scripts. A key pressed once too often must not."""
    command, question = drafted(desk, "next"), desk.view.question
    if command and question and question.step in NOT_TO_BE_MISSED:
        object_to(desk, command, f"A question is waiting: {question.title.rstrip('?')}.", secret=False)
    else:
        play(desk, command)


def _auto(desk: Desk) -> None:
    """A `z` too many, after the DM's turns, must not spend a player's."""
    game, campaign = desk.game, desk.game.campaign
    turn = campaign.fight and campaign.fight.turn
    dms = bool(turn and dm_runs(campaign, campaign.actor(turn)))
    if desk.current.auto_ended_at == game.history.head and hinting.taking_turns(desk) and not dms:
        desk.current.auto_ended_at = None
        desk.say(
            f"{desk.message.text} Press {desk.name_of('auto')} again to play the players' turn too.".lstrip(), "warn"
        )
    elif unarmored := waits_for_an_ac(campaign):
        missing.ask_ac(desk, unarmored, partial(_auto, desk))
    elif do(desk, "auto"):
        if unarmored := waits_for_an_ac(game.campaign):
            missing.ask_ac(desk, unarmored, partial(_auto, desk))
        elif dms:
            desk.current.auto_ended_at = game.history.head


def _overrule(desk: Desk) -> None:
    if command := desk.current.objected_to:
        if not (first := desk.current.held_back) or play(desk, first):
            play(desk, command.overruling())
    else:
        desk.say("There is nothing to overrule.", "faint")


def _flip(desk: Desk) -> None:
    assumed = desk.view.question.assumed if desk.view.question else ()
    if len(assumed) == 1:
        do(desk, "without", modifier=assumed[0])
    else:
        guide(desk, "without")


def _group_roll(desk: Desk) -> None:
    # What is typed here is all the words of a `group` line.
    ask_for(desk, "How many, at what bonus, against what? (6+3 12)", lambda words: read(desk, f"group {words}"))


def _note(desk: Desk) -> None:
    ask_for(desk, "note", lacking(desk, "text", "note"), words=True)


HOTKEYS: tuple[Hotkey[Desk], ...] = (
    Hotkey(
        "overrule", "!", "do it anyway", "Overrule the last objection", _overrule, lambda desk: desk.current.objected_to
    ),
    Hotkey("enter", "enter", "", "Roll, or take the suggestion", _accept, hinting.can_accept),
    Hotkey("yes", "y", "yes", "Yes; or the check passes", answers("yes"), hinting.can_say_yes),
    Hotkey("no", "n", "no", "No; or the check fails", answers("no"), hinting.can_say_yes),
    Hotkey("skip", "s", "skip", "Skip the question", answers("skip"), hinting.asked("check", "dice", "choice")),
    Hotkey(
        "dc", "#", "give the AC", "Give this roll's DC, or the AC", lambda desk: guide(desk, "dc"), hinting.lacks_an_ac
    ),
    Hotkey("flip", "Y", "not so", "What was assumed of this roll is not so, such as no charge", _flip, hinting.assumes),
    Hotkey("hold", "H", "hold position", "Hold position overnight", does("hold"), hinting.asked_at_night),
    Hotkey("average", "~", "average", "Take the average of the dice", answers("average"), hinting.asked("dice")),
    Hotkey("advantage", ">", "advantage", "This roll has advantage", does("advantage"), hinting.asked("check")),
    Hotkey("roll-leg", "R", "roll the leg", "Roll the rest of the leg", _roll_the_leg, hinting.on_voyage),
    Hotkey(
        "disadvantage", "<", "disadvantage", "This roll has disadvantage", does("disadvantage"), hinting.asked("check")
    ),
    Hotkey("attack", "j", "attack…", "A character attacks", screen("players_turn:attack"), hinting.characters_turn),
    Hotkey("cast", "Z", "cast…", "Cast a spell", screen("players_turn:cast"), hinting.characters_turn),
    Hotkey("next", " ", "next turn", "The next turn, leg or stage of a chase", _next, hinting.can_go_on),
    Hotkey("auto", "z", "auto", "Captains play this turn, and the DM's that follow", _auto, hinting.dms_turn),
    Hotkey(
        "again",
        "A",
        "same again",
        "The same bailing, patching and dousing as last round",
        does("again"),
        hinting.on_the_sinking_clock,
    ),
    Hotkey(
        "steer",
        "k",
        "turn/move",
        "Turn to port or starboard, make part of the move, or change height; or a foe swims",
        screen("steering:choose"),
        hinting.can_steer,
    ),
    Hotkey(
        "fire",
        "f",
        "fire",
        "Fire the next ready weapon at the last target; or a foe attacks",
        screen("shooting:fire", choosing=False),
        hinting.can_fire,
    ),
    Hotkey(
        "melee",
        "X",
        "melee",
        "A round of melee between the crews on one deck",
        screen("foes_turn:melee"),
        hinting.can_melee,
    ),
    Hotkey("volley", "v", "volley", "The hands fire every ready weapon", does("volley"), hinting.can_volley),
    Hotkey(
        "volley-at",
        "V",
        "volley at…",
        "A volley at a new target",
        screen("shooting:choose_target", verb="volley"),
        hinting.can_volley_elsewhere,
    ),
    Hotkey("load", "l", "load", "Load the next empty weapon", does("load"), hinting.in_a_fight("load")),
    Hotkey(
        "load-with",
        "K",
        "load with…",
        "Load one of your own kinds of shot",
        screen("own_rules:choose_shot"),
        hinting.can_load_with,
    ),
    Hotkey(
        "chart",
        "M",
        "chart",
        "Bring up the chart's picture, or put it away",
        lambda desk: desk.viewport.switch_chart(),
        lambda desk: desk.view.chart,
    ),
    Hotkey(
        "overboard",
        "J",
        "haul back",
        "Someone goes overboard, or is hauled back",
        screen("water:choose"),
        hinting.someone_is_overboard,
    ),
    Hotkey("bail", "b", "bail", "Bail", does("bail"), hinting.when_idle("bail")),
    Hotkey("patch", "p", "patch", "Patch a hole", does("patch"), hinting.when_idle("patch")),
    Hotkey("douse", "E", "douse", "Put out a fire", does("douse"), hinting.when_idle("douse")),
    Hotkey(
        "launch", "L", "launch/land", "Launch, or land", screen("sailing:launch_or_land"), hinting.idle_in_a_skyship
    ),
    Hotkey(
        "actions",
        "a",
        "actions",
        "Role actions, the helm, boarding and repairs",
        screen("actions:choose"),
        hinting.free_to_act,
    ),
    Hotkey("damage", "d", "damage", "Damage a part or a person", screen("targets:harm", verb="damage"), hinting.idle),
    Hotkey(
        "go",
        "g",
        "fight/voyage",
        "Start or end a fight, a voyage or a leg",
        screen("encounters:choose"),
        hinting.free_to_go,
    ),
    Hotkey("books", "$", "books", "The purse, stores, hands and the date", screen("books:choose"), hinting.can_trade),
    Hotkey(
        "where", "W", "where", "Where we are, and last time: safe to show", screen("where:show"), hinting.keeps_books
    ),
    Hotkey(
        "fire-at",
        "F",
        "fire at…",
        "Fire at a new target",
        screen("shooting:fire", choosing=True),
        hinting.can_choose_a_target,
    ),
    Hotkey(
        "gun",
        "G",
        "choose gun…",
        "Fire a chosen weapon, at any target and range",
        screen("shooting:choose_gun"),
        hinting.can_choose_a_gun,
    ),
    Hotkey("aim", "i", "aim", "Aim the next loaded weapon", does("aim"), hinting.in_a_fight("aim")),
    Hotkey(
        "edit",
        "S",
        "set up",
        "Change ships, people and settings; import",
        screen("editor:choose"),
        hinting.at_peace,
        secret=True,
    ),
    Hotkey(
        "campaigns",
        "C",
        "campaigns",
        "Other campaigns; rename, copy, delete or export this one; theme and keys",
        screen("campaigns:menu"),
        hinting.at_peace,
    ),
    Hotkey(
        "weather", "w", "wind/sails", "Weather, wind, sails and anchor", screen("sailing:weather"), hinting.free_to_act
    ),
    Hotkey("crew", "c", "crew", "Roles and shifts; add someone", screen("crew:choose"), hinting.idle),
    Hotkey("time", "t", "time", "Pass time, or rest", screen("sailing:time"), hinting.has_time),
    Hotkey("heal", "D", "heal", "Heal a part or a person", screen("targets:harm", verb="heal"), hinting.idle),
    Hotkey(
        "forecast",
        "O",
        "odds",
        "Forecast the voyage, the fight or a prepared encounter",
        screen("forecast:show"),
        hinting.can_forecast,
        secret=True,
    ),
    Hotkey(
        "correct",
        "e",
        "correct",
        "Read the log, and correct an entry",
        screen("corrections:pick"),
        hinting.idle,
        secret=True,
    ),
    Hotkey(
        "hide", "h", "hide/show", "Hide secrets from the players, or show them", Desk.switch_secrets, hinting.has_a_ship
    ),
    Hotkey("replay", "r", "replay", "Replay the log", screen("replay:open_replay"), hinting.idle),
    Hotkey("offers", "o", "offers", "Take up what the program has offered", screen("offers:take_up"), secret=True),
    Hotkey("all-offers", "*", "all offers", "List all that is on offer", screen("offers:choose"), secret=True),
    Hotkey("blast", "B", "blast", "Who was caught in the last shot's blast", screen("targets:blast")),
    Hotkey("save", "T", "saving throw", "Several save at once", screen("saving:choose_who"), hinting.facing_foes),
    Hotkey("group", "m", "group roll", "Many roll at once: 6+3 12", _group_roll, hinting.fighting),
    Hotkey(
        "explain",
        "x",
        "explain",
        "Every number with its parts, and all that the panes have no room for",
        screen("explain:show"),
        hinting.has_a_ship,
    ),
    Hotkey("tips", ",", "no tips", "Stop the demo's tips", lessons.dismiss, lessons.tip),
    Hotkey("ship", ".", "next ship", "Show the next ship (also Tab)", lambda desk: desk.viewport.show_next_ship()),
    Hotkey("note", "N", "note", "Write a note in the log", _note, secret=True),
    Hotkey(
        "palette", "/", "search", "Find anything: a command, a spell, the meaning of a word", screen("help:palette")
    ),
    Hotkey("undo", "u", "undo", "Undo", does("undo")),
    Hotkey("redo", "U", "redo", "Redo", does("redo")),
    Hotkey("command", ":", "command", "Type a command line", lambda desk: desk.modes.open(CommandLineMode(desk))),
    Hotkey("help", "?", "help", "These keys, and the rules", screen("help:keys")),
    Hotkey("quit", "q", "quit", "Quit. Everything is already saved", Desk.quit),
)
