"""Filling in any command, by keys or by taps: what it needs is asked for, and all that it can take is a form."""

from functools import partial

from engine.commands.draft import Draft, Resolved
from engine.commands.registry import Param, verb_named
from engine.errors import Refusal
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.words import capital
from saltmarsh_tui.desk.commands.acting import whose_turn
from saltmarsh_tui.desk.commands.playing import account_of, begin, do, unless_spent
from saltmarsh_tui.desk.commands.prompts import ask_who, ask_word
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import FormMode
from saltmarsh_tui.desk.shown.taps import Item

MOST_TOLD = 4  # sentences of a form's result


def takes_many(param: Param) -> bool:
    return param.form in ("repeat", "pairs") or param.type.several


class CommandForm(FormMode):
    def __init__(self, desk: Desk, verb: str, /, by: Actor | None = None, **given: object) -> None:
        """What is `given` is settled, and is no field."""
        self.desk, self.by, self.given = desk, by, given
        self.verb = verb_named(self.campaign, verb)
        self.params = [param for param in self.verb.params if param.form != "unseen" and param.name not in given]
        self.words: dict[str, list[str]] = {}  # by parameter
        super().__init__(desk, f"{capital(self.verb.label)}: {self.verb.summary}")

    @property
    def campaign(self) -> Campaign:
        return self.desk.campaign

    def _value(self, param: Param, words: list[str]) -> object:
        if param.form == "flag":
            return True
        if not param.key:
            return words if param.form == "repeat" else ",".join(words)
        context, pairs = self._begun.context, (word.rpartition("=") for word in words)
        return [
            Resolved([param.key.read(key.replace('"', ""), context), param.type.read(value, context)], f"{key}={value}")
            for key, _, value in pairs
        ]

    @property
    def values(self) -> dict[str, object]:
        filled = {name: self._value(self.verb.param(name), words) for name, words in self.words.items() if words}
        return self.given | filled

    @property
    def _begun(self) -> Draft:
        return begin(self.desk, self.campaign, self.verb.name, self.by)

    @property
    def draft(self) -> Draft:
        return self._begun.giving(**self.values)

    def keep(self, param: Param, word: str) -> None:
        """A word that was there already is taken out again. One that is refused leaves the form as it was."""
        had = self.words.get(param.name, [])
        others = [each for each in had if each != word]
        self.words[param.name] = others if word in had else [*(others if takes_many(param) else ()), word]
        try:
            self._begun.giving(**self.values)
        except Refusal as refusal:
            self.words[param.name] = had
            self.desk.say(str(refusal), "bad")

    def _edit(self, param: Param) -> None:
        if param.form == "flag":
            self.keep(param, "yes")
        else:
            ask_word(self.desk, self.draft, param, partial(self.keep, param))

    def _field(self, param: Param) -> Item:
        given = ", ".join(self.words.get(param.name, ())).replace('"', "") or ("no" if param.form == "flag" else "")
        return Item(f"{param.name}: {given}" if given else f"{param.name}…", partial(self._edit, param))

    def fields(self) -> list[Item]:
        items = [*map(self._field, self.params)]
        if not (self.verb.prepares or self.verb.on_log):
            ask = partial(ask_who, self.desk, "Done by whom?", partial(setattr, self, "by"))
            items.append(Item(f"by: {self.by.name}" if self.by else "by…", ask))
        return [*items, Item(self.verb.label, self.take, "enter")]

    def result(self) -> list[str]:
        """What dice would show is not told beforehand."""
        if self.verb.on_log or self.desk.hidden:
            return []
        try:
            plan = self.desk.game.plan(self.draft.command())
        except Refusal as refusal:
            return [refusal.reason]
        return [] if any(record.get("dice") for record in plan.records) else account_of(self.desk, plan)[:MOST_TOLD]

    def take(self) -> None:
        """A refusal leaves it open, with all that was filled in."""
        desk, was_open = self.desk, self in self.desk.modes
        self.close()
        beneath = desk.modes.top
        saved = do(desk, self.verb.name, self.by, **self.values)
        if was_open and not (saved or desk.current.objected_to) and desk.modes.top is beneath:
            desk.modes.open(self)

    def ask(self, choose: int = 0, *, review: bool = False) -> None:
        """For each parameter that it needs, and any among the first `choose`. Then show the form, or else play it."""
        words = [param for param in self.verb.params if param.form in ("word", "repeat")]
        wanted = (param for number, param in enumerate(words) if param.required or number < choose)
        if param := next((each for each in wanted if each.name not in self.values), None):
            go_on = partial(self._ask_for, param, choose, review=review)
            if review or self.words:
                go_on()
            else:
                unless_spent(self.desk, self.draft, go_on)
        elif review:
            self.desk.modes.open(self)
        elif (self.verb.name, self.values.get("hold")) == ("helm", "take") and self._needs_a_name():
            ask_who(self.desk, "Who takes the helm?", lambda who: do(self.desk, "helm", who, **self.values))
        else:
            self.take()

    def _ask_for(self, param: Param, choose: int, *, review: bool) -> None:
        so_far = self.words.copy()

        def go_on(word: str) -> None:
            self.words = so_far.copy()  # Backspace may have come back to this question
            self.keep(param, word)
            self.ask(choose, review=review)

        ask_word(self.desk, self.draft, param, go_on)

    def _needs_a_name(self) -> bool:
        return not isinstance(self.by, Person) and (self.desk.pointing or not isinstance(whose_turn(self.desk), Person))


def guide(desk: Desk, verb: str, /, by: Actor | None = None, choose: int = 0, **given: object) -> None:
    """Ask for what it needs, and play it."""
    CommandForm(desk, verb, by, **given).ask(choose)
