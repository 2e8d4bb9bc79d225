"""A character's own attack and spells: at whom, which, and with what."""

from collections.abc import Callable
from functools import partial

from engine.data.spellbook import spell_keys, spell_named
from engine.model.campaign import Target, owner_of
from engine.model.crew import DEFENCES, Person
from engine.model.ship import Ship
from engine.model.spell import Spell
from engine.rules.chart.reach import feet_between
from engine.rules.combat.outcomes import as_struck
from engine.rules.ship.blows import armor
from engine.rules.ship.hands import Hands
from engine.views.abilities import spell_in_brief
from engine.words import with_commas
from saltmarsh_tui.desk.commands.acting import whose_turn
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.missing import ask_figure
from saltmarsh_tui.desk.commands.playing import do, drafted
from saltmarsh_tui.desk.commands.prompts import ask_who
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import FinderMode, MenuMode, under_headings
from saltmarsh_tui.desk.screens import foes, saving
from saltmarsh_tui.desk.screens.members import actor_items
from saltmarsh_tui.desk.screens.targets import TargetMenuMode
from saltmarsh_tui.desk.shown.taps import Item

WEAPONS_DEAL = ("bludgeoning", "piercing", "slashing")
Then = Callable[[Target], object]


def _by_whom(desk: Desk, question: str, then: Callable[[Person], object]) -> None:
    if isinstance(turn := whose_turn(desk), Person):
        then(turn)
    else:
        ask_who(desk, question, then)


def _pick_a_target(desk: Desk, title: str, person: Person, then: Then, *, friends: bool, more: list[Item]) -> None:
    """Everyone of one side, on whichever deck, with what the DM needs to judge a called roll."""
    campaign, side = desk.campaign, person.enemy if friends else not person.enemy

    def about(target: Target) -> str:
        feet, struck = feet_between(campaign, person, target), as_struck(campaign, person, target)
        known = not (friends or desk.hidden or (isinstance(target, Person) and target.ac is None))
        return with_commas(f"AC {armor(campaign, struck).total}" if known else "", f"{feet:,} ft off" if feet else "")

    def parts_of(ship: Ship) -> None:
        desk.modes.open(TargetMenuMode(desk, title, ship, then, hands=True))

    there = (each for each in campaign.people.values() if campaign.in_sight(each) and not (each.dead or each.absent))
    ships = [ship for ship in campaign.ships.values() if campaign.in_sight(ship) and not ship.lost]
    hands = [] if friends else [each for ship in ships if (each := Hands(campaign, ship, side)).standing]
    groups = {
        "": actor_items(desk, [each for each in there if each.enemy == side], then, note=about),
        "hands": [
            Item(each.name, partial(then, each.deck), digit_key(number), about(each.deck))
            for number, each in enumerate(hands, 1)
        ],
        "or": [*(Item(f"on {ship.name}…", partial(parts_of, ship)) for ship in ships), *more],
    }
    desk.modes.open(MenuMode(title, under_headings(groups)))


def attack(desk: Desk) -> None:
    _by_whom(desk, "Who attacks?", partial(_attack_by, desk))


def _attack_by(desk: Desk, person: Person, ranged: bool = False) -> None:
    if person.group:
        foes.attack(desk, person)
        return
    from_afar = [] if ranged else [Item("with a ranged weapon", partial(_attack_by, desk, person, True), "#")]
    strike = partial(strike_at, desk, person, ranged=ranged)
    _pick_a_target(
        desk, f"{person.name} {'shoots' if ranged else 'attacks'}", person, strike, friends=False, more=from_afar
    )


def strike_at(desk: Desk, person: Person, target: Target, *, ranged: bool = False) -> None:
    """The type of damage is asked for only where it would matter."""
    strike = partial(do, desk, "attack", person, target=[target], ranged=ranged)
    kinds = [kind for name in DEFENCES for kind in getattr(target, name)] if isinstance(target, Person) else []
    if kinds := [kind for kind in kinds if kind in WEAPONS_DEAL]:
        items = [*(Item(kind, partial(strike, type=kind)) for kind in kinds), Item("any other", strike, "enter")]
        desk.modes.open(MenuMode("Which type of damage?", items))
    else:
        strike()


def cast(desk: Desk) -> None:
    _by_whom(desk, "Who casts?", partial(_choose_a_spell, desk))


def _choose_a_spell(desk: Desk, person: Person) -> None:
    """Those that they cast last come first, or a creature's own."""
    campaign, own = desk.campaign, desk.campaign.own_rules.spells
    keys, creature = spell_keys(own), campaign.creature(person)
    theirs = [id.partition(".")[2] for id in reversed(campaign.used) if owner_of(id) == person.id]
    likely = [key for key in (*(creature.abilities if creature else ()), *theirs) if key in keys]
    spells = [spell_named(key, own) for key in dict.fromkeys([*likely, *keys])]
    items = [Item(each.name, partial(_aim, desk, person, each, {}), detail=spell_in_brief(each)) for each in spells]
    desk.modes.open(FinderMode(f"{person.name} casts", items))


def _aim(desk: Desk, person: Person, spell: Spell, options: dict[str, str]) -> None:
    if spell.needs_a_dc and not (person.enemy or person.group) and desk.campaign.people[person.id].spell_dc is None:
        ask_figure(
            desk,
            person,
            "spell-dc",
            f"What is {person.name}'s spell save DC?",
            partial(_aim, desk, person, spell, options),
        )
        return
    ability = spell.as_cast(int(options.get("level", spell.level or person.level or 1)), 0, 0, 0)

    def cast_on(targets: list[Target]) -> None:
        do(desk, "cast", person, spell=spell.id, targets=targets or None, **options)

    def option(name: str, key: str, label: str, question: str) -> Item:
        def ask() -> None:
            ask_until(
                desk,
                question,
                lambda text: drafted(desk, "cast", person, spell=spell.id, **{name: text}),
                lambda text: _aim(desk, person, spell, options | {name: text}),
            )

        return Item(f"{name} {options[name]}" if name in options else label, ask, key)

    grows = spell.more_dice or spell.more_targets or spell.more_times
    whose = "At which level?" if spell.level else f"What is {person.name}'s level?"
    more = [option("level", "+", "a higher level…", whose)] if grows else []
    harms = ability.attack is not None or bool(ability.save or ability.damages)
    if not ability.targeted:
        cast_on([])
    elif ability.area or ability.targets > 1 or ability.times > 1:
        more += [option("hands", "#", "so many hands…", "How many hands are caught?")] if ability.save else []
        saving.tick_names(desk, f"{spell.name}: on whom?", cast_on, _usual_deck(desk, person, harms), more=more)
    else:
        _pick_a_target(desk, f"{spell.name}: on whom?", person, lambda it: cast_on([it]), friends=not harms, more=more)


def _usual_deck(desk: Desk, person: Person, harms: bool) -> Ship | None:
    """The nearest of the side that it is meant for."""
    campaign = desk.campaign
    ships = (ship for ship in campaign.ships.values() if campaign.in_sight(ship) and not ship.lost)
    wanted = person.enemy != harms
    return min(ships, key=lambda ship: (ship.enemy != wanted, feet_between(campaign, person, ship)), default=None)
