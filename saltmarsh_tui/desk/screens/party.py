"""The party on one sheet: a row each, which is changed by typing its numbers in one line."""

from functools import partial

from engine.errors import NotUnderstood, Refusal
from engine.game.runs import Errand, plan_page
from engine.model.campaign import Campaign
from engine.model.crew import ROLE_ROLLS, Person
from engine.rules.core.roster import roles_of
from engine.words import one_of
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import commit, path_to
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import person_keys
from saltmarsh_tui.desk.modes.menu import FormMode
from saltmarsh_tui.desk.shown.taps import Hint, Item, TextTap

# By heading, what `set` calls it. The modifier is the one that their role rolls.
COLUMNS = {
    "level": "level",
    "HP": "max",
    "AC": "ac",
    "mod": "",
    "DC": "spell-dc",
    "hit": "rough-hit",
    "damage": "rough-damage",
    "range": "rough-range",
}
SIGNED = ("mod", "hit")
KEEP, UNKNOWN = ".", "?"
BUTTONS = (Hint("", "skip one", tap=TextTap(f" {KEEP} ")),)
LEGEND = "Mod is their role's modifier, and DC their spell save DC. Hit, damage a round and range are for forecasts."


def _role_roll(campaign: Campaign, person: Person) -> str:
    return next((ROLE_ROLLS[role] for role in roles_of(campaign, person)), "")


def _shown(campaign: Campaign, person: Person, heading: str) -> str:
    if heading == "mod":
        roll, ship = _role_roll(campaign, person), campaign.ships.get(person.ship)
        value = person.modifier(roll, sky=bool(ship and ship.sky)) if roll else None
    else:
        value = getattr(person, COLUMNS[heading].replace("-", "_"))
    return UNKNOWN if value is None else f"{value:+}" if heading in SIGNED else str(value)


def _row(campaign: Campaign, person: Person) -> str:
    cells = {heading: _shown(campaign, person, heading) for heading in COLUMNS}
    return " · ".join(f"{heading} {cell}" for heading, cell in cells.items() if cell != UNKNOWN) or "nothing yet"


def _read_row(line: str) -> dict[str, str]:
    """By heading. Numbers fill the columns in order, and a heading's name goes on from that column."""
    headings, at, figures = list(COLUMNS), 0, {}
    names = [heading.lower() for heading in headings]
    for word in line.replace("=", " ").split():
        if word.isalpha() and word.lower() != "none":
            at = names.index(one_of(word, names, "column"))
            continue
        if at == len(headings):
            raise NotUnderstood(f"There is no column left for “{word}”.")
        if word != KEEP:
            figures[headings[at]] = word
        at += 1
    return figures


class PartySheet(FormMode):
    def fields(self) -> list[Item]:
        campaign = self.desk.campaign
        keys, party = person_keys(campaign), [each for each in campaign.people.values() if each.pc and not each.enemy]
        items = [Item(each.name, partial(self._ask, each), keys[each.id], _row(campaign, each)) for each in party]
        return [*items, self.done()]

    def result(self) -> list[str]:
        return [LEGEND]

    def _ask(self, person: Person) -> None:
        def preview(line: str) -> str:
            try:
                figures = _read_row(line)
            except Refusal as refusal:
                return refusal.reason
            now = {heading: _shown(self.desk.campaign, person, heading) for heading in COLUMNS}
            changes = ", ".join(f"{heading} {now[heading]} → {new}" for heading, new in figures.items())
            return changes or ", ".join(f"{heading} {value}" for heading, value in now.items())

        change = partial(self._change, person)
        label = f"{person.name}'s numbers, in that order (a dot skips one):"
        ask_until(self.desk, label, change, optional=True, buttons=BUTTONS, preview=preview)

    def _setting(self, person: Person, heading: str, value: str) -> Errand:
        if not (figure := COLUMNS[heading] or _role_roll(self.desk.campaign, person)):
            raise NotUnderstood(f"{person.name} has no role, and so no modifier for one. Type a dot in its place.")
        return Errand("set", {"path": path_to(person, figure), "value": value})

    def _change(self, person: Person, line: str) -> bool:
        """The whole row or none of it, and one undo."""
        try:
            plan = plan_page(self.desk.game, [self._setting(person, *each) for each in _read_row(line).items()])
        except Refusal as refusal:
            self.desk.say(refusal.reason, "bad")
            return False
        return not plan.records or commit(self.desk, plan)


def show(desk: Desk) -> None:
    PartySheet(desk, "The party").open()
