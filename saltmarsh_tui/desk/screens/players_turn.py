"""A character's own attack and spells: at whom, which, and with what."""

from collections.abc import Callable
from functools import partial

from engine.data.spellbook import spell_keys, spell_named
from engine.errors import Refusal
from engine.model.ability import DAMAGE_TYPES, NONMAGICAL, Ability
from engine.model.campaign import Actor, Target, owner_of
from engine.model.crew import Person
from engine.model.ship import PartOf, Ship
from engine.model.spell import Spell
from engine.rules.chart.reach import feet_between
from engine.rules.combat.casting import figures_of
from engine.rules.combat.limits import COSTS, acted_already, cannot_pay, kept_up
from engine.rules.combat.outcomes import Use, as_struck
from engine.rules.combat.sea_spells import SEA_SPELLS
from engine.rules.core.roster import roles_of
from engine.rules.crew.actions import none_left, spent
from engine.rules.crew.resistance import Resistance
from engine.rules.ship.blows import armor, defence
from engine.rules.ship.hands import Hands
from engine.views.abilities import spell_in_brief
from engine.words import with_commas
from saltmarsh_tui.desk.commands.acting import whose_turn
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.bearing import how_far
from saltmarsh_tui.desk.commands.missing import ask_figure
from saltmarsh_tui.desk.commands.playing import do, lacking, object_first
from saltmarsh_tui.desk.commands.prompts import ask_who
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import FinderMode, MenuMode, under_headings
from saltmarsh_tui.desk.screens import foes_turn, saving
from saltmarsh_tui.desk.screens.members import actor_items
from saltmarsh_tui.desk.screens.saving import Ticked
from saltmarsh_tui.desk.screens.targets import TargetMenuMode
from saltmarsh_tui.desk.shown.taps import Item

GROW_AT_SEA = ("fog-cloud", "create-or-destroy-water")  # with the level at which they are cast
Then = Callable[[Target], object]


def _by_whom(desk: Desk, question: str, then: Callable[[Person], object]) -> None:
    if isinstance(turn := whose_turn(desk), Person):
        then(turn)
    else:
        ask_who(desk, question, then)


def _pick_a_target(desk: Desk, title: str, person: Person, then: Then, spell: Ability | None, more: list[Item]) -> None:
    """Everyone of one side, on whichever deck, with what the DM needs to judge a called roll."""
    campaign, friends = desk.campaign, bool(spell and not spell.harms)
    side, raises = person.enemy == friends, bool(spell and any(each.revives for each in spell.then))
    things = not spell or bool(spell.damages)  # whether it means anything to hands and to parts

    def about(target: Target) -> str:
        struck = as_struck(campaign, person, target)
        known = not (friends or desk.hidden or (isinstance(target, Person) and target.ac is None))
        role = roles_of(campaign, target)[:1] if isinstance(target, Person) and not desk.hidden else []
        ac = f"AC {armor(campaign, struck).total}" if known else ""
        return with_commas(*role, ac, how_far(desk, person, target, in_full=False))

    def parts_of(ship: Ship) -> None:
        desk.modes.open(TargetMenuMode(desk, title, ship, then, hands=True))

    there = (
        each for each in campaign.people.values() if campaign.in_sight(each) and each.dead == raises and not each.absent
    )
    ships = campaign.ships_in_sight() if things else []
    hands = [each for ship in ships if (each := Hands(campaign, ship, side)).standing]
    groups = {
        "": actor_items(desk, [each for each in there if each.enemy == side], then, note=about),
        "hands": [
            Item(each.name, partial(then, each.deck), digit_key(number), about(each.deck))
            for number, each in enumerate(hands, 1)
        ],
        "or": [Item(f"on {it.name}…", partial(parts_of, it), detail=how_far(desk, person, it)) for it in ships] + more,
    }
    if spell and not (groups[""] or things):
        raise Refusal(
            "Nobody of theirs is dead." if raises else "That spell needs someone with a name, and none is in sight."
        )
    desk.modes.open(MenuMode(title, under_headings(groups)))


def attack(desk: Desk) -> None:
    _by_whom(desk, "Who attacks?", partial(_attack_by, desk))


def _attack_by(desk: Desk, person: Person, ranged: bool = False) -> None:
    if person.group:
        foes_turn.act(desk, person)
        return
    from_afar = [] if ranged else [Item("with a ranged weapon", partial(_attack_by, desk, person, True), "#")]
    strike = partial(strike_at, desk, person, ranged=ranged)
    _pick_a_target(desk, f"{person.name} {'shoots' if ranged else 'attacks'}", person, strike, None, from_afar)


def strike_at(desk: Desk, person: Person, target: Target, *, ranged: bool = False) -> None:
    """The type of damage is asked for only where it could matter. With secrets hidden, that is for any enemy."""
    strike = partial(do, desk, "attack", person, target=[target], ranged=ranged)
    unknown = desk.hidden and target.enemy

    def taken(kind: str, *, mundane: bool = True) -> Resistance:
        return defence(desk.campaign, target, kind, mundane) if isinstance(target, Person) else Resistance()

    kinds = [kind for kind in DAMAGE_TYPES if taken(kind) != taken("") or (unknown and isinstance(target, Person))]
    if not kinds:
        strike()
        return
    items = [Item(kind, partial(strike, type=kind)) for kind in sorted(kinds, key=lambda kind: kind not in NONMAGICAL)]
    items += [
        Item(f"magic {kind}", partial(strike, type=kind, magic=True), kind[0].upper(), heading="from a magic weapon")
        for kind in NONMAGICAL
        if unknown or taken(kind) != taken(kind, mundane=False)
    ]
    usual = [Item("any other", strike, "enter")]
    last = desk.game.campaign.used.get(f"{person.id}.attack")
    if last and (kind := last.then[0].damage_type):
        again = partial(strike, type=kind, magic=last.magic)
        usual = [Item(f"{'magic ' * last.magic}{kind} again", again, "enter"), Item("any other", strike, "0")]
    desk.modes.open(MenuMode("Which type of damage?", usual + items))


def cast(desk: Desk) -> None:
    _by_whom(desk, "Who casts?", partial(_choose_a_spell, desk))


def _choose_a_spell(desk: Desk, person: Person) -> None:
    """Those that they cast last come first, or a creature's own. On a turn, someone else may have a reaction."""
    campaign, own = desk.campaign, desk.campaign.own_rules.spells
    keys, creature = spell_keys(own), campaign.creature(person)
    theirs = [id.partition(".")[2] for id in reversed(campaign.used) if owner_of(id) == person.id]
    likely = [key for key in (*(creature.abilities if creature else ()), *theirs) if key in keys]
    spells = [spell_named(key, own) for key in dict.fromkeys([*likely, *keys])]
    items = [Item(each.name, partial(_chosen, desk, person, each), detail=spell_in_brief(each)) for each in spells]
    acted = ", but has had their action" if spent(campaign, person, "action") else ""
    desk.modes.open(FinderMode(f"{person.name} casts{acted}", items))


def _chosen(desk: Desk, person: Person, spell: Spell) -> None:
    if spell.ability.takes == "reaction" and person is whose_turn(desk):
        able = [each for each in desk.campaign.people.values() if desk.campaign.in_sight(each) and not each.down]
        items = actor_items(desk, able, partial(_begin_casting, desk, spell))
        desk.modes.open(MenuMode(f"Who casts {spell.name}?", items))
    else:
        _begin_casting(desk, spell, person)


def _begin_casting(desk: Desk, spell: Spell, who: Actor) -> None:
    campaign = desk.game.campaign  # the players' copy does not know what an enemy has spent
    caster, known = campaign.people[who.id], Use.of(campaign, f"{who.id}.{spell.id}")
    ability = ((known and kept_up(campaign, known)) or spell).ability
    cost = COSTS.get(ability.takes)
    if (creature := campaign.creature(caster)) and spell.id in creature.abilities:
        reason = acted_already(campaign, caster, spell.id)
    else:
        reason = cannot_pay(campaign, caster, ability) or (none_left(campaign, caster, cost) if cost else "")
    object_first(desk, reason, partial(aim, desk, desk.campaign.people[who.id], spell))


def _figure_wanted(desk: Desk, person: Person, spell: Spell) -> tuple[str, str] | None:
    """One that nobody has given. An enemy's is not asked for in front of the players."""
    campaign = desk.game.campaign
    dc, attack = figures_of(campaign, campaign.people[person.id])
    if person.group or (person.enemy and desk.hidden):
        return None
    if spell.needs_a_dc and dc is None:
        why = " The modifier is worked out from it." if spell.plus_modifier else ""
        return "spell-dc", f"What is {person.name}'s spell save DC?{why}"
    if spell.ability.attack is not None and attack is None:
        return "spell-attack", f"What is {person.name}'s spell attack bonus?"
    return None


def aim(desk: Desk, person: Person, spell: Spell, ticked: Ticked = (), /, **options: str) -> None:
    """Whatever else the casting needs is asked for first, and then on whom it falls."""
    again = partial(aim, desk, person, spell, ticked, **options)
    if wanted := _figure_wanted(desk, person, spell):
        ask_figure(desk, person, *wanted, again)
        return
    known = Use.of(desk.campaign, f"{person.id}.{spell.id}")
    fixed = known if known and (person.group or kept_up(desk.campaign, known)) else None
    if spell.choose and not (fixed or "as" in options):
        desk.modes.open(MenuMode(spell.name, [Item(word, partial(again, **{"as": word})) for word in spell.choose]))
        return
    level = int(options.get("level", spell.level or person.level or 1))
    ability, title = fixed.ability if fixed else spell.as_cast(level), f"{spell.name}: on whom?"

    def cast_on(targets: list[Target]) -> None:
        do(desk, "cast", person, spell=spell.id, targets=targets or None, **options)

    def option(name: str, key: str, label: str, question: str, ticked: Ticked) -> Item:
        check = lacking(desk, name, "cast", person, spell=spell.id)
        ask = partial(
            ask_until, desk, question, check, lambda text: aim(desk, person, spell, ticked, **options | {name: text})
        )
        return Item(f"{name} {options[name]}" if name in options else label, ask, key)

    grows = spell.more_dice or spell.more_targets or spell.more_times or spell.id in GROW_AT_SEA
    whose = "At which level?" if spell.level else f"What is {person.name}'s level?"
    higher = [partial(option, "level", "+", "a higher level…", whose)] if grows and not fixed else []
    more = [each(()) for each in higher]

    def at_people() -> None:
        if not (ability.area or ability.times > 1 or (ability.targets != 1 and ability.attack is None)):
            _pick_a_target(desk, title, person, lambda it: cast_on([it]), ability, more)
            return
        hands = [partial(option, "hands", "#", "so many hands…", "How many hands are caught?")] if ability.save else []
        nobody = [Item("nobody yet", partial(cast_on, []), "0")] if ability.area and ability.duration else []
        deck = _usual_deck(desk, person, ability.harms)
        saving.tick_names(
            desk, title, cast_on, deck, ticked, lambda now: [each(now) for each in higher + hands] + nobody
        )

    if spell.id in SEA_SPELLS:
        _on_which_ship(desk, person, spell, cast_on, more + [Item("at people…", at_people, "#")] * ability.targeted)
    elif ability.targeted:
        at_people()
    elif more:
        desk.modes.open(MenuMode(spell.name, [Item("cast it", partial(cast_on, []), "enter"), *more]))
    else:
        cast_on([])


def _on_which_ship(
    desk: Desk, person: Person, spell: Spell, cast_on: Callable[[list[Target]], object], more: list[Item]
) -> None:
    """The caster's own comes first. Mending is for one of her damaged parts."""
    campaign, deck, friendly = desk.campaign, desk.campaign.ship_of(person), SEA_SPELLS[spell.id].ours_only
    ships = campaign.ships_in_sight()
    ships = [each for each in ships if each is not deck and (each.enemy == person.enemy or not friendly)]
    places = {each.name: PartOf(each, each.hull) for each in ships if spell.ability.range}
    if spell.id == "mending":
        places = {part.name: PartOf(deck, part) for part in deck.parts.values() if part.damaged} if deck else {}
    here = Item(deck.name if deck and spell.id != "mending" else "here", partial(cast_on, []), "enter")
    if items := [*(Item(name, partial(cast_on, [place])) for name, place in places.items()), *more]:
        desk.modes.open(MenuMode(f"{spell.name}: where?", [here, *items]))
    else:
        here.run()


def _usual_deck(desk: Desk, person: Person, harms: bool) -> Ship | None:
    """The nearest of the side that it is meant for."""
    campaign = desk.campaign
    ships = campaign.ships_in_sight()
    wanted = person.enemy != harms
    return min(ships, key=lambda ship: (ship.enemy != wanted, feet_between(campaign, person, ship)), default=None)
