"""The party's one purse. Every change to it goes through `book`, so the ledger always adds up to it."""

import re

from engine.commands.arguments import ArgType, Context, number
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import Booked
from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.words import gold, listed, whole, with_commas

MOST_GOLD = 100_000_000
LONGEST_REASON = 200

command = area("The books", lambda campaign: campaign.purse is not None)


def gold_from(least: int) -> ArgType:
    return ArgType(lambda text, _: whole(re.sub(r"(?i) ?gp$", "", text), least, MOST_GOLD, "The gold"), takes="span")


def _read_reason(text: str, _: Context) -> str:
    if len(text) > LONGEST_REASON:
        raise NotUnderstood(f"A reason has at most {LONGEST_REASON} characters.")
    return text.rstrip(".")


GP, WHY = gold_from(1), ArgType(_read_reason, takes="rest")


def on_the_books(campaign: Campaign, ship: Ship) -> bool:
    """Whether the purse pays for her."""
    return campaign.purse is not None and not (ship.enemy or ship.dm_runs or ship.unseen)


def _held(scene: Scene) -> int:
    if scene.campaign.purse is None:
        raise NotUnderstood("There is no purse.", "Open one", "purse GP")
    return scene.campaign.purse


def _balance(gp: int) -> str:
    return f"The purse holds {gold(gp)}." if gp >= 0 else f"The purse is {gold(-gp)} in debt."


def book(scene: Scene, gp: int, why: str, told: str) -> None:
    """`gp` is below 0 to pay. A correction may leave the party in debt, but undoes no payment for it."""
    before = _held(scene)
    if abs(after := before + gp) > MOST_GOLD:
        raise NotUnderstood(f"The purse holds, or owes, at most {gold(MOST_GOLD)}.")
    if gp < 0 and after < 0 and not scene.retelling:
        scene.protest(f"That costs {gold(-gp)}, and would leave the purse {gold(-after)} in debt.")
    scene.campaign.purse = after
    scene.announce(f"{told} {_balance(after)}", fact=Booked(gp, why, after, scene.campaign.minutes) if gp else None)


@area("The books")("purse GP", "Open the party's purse, or say what it holds", GP=gold_from(-MOST_GOLD))
def purse(scene: Scene, gp: int) -> None:
    campaign = scene.campaign
    before, campaign.purse = campaign.purse, gp
    why, told = "the purse is opened", f"{_balance(gp)} Hands earn {gold(scene.rules.wage)} a day from now on."
    if before is not None:
        why, told = "DM's ruling", f"DM's ruling: purse {gold(before)} → {gold(gp)}."
    scene.announce(told, "ruling", Booked(gp - (before or 0), why, gp, campaign.minutes, counted=True))


@command("pay GP [WHY]", "Pay out of the purse", GP=GP, WHY=WHY)
def pay(scene: Scene, gp: int, why: str | None) -> None:
    book(scene, -gp, why or "paid", f"The party pays {gold(gp)}{f': {why}' if why else ''}.")


@command("earn GP [WHY]", "Put money into the purse", GP=GP, WHY=WHY)
def earn(scene: Scene, gp: int, why: str | None) -> None:
    book(scene, gp, why or "earned", f"The party earns {gold(gp)}{f': {why}' if why else ''}.")


@command(
    "share GP [hands=PERCENT]",
    "Share out plunder from the purse: a part to the hands, and the rest equally among the players",
    GP=GP,
    PERCENT=number(0, 100, "The hands' percent"),
)
def share(scene: Scene, gp: int, percent: int | None) -> None:
    campaign = scene.campaign
    _held(scene)
    party = [each for each in campaign.people.values() if not (each.enemy or each.dead) and campaign.on_stage(each)]
    sharers = [each.name for each in party if each.pc] or [each.name for each in party]
    hands = sum(ship.hands for ship in party_ships(campaign) if on_the_books(campaign, ship))
    if not (sharers or hands):
        raise NotUnderstood("There is nobody to share it among.")
    to_hands = gp * (scene.rules.hands_share if percent is None else percent) // 100 if hands else 0
    each, odd = divmod(gp - to_hands, len(sharers)) if sharers else (0, gp - to_hands)
    if hands and (to_hands or not sharers):
        to_hands, odd = to_hands + odd, 0
    shares = with_commas(
        f"{gold(each)}{' each' if sharers[1:] else ''} to {listed(sharers)}" if sharers else "",
        f"{gold(to_hands)} among the hands" if to_hands else "",
        f"{gold(odd)} left over" if odd else "",
    )
    book(scene, odd - gp, "plunder shared out", f"{gold(gp)} is shared out: {shares}.")
