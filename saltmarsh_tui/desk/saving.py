"""Asking the game what a line would do, and having it saved."""

from engine.errors import AgainstRules, Refusal
from engine.game import Plan
from saltmarsh_tui.desk.desk import Desk


def in_sentences(lines: list[str]) -> str:
    """Headings such as `Round 2` get a full stop when more follows them."""
    stopped = [f"{each}." if each[-1:].isalnum() else each for each in lines[:-1]]
    return " ".join(stopped + lines[-1:])


def plan_line(desk: Desk, text: str) -> Plan | None:
    """What a line would do; or nothing, and the dock says why."""
    desk.current.objected_to = ""
    try:
        return desk.game.plan(desk.game.read(text))
    except AgainstRules as objection:
        desk.current.objected_to = text
        overrule = "Press ! to do it anyway."
        desk.say(f"{objection} {overrule}", "warn", public=f"That is against the rules; h shows why. {overrule}")
    except Refusal as refusal:
        desk.say(str(refusal), "bad", public="That cannot be done now. With secrets shown, the reason is here.")
    return None


def account_of(desk: Desk, plan: Plan) -> list[str]:
    """As much of what it would do as may be shown."""
    return plan.public if desk.hidden else plan.told


def submit(desk: Desk, text: str) -> bool:
    """Returns whether the line was accepted and saved."""
    return (plan := plan_line(desk, text)) is not None and commit(desk, plan)


def commit(desk: Desk, plan: Plan) -> bool:
    try:
        desk.game.commit(plan)
    except Refusal as refusal:
        desk.say(f"Not saved, so nothing has changed. {refusal}", "alarm")
        return False
    desk.viewport.refresh()
    warnings = desk.game.warnings()
    told = in_sentences(warnings + plan.told)
    desk.say(told, "warn" if warnings else "plain", public=in_sentences(warnings + plan.public))
    return True
