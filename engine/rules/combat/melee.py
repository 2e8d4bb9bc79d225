"""A round of melee on one deck, between hands, boarders and foes. Its numbers are ours."""

from collections.abc import Callable
from itertools import cycle
from typing import NamedTuple

from engine.commands.arguments import ArgType, Context
from engine.commands.names import ANY_SHIP, defaulting
from engine.commands.registry import area
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.events.facts import Fought
from engine.model.ability import Outcome, weapon_attack
from engine.model.campaign import Campaign
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.rules.combat.attack_rolls import attack_check
from engine.rules.combat.attacking import routine
from engine.rules.combat.melee_sides import WIDEST_FRONT, Landed, Side, contested, sides_on
from engine.rules.combat.outcomes import Use, as_dealt, earned, on_damage_dealt
from engine.rules.combat.prizes import prize, take_prisoner
from engine.rules.combat.saves import follow_through
from engine.rules.core.conditions import unable
from engine.rules.core.groups import roll_call, they
from engine.rules.core.modifiers import cause
from engine.rules.core.needs import Circumstances
from engine.rules.core.roster import quality
from engine.rules.core.scene import Scene
from engine.rules.core.stage import bring_on
from engine.rules.crew.actions import mark, spent
from engine.rules.crew.resistance import Resistance, resistance
from engine.rules.ship.blows import harm_person
from engine.rules.ship.hands import Hands, wound
from engine.words import capital, counted, listed, quoted, with_commas


class Band(NamedTuple):
    """Those of a side who strike alike."""

    name: str
    attacks: list[Use]
    working: str


def _hands_band(hands: Hands, count: int) -> Band:
    campaign, rules = hands.campaign, hands.campaign.rules
    half = int(quality(campaign, home) / 2) if (home := hands.home) else 0
    bonus = Figure.of(rules.hand_attack, "base").plus("half quality", half)
    cutlass = weapon_attack(bonus.total, rules.hand_damage, "slashing")
    name = hands.name if count == hands.standing else f"{count} of {hands.name}"
    return Band(
        name,
        [Use(hands.home or hands.deck, "cutlass", cutlass)] * count,
        f"{bonus.total:+}{f' ({bonus.parts()})' if half else ''} for {rules.hand_damage}",
    )


def _blow(outcomes: list[Outcome]) -> list[Outcome]:
    return [each for each in outcomes if each.strikes]


def _foes_band(campaign: Campaign, foes: list[Person]) -> Band:
    known = (campaign.creature(foes[0]) or Creature()).attacks
    attacks = [Use(foe, name, known[name]) for foe in foes for name in routine(campaign, foe, foe) if name in known]
    blows = ((each.ability.attack, _blow(earned(campaign, each, each.user))) for each in attacks)
    kinds = dict.fromkeys(f"{bonus:+} for {'+'.join(each.damage for each in blow) or 0}" for bonus, blow in blows)
    return Band(listed(roll_call(campaign, foes)), attacks, listed(kinds))


def _has_attacked(campaign: Campaign, foe: Person) -> bool:
    """On its own turn, in this round."""
    fight = campaign.fight
    return bool(fight and foe.id in fight.acted and foe.id not in fight.in_melee and spent(campaign, foe, "action"))


def _bands(scene: Scene, side: Side, room: int) -> list[Band]:
    """As many as there is room for, the foes first. This is their attack for the round."""
    campaign = scene.campaign
    foes = [foe for foe in side.standing if not (unable(campaign, foe) or _has_attacked(campaign, foe))]
    groups: dict[str, list[Person]] = {}
    for foe in foes[:room]:
        groups.setdefault(foe.group, []).append(foe)
        if campaign.fight and foe.id not in campaign.fight.in_melee:
            campaign.fight.in_melee.append(foe.id)
            mark(campaign, foe, "action")
    bands = [_foes_band(campaign, group) for group in groups.values()]
    if hands := min(side.hands.standing, room - len(foes[:room])):
        bands.append(_hands_band(side.hands, hands))
    return [band for band in bands if band.attacks]


def _damage(
    scene: Scene, blow: list[Outcome], struck: Person | None, remarks: set[str], *, critical: bool, magic: bool
) -> int:
    """Any resistance that tells is added to `remarks`."""
    amount = 0
    for text, kind in ((each.damage, each.damage_type) for each in blow):
        dice = Dice.read(text).doubled() if critical else Dice.read(text)
        how = resistance(scene.campaign, struck, kind, not magic) if struck else Resistance()
        amount += how.taken(max(scene.cup.total(dice), 0))
        if struck and how.words:
            remarks.add(f"{struck.name} {how.words} {kind}")
    return amount


def _strike(scene: Scene, band: Band, other: Side) -> None:
    """Every attack is rolled. They are shared among the other side's groups by their numbers."""
    groups = cycle([foe.group for foe in other.standing] + [""] * min(other.hands.standing, WIDEST_FRONT))
    hits, total, armor = 0, 0, set()
    remarks: set[str] = set()
    for use in band.attacks:
        striker, _, attack = use
        struck = other.next_to_fall(next(groups))
        blow = attack_check(scene.campaign, "melee", striker, attack, struck or other.hands, lambda _: "")
        armor.add(blow.dc.total if blow.dc else 0)
        remarks.add(f"some with {blow.mode} ({blow.why_mode})" if blow.mode != "flat" else "")
        remarks.add(f"some at {blow.adds.parts(signed=True)}" if blow.adds.total else "")
        face, _ = blow.roll(scene.cup)
        bonus = (attack.attack or 0) + blow.adds.total + blow.throw_dice(scene.cup).total
        if not (result := blow.result(face + bonus, face)).passed:
            continue
        so = Circumstances(advantage=blow.mode == "advantage")
        outcomes = earned(scene.campaign, use, struck or other.hands.deck, so)
        changes = on_damage_dealt(scene.campaign, striker, struck or other.hands.deck)
        amount = _damage(scene, _blow(outcomes), struck, remarks, critical=result.critical, magic=attack.magic)
        amount = as_dealt(scene, changes, amount)
        hits, total = hits + 1, total + amount
        if struck:
            other.damage[struck.id] += amount
            other.hits.append(Landed(struck, use, outcomes, amount, result.critical))
        else:
            other.blows.append(amount)
    working = f"{band.working} against AC {listed(map(str, sorted(armor)), 'or')}"
    summary = with_commas(f"{hits} of {len(band.attacks)} hit", f"{total} damage", *sorted(remarks))
    text, striker = f"{capital(band.name)}, at {working}: {summary}.", band.attacks[0].user
    fought = Fought(band.name, hits, len(band.attacks), striker.enemy) if isinstance(striker, Person) else None
    scene.tell_dm(text, "deed" if fought else "aside", fact=fought)


def _suffer(scene: Scene, side: Side) -> None:
    for foe in side.standing:
        hits = [each for each in side.hits if each.struck is foe]
        # One sum is quicker to read, but Undead Fortitude answers each blow.
        for blows in [[each] for each in hits] if cause(scene.campaign, foe, "switch", "fortitude") else [hits]:
            if (amount := sum(each.amount for each in blows)) and not foe.down:
                kinds = (part.damage_type for each in blows for part in _blow(each.outcomes))
                harm_person(scene, foe, amount, *kinds, critical=any(each.critical for each in blows))
        for hit in hits:
            follow_through(scene, hit.use, hit.outcomes, foe, struck=True)
    wound(scene, side.hands, side.blows)


def _called(side: Side) -> str:
    return f"the {'boarders' if side.hands.boarding else 'defenders'}"


def _count_the_cost(scene: Scene, sides: tuple[Side, Side], before: list[int], again: bool) -> None:
    def account(side: Side, stood: int) -> str:
        stand = side.hands.standing + len(side.standing)
        return f"{_called(side)} lose {stood - stand or 'none'} of {stood}"

    accounts = list(map(account, sides, before))
    lead = "in another melee this round" if again else ""
    told, heard = with_commas(lead, ", and ".join(accounts)), with_commas(lead, accounts[0])
    scene.tell_dm(f"{capital(told)}.", public=f"{capital(heard)}.")


def _offer_terms(scene: Scene, side: Side, other: Side) -> None:
    """A side breaks once it has lost half its strength, if it is then the weaker."""
    deck, enemy = side.hands.deck, side.hands.enemy
    weaker = side.strength + side.backing < other.strength + other.backing
    if side.strength and not (weaker and 2 * side.strength <= side.full_strength):
        return
    name = quoted(deck.name)
    if not side.strength:
        scene.tell_all(f"None of {_called(side)} is left in the melee.", "warning")
        if enemy and deck.enemy:
            scene.offer(f"Take {deck.name} as a prize", f"prize {name}", choice=deck.id)
        return
    scene.tell_all(f"{capital(_called(side))} break.", "warning")
    scene.offer(
        f"{capital(_called(side))} surrender", f"surrender {name} {'enemy' if enemy else 'party'}", choice=deck.id
    )
    if side.hands.boarding and side.hands.standing and (home := side.hands.home):
        back = f"board {side.hands.standing} {quoted(home.name)} from={name} by={quoted(home.name)}"
        scene.offer(f"They fall back to {home.name}", back, choice=deck.id)


def _likeliest_deck(among: Callable[[Campaign], list[Ship]], counting: str) -> ArgType:
    def default(context: Context) -> str:
        if not (decks := among(context.campaign)):
            raise NotUnderstood(f"No deck has both sides on it{counting}.", "Send hands across", "board")
        return min(decks, key=lambda deck: deck is not context.at).id

    return defaulting(ANY_SHIP, default)


@area("Boarding", contested)(
    "melee [SHIP]",
    "A round between the hands, boarders and foes on her deck, all rolled at once",
    SHIP=_likeliest_deck(contested, ", counting only hands and groups"),
)
def melee(scene: Scene, deck: Ship) -> None:
    campaign, sides = scene.campaign, sides_on(scene.campaign, deck)
    scene.object_if_lost(deck)
    for side in sides:
        if not side.strength:
            whose = "enemy" if side.hands.enemy else "party"
            raise NotUnderstood(
                f"The {whose} has no hands, boarders or foes on {deck.name}'s deck, so there is no melee."
            )
        for foe in side.standing:
            bring_on(scene, foe)
    scene.settle_choice(deck.id)
    scene.tell_all(f"There is a melee on {deck.name}'s deck.")
    if fight := campaign.fight:
        fight.melees.append(deck.id)
    before = [side.hands.standing + len(side.standing) for side in sides]
    for side, other in (sides, sides[::-1]):  # both strike before either falls
        for band in _bands(scene, side, other.room):
            _strike(scene, band, other)
    for side in sides:
        _suffer(scene, side)
    _count_the_cost(scene, sides, before, again=bool(fight and fight.melees.count(deck.id) > 1))
    if fight and (foes := [campaign.actor(id) for id in fight.in_melee if id not in fight.acted]):
        scene.tell_dm(f"{they(campaign, foes, 'has now had its', 'have now had their')} turn for this round.", "turn")
    for side, other in (sides, sides[::-1]):
        _offer_terms(scene, side, other)


def _shared_decks(campaign: Campaign) -> list[Ship]:
    """Those on which the enemy faces anyone of the party's, with a name or without."""

    def stands(deck: Ship, enemy: bool) -> bool:
        named = (each for each in campaign.aboard(deck, enemy=enemy) if campaign.seen(each))
        return bool(Hands(campaign, deck, enemy).standing) or any(not (each.down or each.prisoner) for each in named)

    return [deck for deck in campaign.ships_in_sight() if stands(deck, True) and stands(deck, False)]


@area("Boarding", _shared_decks)(
    "surrender [SHIP] [side:enemy|party]",
    "The enemy on her deck, or else the party's hands, lay down their arms. An enemy ship becomes a prize",
    SHIP=_likeliest_deck(lambda campaign: contested(campaign) or _shared_decks(campaign), ""),
)
def surrender(scene: Scene, deck: Ship, whose: str | None) -> None:
    campaign, side = scene.campaign, Side.on(scene.campaign, deck, enemy=whose != "party")
    hands, others = side.hands, campaign.aboard(deck, enemy=side.hands.enemy) if side.hands.enemy else side.standing
    foes = [each for each in others if campaign.seen(each) and not (each.down or each.prisoner)]
    if not (hands.standing or foes):
        raise NotUnderstood(f"The {whose or 'enemy'} has nobody on {deck.name}'s deck to surrender.")
    scene.settle_choice(deck.id)
    if foes:
        scene.tell_all(f"{they(campaign, foes, 'surrenders', 'surrender')}.", "boon")
        unnamed = take_prisoner(scene, foes)
        deck.prisoners += unnamed if hands.enemy else 0
    if hands.enemy and deck.enemy:
        prize(scene, deck)
    elif hands.standing:
        scene.tell_all(f"{capital(hands.name)} lay down their arms: {counted(hands.standing, 'prisoner')}.", "warning")
        deck.prisoners += hands.standing if hands.enemy else 0
        deck.boarders, deck.hands = (0, deck.hands) if hands.boarding else (deck.boarders, 0)
