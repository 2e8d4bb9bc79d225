"""The party's one purse. Every change to it goes through `book`, so the ledger always adds up to it."""

from engine.commands.arguments import ArgType, Context, number
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import Booked
from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.money import MOST_MONEY, gold, least_coin, money, read_money
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.words import listed, with_commas

LONGEST_REASON = 200

command = area("The books", lambda campaign: campaign.purse is not None)


def sum_from(least: int) -> ArgType:
    return ArgType(lambda text, context: read_money(text, least, before=context.following), takes="span")


def _read_reason(text: str, _: Context) -> str:
    if len(text) > LONGEST_REASON:
        raise NotUnderstood(f"A reason has at most {LONGEST_REASON} characters.")
    return text.rstrip(".")


SUM, WHY = sum_from(1), ArgType(_read_reason, takes="rest")


def on_the_books(campaign: Campaign, ship: Ship) -> bool:
    """Whether the purse pays for her."""
    return campaign.purse is not None and not (ship.enemy or ship.dm_runs or ship.unseen)


def _held(scene: Scene) -> int:
    if scene.campaign.purse is None:
        raise NotUnderstood("There is no purse.", "Open one", "purse SUM")
    return scene.campaign.purse


def balance(copper: int) -> str:
    return f"The purse holds {money(copper)}." if copper >= 0 else f"The purse is {money(-copper)} in debt."


def book(scene: Scene, copper: int, why: str, told: str) -> None:
    """`copper` is below 0 to pay."""
    before = _held(scene)
    if abs(after := before + copper) > MOST_MONEY:
        raise NotUnderstood(f"The purse holds, or owes, at most {money(MOST_MONEY)}.")
    debt = f"That costs {money(-copper)}, and would leave the purse {money(-after)} in debt."
    scene.caution(copper < 0 and after < 0, debt)
    scene.campaign.purse = after
    booked = Booked(copper, why, after, scene.campaign.minutes) if copper else None
    scene.tell_all(f"{told} {balance(after)}", fact=booked)


@area("The books")("purse SUM", "Open the party's purse, or say what it holds", SUM=sum_from(-MOST_MONEY))
def purse(scene: Scene, copper: int) -> None:
    campaign = scene.campaign
    before, campaign.purse = campaign.purse, copper
    why, told = "the purse is opened", f"{balance(copper)} Hands earn {gold(scene.rules.wage)} a day from now on."
    if before is not None:
        why, told = "DM's ruling", f"DM's ruling: purse {money(before)} → {money(copper)}."
    scene.tell_all(told, "ruling", Booked(copper - (before or 0), why, copper, campaign.minutes, counted=True))


@command("pay SUM [WHY]", "Pay out of the purse", SUM=SUM, WHY=WHY)
def pay(scene: Scene, copper: int, why: str | None) -> None:
    book(scene, -copper, why or "paid", f"The party pays {money(copper)}{f': {why}' if why else ''}.")


@command("earn SUM [WHY]", "Put money into the purse", SUM=SUM, WHY=WHY)
def earn(scene: Scene, copper: int, why: str | None) -> None:
    book(scene, copper, why or "earned", f"The party earns {money(copper)}{f': {why}' if why else ''}.")


@command(
    "share SUM [hands=PERCENT]",
    "Share out plunder from the purse: a part to the hands, and the rest equally among the players",
    SUM=SUM,
    PERCENT=number(0, 100, "The hands' percent"),
)
def share(scene: Scene, copper: int, percent: int | None) -> None:
    campaign = scene.campaign
    _held(scene)
    party = [each for each in campaign.people.values() if not (each.enemy or each.dead) and campaign.in_sight(each)]
    sharers = [each.name for each in party if each.pc] or [each.name for each in party]
    hands = sum(ship.hands for ship in party_ships(campaign) if on_the_books(campaign, ship))
    if not (sharers or hands):
        raise NotUnderstood("There is nobody to share it among.")
    coin = least_coin(copper)  # nobody makes change
    to_hands = copper // coin * (scene.rules.hands_share if percent is None else percent) // 100 * coin if hands else 0
    each = (copper - to_hands) // coin // len(sharers) * coin if sharers else 0
    odd = copper - to_hands - each * len(sharers)
    if hands and (to_hands or not sharers):
        to_hands, odd = to_hands + odd, 0
    shares = with_commas(
        f"{money(each)}{' each' if sharers[1:] else ''} to {listed(sharers)}" if sharers else "",
        f"{money(to_hands)} among the hands" if to_hands else "",
        f"{money(odd)} left over" if odd else "",
    )
    book(scene, odd - copper, "plunder shared out", f"{money(copper)} is shared out: {shares}.")
