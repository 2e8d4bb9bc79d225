"""What must not be left behind unnoticed."""

from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.rules.core.groups import roll_call, they
from engine.rules.core.needs import swallowed
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.crew.drowning import UNDER
from engine.rules.crew.dying import the_dying
from engine.words import counted, listed


def swallowed_friends(campaign: Campaign) -> list[Person]:
    inside = (campaign.people[id] for id in swallowed(campaign))
    return [each for each in inside if not (each.enemy or each.dead) and campaign.in_sight(each)]


def object_to_loose_ends(scene: Scene) -> None:
    """Before the table leaves someone dying, drowning or swallowed, or foes standing on a deck of the party's."""
    campaign = scene.campaign
    if dying := the_dying(campaign):
        scene.caution(dying, f"{they(campaign, dying, 'is', 'are')} dying. Stabilise or heal them first.")
    if under := [each for each in campaign.people.values() if not each.enemy and campaign.effect(UNDER, each.id)]:
        scene.caution(under, f"{they(campaign, under, 'is', 'are')} under water. Haul them out first.")
    if inside := swallowed_friends(campaign):
        scene.caution(inside, f"{they(campaign, inside, 'is', 'are')} swallowed. Get them out first.")
    for ship in party_ships(campaign):
        foes = [each for each in campaign.aboard(ship, enemy=True) if campaign.seen(each)]
        if not (foes or ship.boarders):
            continue
        standing = roll_call(campaign, (each for each in foes if not (each.down or each.prisoner)))
        standing += [counted(ship.boarders, "boarder")] if ship.boarders else []
        scene.caution(
            standing, f"{ship.name} still has {listed(standing)} on deck. Beat them, or take their surrender."
        )


def object_to_stranding(scene: Scene) -> None:
    """Before she sails on without those of the party who are on an enemy's deck."""
    campaign = scene.campaign
    for ship in campaign.ships.values():
        if ship.enemy and campaign.in_sight(ship) and not ship.lost:
            ours = [each.name for each in campaign.aboard(ship, enemy=False) if campaign.seen(each) and not each.dead]
            ours += [counted(ship.boarders, "hand")] if ship.boarders else []
            scene.caution(ours, f"The party still has {listed(ours)} aboard {ship.name}. Take her, or bring them back.")
