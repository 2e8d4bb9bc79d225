"""Our own role actions. Each is a row, as the table's own are, and names one of the effects."""

from typing import Any

from engine.model.own_rules import RoleAction
from engine.rules.combat import action_effects  # noqa: F401  (it fills EFFECTS)
from engine.rules.combat.taking_actions import EFFECTS, declare


def _row(id: str, name: str, roles: str, effect: str = "", summary: str = "", **figures: Any) -> RoleAction:
    """Left out, the effect is the one with its own id, and the summary is the effect's."""
    summary = summary or EFFECTS[effect or id].summary.format(**figures)
    return RoleAction(id, name, tuple(roles.split()), effect or id, summary, **figures)


declare(
    _row("take-aim", "Take Aim", "captain first-mate"),
    _row("full-speed", "Full Speed Ahead", "captain first-mate", dice="1d6 × 5"),
    _row(
        "evasive", "Evasive Maneuvers", "pilot", check="piloting", dc=15,
        summary="Attacks on the ship have disadvantage until the pilot's next turn",
    ),
    _row("hard-about", "Hard About", "pilot"),
    _row("call-shot", "Call the Shot", "lookout", check="perception", dc=13),
    _row(
        "warning-cry", "Warning Cry", "lookout", cost="reaction",
        summary="A reaction: +2 AC against one attack from off the ship, even after the roll",
    ),
    _row("read-wind", "Read the Wind", "quartermaster", check="navigation", dc=15),
    _row("plot-escape", "Plot an Escape", "quartermaster", check="navigation", dc=15),
    _row("triage", "Triage", "surgeon", "revive", check="medicine", dc=12),
    _row(
        "dressing", "Field Dressing", "surgeon", "heal", dice="1d6", plus="wis", once=True,
        summary="1d6 + Wisdom hit points, once a fight for each patient",
    ),
    _row("kryst-boost", "Kryst-Boost", "kryst-tender"),
    _row("rebalance", "Emergency Rebalance", "kryst-tender", check="arcana", dc=13, anyone_may_cover=True),
    _row(
        "battle-shanty", "Battle Shanty", "bard", "temp-hp", check="performance", dc=12, dice="1d4", plus="cha",
        once=True, summary="Once a fight: 1d4 + Charisma temporary hit points for friends on deck",
    ),
    _row("work-song", "Work Song", "bard"),
)  # fmt: skip
