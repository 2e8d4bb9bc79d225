"""A shot, with as much of its gun, target and range as the DM cares to choose."""

from functools import partial

from engine.commands.arguments import spell_name
from engine.commands.names import foe
from engine.errors import Refusal
from engine.model.campaign import Target
from engine.model.ship import PartOf, Ship, Weapon
from saltmarsh_tui.desk.commands.acting import acting_ship, attacker, turn_is_unseen
from saltmarsh_tui.desk.commands.bearing import foes_of, likeliest_target, line_of_fire
from saltmarsh_tui.desk.commands.playing import begin, do, unless_spent
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens import foes_turn
from saltmarsh_tui.desk.screens.members import actor_items
from saltmarsh_tui.desk.screens.targets import TargetMenuMode
from saltmarsh_tui.desk.shown.taps import Item


def fire(desk: Desk, *, choosing: bool) -> None:
    """At the last target, unless `choosing`. A foe attacks instead, and always asks whom."""
    if creature := attacker(desk):
        foes_turn.act(desk, creature)
    elif choosing:
        choose_target(desk, "fire")
    else:
        do(desk, "fire")


def choose_target(desk: Desk, verb: str, gun: PartOf | None = None, feet: str = "") -> None:
    """`verb` is fire or volley."""
    given: dict[str, object] = {"range": feet or None} | ({"weapon": gun} if gun else {})
    draft = begin(desk, desk.campaign, verb).giving(**given)

    def at(target: Target | None) -> None:
        do(desk, verb, None, target=target, **given)

    def ranged(typed: str) -> None:
        try:
            choose_target(desk, verb, gun, typed)
        except Refusal:
            choose_target(desk, verb, gun, feet)  # a slip of the finger should not lose the gun
            raise

    ask_range = InputMode("The range, in feet: ", ranged, keyboard=False, optional=True)
    more = [
        Item("the last target", partial(at, None), "enter", heading="or"),
        Item("give the range", partial(desk.modes.open, ask_range), "#", heading="or"),
    ]
    title = " ".join(
        filter(None, (verb.title(), gun.part.name if gun else "", f"from {feet} ft" if feet else "", "at"))
    )
    first = likeliest_target(desk, gun.part.name if gun else "") if desk.campaign.chart.in_use else None
    note = partial(line_of_fire, desk, acting_ship(desk), gun.part.name if gun else "")
    enemies = foes_of(desk, acting_ship(desk))
    if enemies and not any(isinstance(who, Ship) for who in enemies):
        menu = MenuMode(title, [*actor_items(desk, enemies, at, note=note), *more])
    else:
        ship = first if isinstance(first, Ship) else foe(draft.context)
        menu = TargetMenuMode(desk, title, ship, at, hands=False, more=lambda _: more, note=note)
    unless_spent(desk, draft, partial(desk.modes.open, menu))


def choose_gun(desk: Desk) -> None:
    ship, shown = acting_ship(desk), desk.viewport.ship
    parts = shown.parts if shown and not turn_is_unseen(desk) else ()
    states = {part.name: part.shown or "destroyed" for part in parts}

    def item(number: int, gun: Weapon) -> Item:
        label = f"{gun.name} ({states[gun.name]})" if gun.name in states else gun.name
        place = PartOf(ship, gun)
        mark = None if gun.destroyed else likeliest_target(desk, gun.name)
        detail = f"{mark.name} {note}" if mark and (note := line_of_fire(desk, ship, gun.name, mark)) else ""
        choose = partial(choose_target, desk, "fire", place)
        return Item(label, choose, digit_key(number), detail, target=spell_name(place))

    if not (guns := ship.every(Weapon)):
        raise Refusal(f"{ship.name} has no weapons.")
    menu = MenuMode("Fire which weapon?", [item(number, gun) for number, gun in enumerate(guns, 1)])
    unless_spent(desk, begin(desk, desk.campaign, "fire"), partial(desk.modes.open, menu))
