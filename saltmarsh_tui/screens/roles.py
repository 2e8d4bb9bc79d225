"""The roles that a ship has, as menu items that say who holds each now."""

from collections.abc import Callable
from functools import partial

from engine.model.crew import HANDS, ROLES
from saltmarsh_tui.keys.desk import Desk
from saltmarsh_tui.keys.modes import Item

ROLE_KEYS = dict(zip(ROLES, "cfbqsoplkd", strict=True))


def role_items(desk: Desk, then: Callable[[str], object]) -> list[Item]:
    ship, rules = desk.shown, desk.campaign.rules
    roles = [
        each
        for each in ROLES
        if (rules.officers or each in ("captain", "pilot")) and (ship.sky or each != "kryst-tender")
    ]

    def label(role: str) -> str:
        holders = dict.fromkeys(posts[role] for posts in (ship.day, ship.night) if role in posts)
        names = [desk.campaign.people[id].name if id != HANDS else id for id in holders]
        return f"{role} ({', '.join(names)})" if names else role

    return [Item(label(each), partial(then, each), ROLE_KEYS[each]) for each in roles]
