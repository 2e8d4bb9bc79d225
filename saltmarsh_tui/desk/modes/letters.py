"""The key for each choice. A role, a part or a person has the same one in every menu, and never a fixed key."""

from collections.abc import Iterable
from string import ascii_letters, ascii_uppercase

from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.views.groups import member_of
from engine.words import folded
from saltmarsh_tui.desk.core.keymap import FIXED

ROLE_KEYS = {
    "captain": "c",
    "first-mate": "f",
    "bosun": "b",
    "quartermaster": "m",  # q quits
    "surgeon": "r",  # s skips a question, such as the one that asks for a role
    "cook": "o",
    "pilot": "p",
    "lookout": "l",
    "kryst-tender": "k",
    "bard": "d",
}


def free_key(label: str, taken: Iterable[str], letters: str = ascii_letters) -> str:
    """The first free initial, else any free letter of the label, else any free letter."""
    used = set(taken)
    words = label.replace("-", " ").split()
    choices = [*(word[0] for word in words), *"".join(words), *letters]
    return next((key for key in choices if key in letters and key not in used), "")


def digit_key(number: int) -> str:
    """Past nine there is none, and the menu finds a letter."""
    return str(number) if number < 10 else ""


def person_keys(campaign: Campaign) -> dict[str, str]:
    """By id. They are capitals, which leaves the small letters to the parts and roles beside them.

    A group has one between them, which its first member holds.
    """
    keys: dict[str, str] = {}
    groups: set[str] = set()
    for person in sorted(campaign.people.values(), key=lambda person: person.enemy):
        member = member_of(campaign, person)
        shares = member and member.group in groups
        groups.add(member.group if member else "")
        taken = [*keys.values(), *FIXED.upper()]
        keys[person.id] = "" if shares else free_key(folded(person.name).upper(), taken, ascii_uppercase)
    return keys


def part_keys(ship: Ship) -> dict[str, str]:
    """By name, in the order of the alphabet."""
    return dict(zip(ship.parts, (key for key in ascii_letters if key not in FIXED), strict=False))


def standing_keys(campaign: Campaign) -> dict[str, str]:
    """For a menu of bare words: by the name of the role or the person."""
    return {campaign.people[id].name: key for id, key in person_keys(campaign).items()} | ROLE_KEYS
