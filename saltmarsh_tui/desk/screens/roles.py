"""What every way of filling a crew needs: a newcomer's figures, and the ship's roles with who holds each now."""

import re
from collections.abc import Callable
from functools import partial

from engine.model.crew import HANDS, ROLES
from engine.model.ship import Ship
from engine.rules.core.roster import no_such_role
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import ROLE_KEYS
from saltmarsh_tui.desk.shown.taps import Item

NAME_AND_FIGURES = re.compile(r"(.+?)\s+(\d+)\s+(\d+)(?:\s+([+-]?\d+))?")  # one number alone is part of a name
WITH_FIGURES = "A name will do. Or add HP, AC and their role's modifier: Wren 30 14 +5"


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


def name_and_figures(line: str) -> tuple[str, str | None, str | None, str | None]:
    """A name, and perhaps HP, AC and their role's modifier."""
    found = NAME_AND_FIGURES.fullmatch(line)
    return (found[1], found[2], found[3], found[4]) if found else (line, None, None, None)
