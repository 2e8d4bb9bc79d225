"""What every way of filling a crew needs: signing someone on, and the ship's roles with who holds each now."""

from collections.abc import Callable
from functools import partial

from engine.model.crew import HANDS, ROLES
from engine.rules.core.roster import no_such_role
from engine.words import quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.modes.menu import Item
from saltmarsh_tui.desk.playing import play

ROLE_KEYS = dict(zip(ROLES, "cfbqsoplkd", strict=True))


def _holders(desk: Desk, role: str) -> list[str]:
    ids = dict.fromkeys(posts[role] for posts in (desk.shown.day, desk.shown.night) if role in posts)
    return [id if id == HANDS else desk.campaign.people[id].name for id in ids]


def role_items(desk: Desk, then: Callable[[str], object]) -> list[Item]:
    def label(role: str) -> str:
        names = _holders(desk, role)
        return f"{role} ({', '.join(names)})" if names else role

    roles = [role for role in ROLES if not no_such_role(desk.campaign, desk.shown, role)]
    return [Item(label(role), partial(then, role), ROLE_KEYS[role]) for role in roles]


def sign_on(desk: Desk, name: str, *, pc: bool) -> bool:
    """Add someone to the crew of the ship in the panes. Returns whether that was accepted."""
    text = f"crew add {quoted(name)} ship={quoted(desk.shown.name)}"
    return play(desk, f"{text} pc" if pc else text)
