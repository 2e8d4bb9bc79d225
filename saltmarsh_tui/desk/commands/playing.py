"""Giving the game a command, which is where every key, tap and typed line ends."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from engine.commands.draft import Draft, Resolved
from engine.commands.registry import Command, verb_named
from engine.dice import Cup
from engine.errors import AgainstRules, Refusal
from engine.game import Plan
from engine.model.campaign import Actor, Campaign
from engine.model.plain import from_plain, to_plain
from engine.rules.core.scene import Scene
from engine.rules.core.steps import current, looking_at
from engine.rules.deciding import decide, resolve
from engine.words import printable, quoted
from engine.work import Work
from saltmarsh_tui.desk.commands.acting import acting_ship, stand_in, turn_is_unseen
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.modes.reading_aloud import read_aloud
from saltmarsh_tui.desk.modes.working import work_on
from saltmarsh_tui.desk.shown.display import Message
from saltmarsh_tui.desk.shown.taps import Item

LISTINGS = ("import", "rules example", "branches")  # commands whose account is too long for a message

Maker = Callable[[str], Command | None]  # from what is typed


def _as_sentences(lines: list[str]) -> tuple[str, ...]:
    """Headings such as `Round 2` get a full stop when more follows them."""
    stopped = [f"{each}." if each[-1:].isalnum() else each for each in lines[:-1]]
    return tuple(map(printable, stopped + lines[-1:]))


def in_sentences(lines: list[str]) -> str:
    return " ".join(_as_sentences(lines))


def account_of(desk: Desk, plan: Plan) -> list[str]:
    """As much of what it would do as may be shown."""
    return plan.public if desk.hidden else plan.told


def begin(desk: Desk, campaign: Campaign, verb: str, by: Actor | None = None) -> Draft:
    """Unless `by` says otherwise, a command that is about a ship is about the one that the keys act for."""
    if not by and desk.viewport.ship and any(param.type.leads for param in verb_named(campaign, verb).params):
        by = stand_in(desk, acting_ship(desk))
    return Draft.begin(campaign, verb, by=by, players=desk.hidden)


def path_to(who: Actor, figure: str) -> Resolved:
    """What `set` takes for one of their figures."""
    return Resolved([who.id, figure], f"{quoted(who.name)}.{figure}")


def drafted(desk: Desk, verb: str, /, by: Actor | None = None, **values: object) -> Command | None:
    return _made(desk, lambda campaign: begin(desk, campaign, verb, by).giving(**values).command())


def lacking(desk: Desk, name: str, verb: str, /, by: Actor | None = None, **values: object) -> Maker:
    """The command, once it is given the text for that parameter. An empty line leaves it out."""
    return lambda text: drafted(desk, verb, by, **values, **{name: text or None})


def do(desk: Desk, verb: str, /, by: Actor | None = None, **values: object) -> bool:
    """Play the command with these values for its parameters. Returns whether it was saved there and then."""
    return play(desk, drafted(desk, verb, by, **values))


def can_do(desk: Desk, verb: str, /, by: Actor | None = None, **values: object) -> bool:
    """On a turn that the players cannot see into, anything may be, so that a menu tells nothing."""
    if turn_is_unseen(desk):
        return True
    try:
        return not desk.viewport.doable.objection(begin(desk, desk.campaign, verb, by).giving(**values).command())
    except Refusal:
        return False


def unless_spent(desk: Desk, draft: Draft, go_on: Callable[[], object]) -> None:
    """Object now if the action is gone, and not once its targets have been chosen."""
    object_first(desk, "" if turn_is_unseen(desk) else desk.viewport.doable.spent_for(draft), go_on)


def deed(desk: Desk, label: str, key: str, verb: str, /, by: Actor | None = None, **values: object) -> Item:
    """A menu's item that plays a command, and is listed while the rules would allow it."""
    return Item(label, partial(do, desk, verb, by, **values), key, now=can_do(desk, verb, by, **values))


def do_after(desk: Desk, first: Command | None, verb: str, /, **values: object) -> bool:
    """Play `first`, if there is one, and then that command; or neither, if the second would be refused."""
    second = desk.current.objected_to = None
    try:
        if first and (trial := desk.game.plan(first).leads_to):
            second = Draft.begin(trial.campaign, verb).giving(**values).command()
            decide(Scene(from_plain(to_plain(trial.campaign), Campaign), Cup("")), second)
    except Refusal as refusal:
        if second and isinstance(refusal, AgainstRules):
            object_to(desk, second, str(refusal), held_back=first)
        else:
            desk.refuse(refusal)
        return False
    return (not first or play(desk, first)) and do(desk, verb, None, **values)


def enter(desk: Desk, line: str) -> bool:
    """The same, for a line that the DM typed."""
    return play(desk, read(desk, line))


def read(desk: Desk, line: str) -> Command | None:
    return _made(desk, partial(resolve, line, players=desk.hidden))


def _made(desk: Desk, make: Callable[[Campaign], Command]) -> Command | None:
    """The command; or nothing, and the message says why."""
    desk.current.objected_to = None
    try:
        return make(desk.game.campaign)
    except Refusal as refusal:
        desk.refuse(refusal)
        if desk.hidden:  # the reason may name a secret, but not the reason that the players' own knowledge gives
            try:
                make(desk.campaign)
            except Refusal as harmless:
                desk.say(str(refusal), "bad", public=str(harmless))
    return None


def play(desk: Desk, command: Command | None) -> bool:
    if not command:
        return False
    verb = verb_named(desk.campaign, command.verb)
    if desk.hidden and not verb.looks_back:
        asked = desk.view.question
        roll_secrets(desk)
        if verb.answers and desk.view.question != asked:  # an answer must land on the question that was on screen
            return False
    return bool(work_on(desk, "Working out what follows", _playing(desk, command)))


def _veiled_objection(desk: Desk) -> str:
    return f"That is against the rules; {desk.name_of('hide')} shows why."


def object_to(
    desk: Desk, command: Command, reason: str, *, held_back: Command | None = None, secret: bool = True
) -> None:
    """Say why it was not played, and keep it for the DM to overrule."""
    desk.current.objected_to, desk.current.held_back = command, held_back
    overrule = "" if desk.touch else f" Press {desk.name_of('overrule')} to do it anyway."
    public = _veiled_objection(desk) if secret else reason
    desk.say(f"{reason}{overrule}", "warn", public=f"{public}{overrule}")


def object_first(desk: Desk, reason: str, go_on: Callable[[], object], others: Sequence[Item] = ()) -> None:
    """Raise an objection, if there is one, before the DM is asked for what would make no difference to it."""
    if not reason or reason == desk.current.waived:
        go_on()
        return

    def overrule() -> None:
        desk.current.waived = reason
        go_on()

    anyway = Item("do it anyway", overrule, desk.keymap.keys["overrule"])
    desk.modes.open(MenuMode(_veiled_objection(desk) if desk.hidden else reason, [anyway, *others]))


def planning(desk: Desk, command: Command) -> Work[Plan | None]:
    """What it would do; or nothing, and the message says why."""
    desk.current.objected_to = None
    try:
        return (yield from desk.game.planning(command))
    except AgainstRules as objection:
        if objection.reason == desk.current.waived:
            desk.current.waived = ""
            return (yield from planning(desk, command.overruling()))
        object_to(desk, command, str(objection))
    except Refusal as refusal:
        asked = desk.view.question
        if command.answers and asked and (asked.dice or asked.options):  # what it takes is on screen already
            desk.say(str(refusal), "bad")
        else:
            desk.refuse(refusal)
    return None


def _ask_first(desk: Desk, plan: Plan, *, in_full: bool = False) -> None:
    """A long correction is summed up, and the whole of it is one key away."""
    items = [Item("make the correction" if plan.previewed else "remove", partial(commit, desk, plan), "enter")]
    told = account_of(desk, plan)
    if plan.previewed and not (in_full or desk.hidden) and plan.brief != told:
        told = plan.brief
        items.append(Item("every change", partial(_ask_first, desk, plan, in_full=True), "*"))
    desk.modes.open(PageMode("Before this is changed", paragraphs(told), items, insists=True))


def _playing(desk: Desk, command: Command) -> Work[bool]:
    if not (plan := (yield from planning(desk, command))):
        return False
    if plan.previewed or (desk.pointing and verb_named(desk.campaign, command.verb).removes):
        _ask_first(desk, plan)
        return False
    saved = commit(desk, plan)
    if saved and command.verb in LISTINGS and len(told := account_of(desk, plan)) > 1:
        desk.modes.open(PageMode(command.verb.title(), paragraphs(told)))
        desk.say("")
    elif saved and command.verb == "auto":
        read_aloud(desk, account_of(desk, plan))
    return saved


def commit(desk: Desk, plan: Plan) -> bool:
    try:
        desk.game.commit(plan)
    except Refusal as refusal:
        desk.say(f"Not saved, so nothing has changed. {refusal}", "alarm")
        return False
    desk.current.objected_to = None
    desk.viewport.refresh()
    warnings = desk.game.warnings()

    def message(told: list[str], brief: list[str]) -> Message:
        return Message(in_sentences(warnings + told), "warn" if warnings else "plain", _as_sentences(warnings + brief))

    desk.post(
        message(plan.told, plan.brief)._replace(weighty=_as_sentences(plan.weighty)), message(plan.public, plan.public)
    )
    return True


def roll_secrets(desk: Desk, *, deciding: bool = False) -> None:
    """With secrets hidden the DM cannot see these to roll them. When `deciding`, suggestions are taken too."""
    with suppress(Refusal):  # a question with nothing to suggest waits for the DM
        while (asked := current(looking_at(desk.game.campaign))) and asked[1].secret:
            roll = Draft.begin(desk.game.campaign, "answer").giving(reply="roll").command()
            if (asked[1].decision and not deciding) or not commit(desk, desk.game.plan(roll)):
                return
