"""What a tap or a paste does at the table, and what can be done to the part or person under a finger."""

from functools import partial

from engine.model.campaign import Target
from engine.model.crew import Person
from engine.model.ship import Mast, PartOf, Weapon
from engine.rules.chart.places import carrier
from engine.rules.core.roster import away_from_home
from saltmarsh_tui.desk.commands.acting import attacker, stand_in, whose_turn
from saltmarsh_tui.desk.commands.command_line import CommandLineMode
from saltmarsh_tui.desk.commands.playing import can_do, deed, do, path_to
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import ShortMenuMode
from saltmarsh_tui.desk.screens import (
    conditions,
    corrections,
    crew,
    editor,
    explain,
    foes_turn,
    importing,
    own_rules,
    placing,
    players_turn,
    steering,
    targets,
    verbs,
)
from saltmarsh_tui.desk.shown.taps import (
    CommandTap,
    CourseTap,
    DragTap,
    EntryTap,
    HotkeyTap,
    Item,
    ItemTap,
    StepTap,
    Tap,
    TargetTap,
)


class TappedMode(ShortMenuMode):
    def tap(self, desk: Desk, tap: Tap) -> None:
        """A tap on anything else in the panes takes this menu's place."""
        if isinstance(tap, ItemTap):
            super().tap(desk, tap)
        else:
            desk.modes.close()
            desk.modes.top.tap(desk, tap)


def _work_on_part(desk: Desk, place: PartOf) -> list[Item]:
    by = stand_in(desk, place.ship) or whose_turn(desk) or place.ship

    def items(param: str, *verbs: str, label: str = "{}") -> list[Item]:
        return [deed(desk, label.format(verb), "", verb, by, **{param: place}) for verb in verbs]

    found = items("weapon", "fire", "load", "aim", label="{} it") if isinstance(place.part, Weapon) else []
    found += own_rules.loads_for(desk, place, by)
    if isinstance(place.part, Mast):
        found += items("mast", "furl", "unfurl", "readjust", "splint")
    return found + items("part", "repair", "mend")


def choose(desk: Desk, target: Target) -> None:
    items = [Item(verb, partial(targets.ask_how_much, desk, verb, target)) for verb in ("damage", "heal")]
    # The DM may have turned the panes to her to find the target, so the shot is not hers.
    shooter = whose_turn(desk)
    opposed = target.enemy != (shooter or desk.shown).enemy
    if opposed and (foe := attacker(desk)):
        act = partial(foes_turn.act, desk, foe, target=target)
        items.append(Item("attack it", act, now=can_do(desk, "attack", foe, target=target)))
    elif opposed:
        items += [deed(desk, f"{verb} at it", "", verb, shooter, target=target) for verb in ("fire", "volley")]
    if isinstance(shooter, Person) and not shooter.group and shooter.enemy != target.enemy:
        strike = partial(players_turn.strike_at, desk, shooter, target)
        items.append(Item("attack it", strike, now=can_do(desk, "attack", shooter, target=target)))
    if isinstance(target, PartOf):
        items += _work_on_part(desk, target)
    elif isinstance(target, Person):
        if target.pc and not target.down:  # their hit points are often on their own sheet alone
            items.append(deed(desk, "drops to 0", "", "set", path=path_to(target, "hp"), value="0"))
        if target.aboard or target.overboard:
            verb, label = ("rescue", "haul back") if target.overboard else ("overboard", "goes overboard")
            items.append(deed(desk, label, "J", verb, who=target))
        if (deck := desk.campaign.ship_of(target)) and target in away_from_home(desk.campaign, deck):
            home = desk.campaign.ships[target.ship]
            items.append(deed(desk, f"back to {home.name}", "", "board", who=target, other=home))
        items.append(Item("role", partial(crew.choose_role, desk, target), now=bool(desk.campaign.ships)))
        items.append(Item("condition", partial(conditions.choose, desk, target)))
        if target.group and desk.viewport.ship and not desk.hidden:
            items.append(Item("stat block", partial(explain.stat_block, desk, target)))
    if desk.view.chart:
        items.append(Item("put elsewhere", partial(placing.place, desk, carrier(desk.campaign, target))))
    if not desk.hidden:
        items.append(Item("change", partial(editor.browse, desk, target.id.split("."))))
    desk.modes.open(TappedMode(desk, target.name, items))


def on_tap(desk: Desk, tap: Tap) -> None:
    desk.current.waived = ""
    if isinstance(tap, StepTap):
        do(desk, "goto", step=tap.step)
    elif isinstance(tap, TargetTap):
        choose(desk, targets.tapped_target(desk, tap))
    elif isinstance(tap, EntryTap) and not desk.hidden:
        corrections.pick(desk, tap.position)
    elif isinstance(tap, HotkeyTap):
        desk.use_hotkey(tap.id)
    elif isinstance(tap, CommandTap):
        verbs.open_command(desk, tap.verb)
    elif isinstance(tap, DragTap):
        do(desk, "slide", who=desk.campaign.actor(tap.id), east=tap.east, north=tap.north)
    elif isinstance(tap, CourseTap):
        steering.take_course(desk, tap.side)


def on_paste(desk: Desk, text: str) -> None:
    if importing.can_take(text):
        importing.take(desk, text)
    else:
        desk.modes.open(CommandLineMode(desk))
        desk.paste(text)
