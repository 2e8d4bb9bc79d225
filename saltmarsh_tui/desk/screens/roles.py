"""What every way of filling a crew needs: signing someone on, and the ship's roles with who holds each now."""

from collections.abc import Callable
from functools import partial

from engine.model.crew import HANDS, ROLES, Person
from engine.model.ship import Ship
from engine.rules.core.roster import no_such_role
from saltmarsh_tui.desk.commands.playing import do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import ROLE_KEYS
from saltmarsh_tui.desk.shown.taps import Item


def role_items(desk: Desk, ship: Ship, then: Callable[[str], object]) -> list[Item]:
    def name(id: str) -> str:
        return desk.campaign.people[id].name if id in desk.campaign.people else HANDS

    def label(role: str) -> str:
        day, night = ship.day.get(role), ship.night.get(role)
        names = [name(day)] if day else []
        if night and night != day:
            names.append(f"{name(night)} by night")
        return f"{role} ({', '.join(names)})" if names else role

    roles = [role for role in ROLES if not no_such_role(desk.campaign, ship, role)]
    return [Item(label(role), partial(then, role), ROLE_KEYS[role]) for role in roles]


def sign_on(desk: Desk, name: str, *, pc: bool) -> Person | None:
    """Add someone to the crew of the ship in the panes, unless that is refused."""
    added = do(desk, "crew add", name=name, ship=desk.shown, pc=pc)
    return list(desk.campaign.people.values())[-1] if added else None
