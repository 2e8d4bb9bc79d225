"""Taking an enemy ship, and what becomes of those who sailed in her."""

from collections.abc import Iterable

from attrs import evolve

from engine.commands.arguments import Context
from engine.commands.names import FOE
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import Captured
from engine.model.campaign import Campaign, owner_of
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.rules.combat import turns
from engine.rules.core.groups import number_of, they
from engine.rules.core.roster import at_helm
from engine.rules.core.scene import Scene
from engine.rules.core.stage import bring_on
from engine.rules.crew.shifts import dismiss, vacate
from engine.rules.ship.hands import away_boarding
from engine.rules.ship.overboard import came_in
from engine.words import capital, counted, quoted


def _rank_and_file(campaign: Campaign, person: Person) -> bool:
    """One of a numbered group. Whoever came alone, or has a name or a post, is somebody."""
    return not (person.ship or person.posts) and number_of(campaign, person) is not None


def _worth(campaign: Campaign, people: Iterable[Person]) -> int:
    return sum(creature.xp for each in people if each.enemy and (creature := campaign.creature(each)))


def tell_experience(scene: Scene, beaten: Iterable[Person]) -> None:
    """Prisoners were counted as they gave in."""
    campaign = scene.campaign
    foes = (each for each in beaten if campaign.in_sight(each) and not each.prisoner)
    if xp := _worth(campaign, foes) + scene.fight.prisoners_xp:
        party = sum(each.pc and not each.absent and campaign.on_stage(each) for each in campaign.people.values())
        shares = f": {xp // party:,} each for {party} characters" if party > 1 else ""
        scene.tell_dm(f"The beaten foes are worth {xp:,} XP{shares}.", "boon")


def take_prisoner(scene: Scene, beaten: list[Person]) -> int:
    """The rank and file are only counted, and the rest are kept. Returns that count."""
    campaign = scene.campaign
    unnamed = [person for person in beaten if _rank_and_file(campaign, person)]
    if campaign.fight:
        campaign.fight.prisoners_xp += _worth(campaign, beaten)
    for person in beaten:
        person.prisoner = True
    # An officer keeps their turn, since a prize goes on flooding on her old captain's count.
    turns.withdraw(scene, *(person for person in beaten if not person.ship))
    dismiss(campaign, unnamed)
    return len(unnamed)


def _round_up(scene: Scene, ship: Ship) -> int:
    """All her people give in with her, on whichever deck they stand. Returns how many of them have no name."""
    campaign, unnamed = scene.campaign, ship.hands + ship.overboard
    for boarders in away_boarding(campaign, ship):
        scene.tell_all(f"{capital(boarders.name)} lay down their arms.", "boon")
        unnamed += boarders.standing
        boarders.deck.boarders = 0
        scene.settle_choice(boarders.deck.id)
    enemies = [each for each in campaign.people.values() if each.enemy and each.aboard and not each.down]
    hers = [each for each in enemies if ship.id in (each.ship, each.aboard, came_in(campaign, each))]
    if beaten := [each for each in hers if campaign.in_sight(each) and not each.prisoner]:
        scene.tell_all(f"{they(campaign, beaten, 'is taken prisoner', 'are taken prisoner')}.", "boon")
    for person in beaten:
        person.aboard = ship.id
    return unnamed + take_prisoner(scene, beaten)


def _takeable(context: Context) -> list[str]:
    return [quoted(ship.name) for ship in context.campaign.ships.values() if ship.enemy and not ship.lost]


@area("After a fight", lambda campaign: any(ship.enemy for ship in campaign.ships.values()))(
    "prize OTHER",
    "Take an enemy ship: her hands become prisoners, and the boarders her crew",
    "take a prize",
    OTHER=evolve(FOE, suggest=_takeable),
)
def prize(scene: Scene, ship: Ship) -> None:
    if not ship.enemy or ship.lost:
        raise NotUnderstood(f"{ship.name} is {'lost' if ship.lost else 'not an enemy'}.")
    campaign = scene.campaign
    for person in campaign.aboard(ship, enemy=True):
        bring_on(scene, person)
    pilot = at_helm(campaign, ship)
    prisoners = ship.prisoners = ship.prisoners + _round_up(scene, ship)
    scene.settle_choice(ship.id)
    ship.quality = next((own.quality for own in campaign.ships.values() if not own.enemy), ship.quality)
    ship.hands = ship.boarders
    ship.boarders = ship.casualties = ship.overboard = 0
    ship.enemy = False
    campaign.melees.pop(ship.id, None)
    for other in campaign.ships.values():
        if other is ship or owner_of(other.target) == ship.id:
            other.target = ""
    crew = f"a crew of {ship.hands}" if ship.hands else "no hands to sail her"
    held = f"{counted(prisoners, 'prisoner')} and " if prisoners else ""
    text = f"{ship.name} is taken as a prize, with {held}{crew}."
    scene.tell_all(text, "boon", Captured(ship.name, prisoners))
    if ship.stores:
        scene.offer(f"Take {ship.name}'s stores", f"plunder {quoted(ship.name)}")
    if not campaign.fight:
        ship.helm = None
        unseat_prisoners(scene)
    elif pilot and pilot.enemy:
        ship.helm = ""


def unseat_prisoners(scene: Scene) -> None:
    """Not before the fight ends, since a prize goes on flooding on her old captain's count."""
    campaign = scene.campaign
    for person in campaign.people.values():
        if person.enemy and person.ship in campaign.ships and not campaign.ships[person.ship].enemy:
            vacate(campaign, person)
            person.ship = ""
