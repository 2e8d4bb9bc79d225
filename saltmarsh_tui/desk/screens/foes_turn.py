"""A foe's turn: whom it attacks and with what, and where it swims. And a melee."""

from collections.abc import Callable
from functools import partial

from engine.errors import Refusal
from engine.model.campaign import Actor, Target
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.rules.chart.places import in_action, nearest_enemy
from engine.rules.chart.reach import GRAPPLE, feet_between
from engine.rules.chart.swimming import feet_to_swim, movement, moving_with
from engine.rules.combat.limits import acted_already, carried_out_as, multiattack_left
from engine.rules.combat.melee_sides import contested
from engine.rules.combat.outcomes import Use
from engine.rules.core.groups import roll_call, typed_name
from engine.rules.crew.drowning import floundering
from engine.views.stat_block import ActionView, foe_view
from engine.words import listed, titled, with_commas
from saltmarsh_tui.desk.commands.acting import whose_turn
from saltmarsh_tui.desk.commands.asking import ask_for
from saltmarsh_tui.desk.commands.bearing import how_far
from saltmarsh_tui.desk.commands.playing import do, lacking, object_first
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.compass import point_items
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode, under_headings
from saltmarsh_tui.desk.screens import saving
from saltmarsh_tui.desk.screens.targets import TargetMenuMode
from saltmarsh_tui.desk.shown.taps import Item


def _catch_in_area(desk: Desk, foe: Person, name: str, caught: list[Target]) -> None:
    given = {"target": caught, "with": name}
    if any(isinstance(who, Ship) for who in caught):
        label = f"How many hands ({desk.name_of('enter')} for all)?"
        ask_for(desk, label, lacking(desk, "hands", "attack", foe, **given), optional=True, buttons=())
    else:
        do(desk, "attack", foe, **given)


def _action_item(desk: Desk, foe: Person, action: ActionView, times: int = 0) -> Item:
    why = action.hindrance or ("between turns" if action.legendary and foe is whose_turn(desk) else "")
    why = why or ("has acted" if acted_already(desk.campaign, foe, action.name) else "")
    detail = f"{why}: {action.figures}" if why else with_commas(action.figures, action.limits)
    run = partial(act, desk, foe, action.name, times)
    return Item(action.name, run, detail=detail, heading="not now" if why else "or with", now=not why)


def act(desk: Desk, foe: Person, chosen: str = "", times: int = 0, target: Target | None = None) -> None:
    """On its turn. What is left of a Multiattack comes one attack at a time, and a second action is an objection."""
    campaign = desk.game.campaign  # the players' copy does not know what it has spent
    itself, view = campaign.people[foe.id], None if desk.hidden else foe_view(campaign, foe)
    times = times or min(multiattack_left(campaign, itself, chosen), 1)
    others = [_action_item(desk, foe, each) for each in view.actions] if view and not chosen else []
    go_on: Callable[[], object] = partial(attack, desk, foe, chosen, times)
    if target:
        go_on = partial(do, desk, "attack", foe, target=target, times=times or None)
    object_first(desk, acted_already(campaign, itself, chosen), go_on, [each for each in others if each.now])


def attack(desk: Desk, foe: Person, chosen: str = "", times: int = 0) -> None:
    """With all its attacks, unless one of its actions is `chosen` or it strikes only so many `times`."""
    campaign = desk.campaign
    creature, view = campaign.creature(foe) or Creature(), None if desk.hidden else foe_view(campaign, foe)
    actions = view.actions if view else ()
    use = Use.of(campaign, f"{foe.id}.{chosen}")
    ability = use and carried_out_as(campaign, use, None).ability
    if ability and not ability.targeted:
        do(desk, "attack", foe, **{"with": chosen})
        return
    near = campaign.ship_of(foe) or nearest_enemy(campaign, foe)
    ship = near if isinstance(near, Ship) else desk.shown
    if ability and ability.spell and not ability.harms:
        saving.tick_names(desk, f"{titled(chosen)}: on whom?", partial(_catch_in_area, desk, foe, chosen), None)
        return
    if ability and ability.area:
        saving.tick_names(desk, f"Who is caught in the {chosen}?", partial(_catch_in_area, desk, foe, chosen), ship)
        return

    def strike(target: Target) -> None:
        do(desk, "attack", foe, target=target, times=times or None, **{"with": chosen or None})

    more = [_action_item(desk, foe, action, times) for action in actions] if actions[1:] or not creature.attacks else []
    if view and creature.multiattack and not times and (not chosen or chosen in creature.attacks):
        more.insert(0, Item("one attack only", partial(attack, desk, foe, chosen, 1), "#", heading="or"))
    usual = listed(action.label for action in actions if action.times and not times)
    how = with_commas(chosen or usual, {0: "", 1: "once"}.get(times, f"{times} times"))
    menu = TargetMenuMode(
        desk,
        f"{foe.name} ({how}) attacks" if how else f"{foe.name} attacks",
        ship,
        strike,
        hands=True,
        more=lambda _: more,
        note=partial(how_far, desk, foe),
        among=lambda person: person.enemy != foe.enemy and not person.dead,
    )
    desk.modes.open(menu)


def swim(desk: Desk, foe: Person) -> None:
    """Those of its group who lie with it go too."""
    campaign = desk.campaign
    together = moving_with(campaign, foe)
    homeward = floundering(campaign, foe)
    goals = [who for who, _ in in_action(campaign) if who.enemy != foe.enemy or (homeward and isinstance(who, Ship))]
    goals.sort(key=lambda who: (who.enemy != foe.enemy, feet_between(campaign, foe, who)))

    def ask_feet(**way: object) -> None:
        label = f"How many feet ({desk.name_of('enter')} for all its move)?"
        ask_for(desk, label, lacking(desk, "feet", "move", foe, **way), optional=True, buttons=())

    def closing(number: int, who: Actor) -> Item:
        go = partial(do, desk, "move", foe, toward=who)
        return Item(f"toward {who.name}", go, digit_key(number) if number else "enter", how_far(desk, foe, who))

    rails = [who for who in goals if isinstance(who, Ship) and feet_between(campaign, foe, who) <= GRAPPLE]
    everyone = typed_name(campaign, together)
    items = [closing(number, who) for number, who in enumerate(goals)]
    items += [
        Item(f"board {ship.name}", partial(do, desk, "board", foe, who=everyone, other=ship), "b") for ship in rails[:1]
    ]
    more = [Item("so many feet, or a Dash", partial(ask_feet, toward=goals[0]), "#")] if goals else []
    points = point_items(lambda point: ask_feet(heading=point))
    left = (
        ""
        if desk.hidden
        else f", {'flying' if movement(campaign, foe).flies else 'swimming'}: {feet_to_swim(campaign, foe)} ft left"
    )
    title = f"Move {listed(roll_call(campaign, together))}{left}"
    desk.modes.open(MenuMode(title, under_headings({"": items, "or": more, "or head": points})))


def melee(desk: Desk) -> None:
    if not (decks := contested(desk.campaign)):
        raise Refusal("No deck has hands, boarders or foes of both sides on it.")
    if not decks[1:]:
        do(desk, "melee", ship=decks[0])
        return
    items = [Item(ship.name, partial(do, desk, "melee", ship=ship), digit_key(n)) for n, ship in enumerate(decks, 1)]
    desk.modes.open(MenuMode("A melee on whose deck?", items))
