"""Going over the side, and the fall to the water."""

from typing import NamedTuple, Self

from attrs import evolve

from engine.commands.arguments import Context, number, spell_name
from engine.commands.names import ACTOR, ANY_SHIP, SOME_HANDS, several
from engine.commands.registry import area
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.events.facts import HandsLost
from engine.events.reports import ReportKind
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.model.steps import InTheWater, Step
from engine.rules.core.checks import check, nimbler
from engine.rules.core.groups import roll_call
from engine.rules.core.modifiers import cause
from engine.rules.core.needs import holds_of, swallowed
from engine.rules.core.questions import Question, Result, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.settling import ask_a_player
from engine.rules.core.stage import take_off_stage
from engine.rules.core.steps import step
from engine.rules.crew.drowning import floundering, has_speed
from engine.rules.ship.blows import Damage, take_blow
from engine.rules.ship.hands import Hands
from engine.words import capital, counted, listed

FALL_DC = 15  # to halve a fall into water
MOST_FALL_DICE = 20


class Swimmers(NamedTuple):
    """Some who are in the water, or on their way there."""

    people: list[Person]
    hands: dict[str, int]  # by their own ship

    @classmethod
    def of(cls, campaign: Campaign, ships: list[Ship], people: list[Person]) -> Self:
        """Those of these people, and of these ships' hands, who need hauling out."""
        hands = {ship.id: ship.overboard for ship in ships if ship.overboard}
        return cls([each for each in people if floundering(campaign, each)], hands)

    @classmethod
    def from_ships(cls, campaign: Campaign, ships: list[Ship]) -> Self:
        homes = [ship.id for ship in ships]
        crews = [each for each in campaign.people.values() if home_of(campaign, each) in homes and campaign.seen(each)]
        return cls.of(campaign, ships, crews)

    @classmethod
    def of_side(cls, campaign: Campaign, *, enemy: bool) -> Self:
        ships = [each for each in campaign.ships.values() if each.enemy == enemy and campaign.in_sight(each)]
        overboard = (each for each in campaign.people.values() if each.overboard and each.enemy == enemy)
        return cls.of(campaign, ships, [each for each in overboard if campaign.in_sight(each)])

    @property
    def heads(self) -> int:
        return len(self.people) + sum(self.hands.values())

    def actors(self, campaign: Campaign) -> list[Actor]:
        return [*self.people, *map(campaign.actor, self.hands)]

    def stored(self, dice: str = "") -> InTheWater:
        return InTheWater(tuple(each.id for each in self.people), self.hands, dice)

    def named(self, campaign: Campaign, *, players: bool = False) -> str:
        """`Kit and 3 of Petrel's hands`. The players cannot count an enemy's, or see into fog."""

        def known(who: Actor) -> bool:
            return not players or campaign.in_plain_view(who)

        people, ships = filter(known, self.people), filter(known, map(campaign.actor, self.hands))
        hands = (
            f"{'some' if players and each.enemy else self.hands[each.id]} of {each.name}'s hands" for each in ships
        )
        return listed([*roll_call(campaign, people), *hands])

    def tell(self, scene: Scene, sentence: str, kind: ReportKind = "warning") -> None:
        """`sentence` has `{}` for their names."""
        before, _, after = sentence.partition("{}")
        told, seen = (self.named(scene.campaign, players=players) for players in (False, True))
        scene.tell_dm(before + told + after, kind, seen and before + seen + after)


def came_in(campaign: Campaign, person: Person) -> str:
    return campaign.groups[person.group].ship if person.group else ""


def home_of(campaign: Campaign, person: Person) -> str:
    """The ship whose crew they are, or that they came in."""
    return person.ship or came_in(campaign, person)


def fall_dice(feet: int) -> str:
    return f"{min(feet // 10, MOST_FALL_DICE)}d6" if feet >= 10 else ""


def offer_overboard(scene: Scene, who: Actor, label: str) -> None:
    """For a ship, one of her hands."""
    deck = scene.campaign.ship_of(who)
    if scene.rules.offers_overboard and deck and deck.status != "landed":
        scene.offer(label, f"overboard {'1 from=' if who is deck else ''}{spell_name(who)}")


def dragged(campaign: Campaign, holder: Actor) -> list[Person]:
    """Who would go over if a swimmer made off with its prey: itself too, if it is on their deck."""
    if not (campaign.rules.offers_overboard and isinstance(holder, Person) and has_speed(campaign, holder, "swim")):
        return []
    held = (campaign.people.get(each.on) for each in holds_of(campaign, holder) if "grappled" in each.kinds)
    for prey in (each for each in held if each and each.id not in swallowed(campaign)):
        if (deck := campaign.ship_of(prey)) and deck.status == "afloat" and holder.aboard in ("", deck.id):
            return [holder, prey] if holder.aboard else [prey]
    return []


def put_in_the_water(campaign: Campaign, person: Person) -> None:
    """Where their ship is; or where their holder is, if that is off every deck."""
    at = campaign.chart.at
    holders = (each.by for each in campaign.effects if each.on == person.id and each.holds)
    spot = next((at[id] for id in (*holders, person.aboard) if id in at), None)
    if spot and campaign.chart.in_use:
        at[person.id] = spot if has_speed(campaign, person, "fly") else evolve(spot, altitude=0)
    person.aboard, person.overboard = "", True


def all_aboard(campaign: Campaign, ship: Ship) -> Swimmers:
    """Takes her hands and her boarders off her deck, and counts them among their own ships' swimmers."""
    hands = {ship.id: ship.hands}
    if home := Hands(campaign, ship, not ship.enemy).home:
        hands[home.id] = ship.boarders
    ship.hands = ship.boarders = 0
    people = [each for each in campaign.aboard(ship) if campaign.in_sight(each) and not each.dead]
    return Swimmers(people, {id: count for id, count in hands.items() if count})


def go_over(scene: Scene, going: Swimmers) -> None:
    campaign = scene.campaign
    if going.heads:
        going.tell(scene, "In the water: {}.")
    for person in going.people:
        put_in_the_water(campaign, person)
    for id, count in going.hands.items():
        campaign.ships[id].overboard += count


def _read(word: str, context: Context) -> object:
    return SOME_HANDS.read(word, context) if word.lstrip("-").isdigit() else several(ACTOR).read(word, context)


# People, a group, a number of hands, or a ship for all of hers.
SOULS = evolve(
    several(ACTOR),
    read=_read,
    load=lambda who, campaign: who if isinstance(who, int) else list(map(campaign.actor, who)),
    prompt="Who, or how many hands?",
)


def _on_deck(context: Context) -> list[str]:
    campaign = context.campaign
    return [spell_name(each) for each in campaign.people.values() if each.aboard and campaign.in_sight(each)]


def _leaving(campaign: Campaign, who: list[Actor] | int, deck: Ship) -> Swimmers:
    if isinstance(who, int):
        if who > deck.hands:
            raise NotUnderstood(f"{deck.name} has {counted(deck.hands, 'hand')} aboard.")
        deck.hands -= who
        return Swimmers([], {deck.id: who})
    if deck in who:
        return all_aboard(campaign, deck)
    return Swimmers([each for each in who if isinstance(each, Person)], {})


def _deck_of(campaign: Campaign, who: list[Actor]) -> Ship:
    decks = {}
    for each in who:
        if not (deck := campaign.ship_of(each)):
            already = isinstance(each, Person) and each.overboard
            raise NotUnderstood(f"{each.name} is {'in the water already' if already else 'aboard no ship'}.")
        decks[deck.id] = deck
    first, *others = decks.values()
    if others:
        raise NotUnderstood(f"They are aboard {listed(each.name for each in decks.values())}. Give one ship at a time.")
    return first


@area("In the water", lambda campaign: campaign.ships)(
    "overboard WHO [from=DECK] [fall=FEET] <SHIP>",
    "People, a number of hands, or all aboard a ship go over the side",
    "go overboard",
    WHO=evolve(SOULS, suggest=_on_deck),
    DECK=ANY_SHIP,
    FEET=number(0, 100_000, "A fall"),
)
def overboard(scene: Scene, who: list[Actor] | int, origin: Ship | None, feet: int | None, here: Ship) -> None:
    campaign = scene.campaign
    deck = (origin or here) if isinstance(who, int) else _deck_of(campaign, who)
    if origin and origin is not deck:
        raise NotUnderstood(f"They are aboard {deck.name}, and not {origin.name}.")
    scene.forbid(deck.status == "landed", f"{deck.name} has landed, and there is no water beneath her.")
    if not (going := _leaving(campaign, who, deck)).heads:
        raise NotUnderstood(f"Nobody is aboard {deck.name}.")
    inside = swallowed(campaign)
    for person in going.people if isinstance(who, list) and deck not in who else ():
        goes_with_it = inside.get(person.id) in [each.id for each in going.people]
        scene.forbid(person.id in inside and not goes_with_it, f"{person.name} is swallowed, and must get out first.")
    go_over(scene, going)
    at = campaign.chart.at.get(deck.id)
    if feet is None and not at and deck.status == "airborne":
        scene.tell_dm("Her height is not known. A fall is 1d6 for each 10 ft: undo, and add fall=FEET", "warning")
    falling = going._replace(people=[each for each in going.people if not has_speed(campaign, each, "fly")])
    if falling.heads and (dice := fall_dice(feet if feet is not None else at.altitude if at else 0)):
        scene.ask("plunge", deck, details=falling.stored(dice))
    if campaign.weather.blow != "none" and not campaign.fight and going.people:
        scene.offer(f"Swimming in a {campaign.weather.blow} is played in rounds: roll initiative", "fight start")


@step("plunge", "damage")
def plunge(scene: Scene, step: Step) -> Question:
    falling, deck = step.about(InTheWater), scene.campaign.ships[step.ship]

    def then(total: int) -> str:
        for id in filter(scene.campaign.has, (*falling.people, *falling.hands)):
            ask_a_player(scene, "dive", scene.campaign.actor(id), falling._replace(dice=str(total)))
        return ""

    return Throw(f"the fall from {deck.name}", dice=Dice.read(falling.dice), then=then, secret=deck.enemy)


@step("dive")
def dive(scene: Scene, step: Step) -> Question | None:
    """A ship's hands make one check between them."""
    campaign, who, falling = scene.campaign, scene.campaign.actor(step.who), step.about(InTheWater)
    if cause(campaign, who, "switch", "falls-softly"):
        return None

    def then(result: Result) -> str:
        amount = int(falling.dice) // (2 if result.passed else 1)
        if isinstance(who, Person):
            take_blow(scene, who, Damage(amount, "bludgeoning"))
        elif amount >= scene.rules.hand_hp:
            lose_swimmers(scene, who, falling.hands[who.id], "to the fall")
        return "half damage" if result.passed else "full damage"

    asked = check(campaign, "hitting the water", who, nimbler(campaign, who), FALL_DC, then)
    asked.about = "Athletics or Acrobatics" if isinstance(who, Person) else ""
    return asked


def lose_swimmers(scene: Scene, ship: Ship, count: int, how: str) -> None:
    if count := min(count, ship.overboard):
        ship.overboard -= count
        ship.casualties += count
        text = f"{ship.name} loses {counted(count, 'hand')} {how}."
        scene.tell_veiled(
            ship, text, "harm", f"{ship.name} loses hands {how}.", HandsLost(ship.name, count, ship.enemy)
        )


def object_to_leaving_them(scene: Scene) -> None:
    """Before the party sails on. Hands who are left are lost, and people go off stage.

    A wreck's hands alone hold nobody up, since the party may have found a new ship long after.
    """
    campaign = scene.campaign
    left = Swimmers.of_side(campaign, enemy=False)
    if not (left.people or left.hands):
        return
    missed = left.people or not all(campaign.ships[id].lost for id in left.hands)
    scene.caution(missed, f"{capital(left.named(campaign))} would be left in the water. Go back for them: rescue")
    for id, count in left.hands.items():
        lose_swimmers(scene, campaign.ships[id], count, "to the sea")
    for person in left.people:
        scene.tell_all(f"{person.name} is left astern.", "warning")
        take_off_stage(campaign, person)
