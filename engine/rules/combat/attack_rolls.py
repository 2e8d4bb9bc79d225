"""The attack roll, whether it is asked for alone or a melee makes it many times."""

from collections.abc import Callable

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.modifier import CONDITIONS
from engine.rules.core.checks import check
from engine.rules.core.modifiers import bring_to_bear, in_force
from engine.rules.core.questions import Check, Guess, Result
from engine.rules.ship.blows import Struck, armor
from engine.rules.ship.hands import Hands


def attack_check(
    campaign: Campaign, title: str, attacker: Actor, struck: Struck, then: Callable[[Result], str], *, close: bool
) -> Check:
    """`close` is within 5 ft."""
    owner = struck if isinstance(struck, Person) else struck.deck if isinstance(struck, Hands) else struck.ship
    asked = check(campaign, title, attacker, "attack", armor(campaign, struck), then, at=owner.id)
    on_them = in_force(campaign, owner, "ac", "attacked", "attacked-close" if close else "attacked-far")
    for each in on_them:
        condition = not each.effect or each.effect.kind in CONDITIONS
        if condition or not isinstance(struck, Hands):  # a ship's weaving does not shield those on her deck
            bring_to_bear(asked, [each], "target " if condition else "")
    if isinstance(struck, Person) and struck.ac is None:
        asked.guess = Guess(struck.id, "ac")
        asked.notes.append(f"{struck.name}'s AC is not known")
    return asked
