"""The attack roll, whether it is asked for alone or a melee makes it many times."""

from collections.abc import Callable

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.rules.core.checks import check
from engine.rules.core.conditions import add_target_conditions
from engine.rules.core.questions import Check, Guess, Result
from engine.rules.ship.blows import Struck, armor
from engine.rules.ship.hands import Hands


def attack_check(
    campaign: Campaign, title: str, attacker: Actor, struck: Struck, then: Callable[[Result], str], *, close: bool
) -> Check:
    """`close` is within 5 ft."""
    asked = check(campaign, title, attacker, "attack", armor(campaign, struck), then)
    add_target_conditions(campaign, asked, attacker, struck.deck if isinstance(struck, Hands) else struck, close=close)
    if isinstance(struck, Person) and struck.ac is None:
        asked.guess = Guess(struck.id, "ac")
        asked.notes.append(f"{struck.name}'s AC is not known")
    return asked
