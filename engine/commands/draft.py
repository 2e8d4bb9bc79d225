"""A command being put together, one parameter at a time: from a typed line, or by keys and taps."""

from typing import Any, NamedTuple, Self

from attrs import Factory, define

from engine.commands.arguments import Context, spell_name
from engine.commands.names import ACTOR, whole_group
from engine.commands.registry import Command, Param, Verb, verb_named
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import HANDS
from engine.model.ship import Ship
from engine.words import checked_line, quoted


class Resolved(NamedTuple):
    """A value as the command stores it, with the words that would have been typed for it."""

    value: Any
    words: str


def context_for(campaign: Campaign, by: str = "", *, players: bool = False, question: str = "") -> Context:
    """Whoever's turn it is acts unless another is named, and their ship is the one meant."""
    turn = campaign.fight.turn if campaign.fight else ""
    actor = turn if by in ("", HANDS) else by
    ship = campaign.ship_of(campaign.actor(actor)) if campaign.has(actor) else None
    at = ship or _first_ship(campaign)
    return Context(campaign, "" if by == HANDS else actor, at, players=players, question=question)


def _first_ship(campaign: Campaign) -> Ship | None:
    """An enemy does not take the place of a ship that the party has lost, or has left in port."""
    ships = campaign.ships.values()
    first = next(iter(ships), None)
    theirs_first = first is not None and first.enemy and not (first.lost or first.offstage)
    return first if theirs_first else min(ships, key=lambda each: (each.enemy, each.lost, each.offstage), default=None)


@define
class Draft:
    verb: Verb
    context: Context
    args: dict[str, Any] = Factory(dict)
    _words: dict[str, list[str]] = Factory(dict)  # by parameter, for the line that the log shows

    @classmethod
    def begin(
        cls, campaign: Campaign, verb: str, *, by: Actor | None = None, players: bool = False, question: str = ""
    ) -> Self:
        """`by` acts in place of whoever's turn it is; a ship stands for her hands. `question` is a step's key."""
        context = context_for(campaign, by.id if by else "", players=players, question=question)
        return cls(verb_named(campaign, verb), context)

    def giving(self, **values: object) -> Self:
        """A copy with more parameters filled, by name; `None` and `False` leave one out.

        A value is a ship, person or part, or a list of them; `True` for a flag; what was typed for that one
        parameter; or something `Resolved`.
        """
        draft = type(self)(self.verb, self.context.copy(), self.args.copy(), self._words.copy())
        given = {self.verb.param(name.replace("_", "-")).name: value for name, value in values.items()}
        for param in [param for param in self.verb.params if param.name in given]:
            value = given[param.name]
            for each in value if param.form in ("repeat", "pairs") and isinstance(value, list) else [value]:
                if each is not None and each is not False:
                    draft.keep(param, *draft._resolved(param, each))
        return draft

    def _resolved(self, param: Param, value: object) -> Resolved:
        if isinstance(value, Resolved):
            return value
        if isinstance(value, list):
            return Resolved([each.id for each in value], ",".join(map(param.type.spell, value)))
        if isinstance(value, Target):
            return Resolved([value.id] if param.type.several else value.id, param.type.spell(value))
        text = param.name if value is True else checked_line(str(value))
        if not text:
            raise NotUnderstood(f"{param.shown} is missing.")
        if param.type.takes == "word":
            return Resolved(param.type.read(text.replace('"', ""), self.context), text if '"' in text else quoted(text))
        return Resolved(param.type.read(text, self.context), text)

    def keep(self, param: Param, value: Any, words: str = "") -> None:
        if param.form in ("repeat", "pairs"):
            members = whole_group(words, self.context.campaign) if param.type is ACTOR else []
            self.args[param.name] = [*self.args.get(param.name, ()), *(members or [value])]
            self._words[param.name] = [*self._words.get(param.name, ()), words]
        else:
            self.args[param.name] = value
            self._words[param.name] = [f"{param.name}={words}" if param.form == "option" else words]
        if param.type.leads:
            self.context.at = self.context.campaign.ships.get(owner_of(value), self.context.at)

    def words_for(self, name: str) -> str:
        """What was typed for that parameter."""
        return " ".join(self._words[name])

    def as_typed(self) -> dict[str, list[str]]:
        """By parameter, the words for each value that it was given."""
        typed = {}
        for name, words in self._words.items():
            option = f"{name}=" if self.verb.param(name).form == "option" else ""
            typed[name] = (
                ["yes"] if self.verb.param(name).form == "flag" else [w.removeprefix(option) for w in words if w]
            )
        return typed

    def choices(self, name: str) -> list[str]:
        """Words that the parameter could be given now."""
        return list(self.verb.param(name).type.suggest(self.context))

    def command(self) -> Command:
        """With every default filled in, and its line spelled from what was given."""
        whole = self.giving()
        whole.context.given = whole.args
        for param in self.verb.params:
            if param.name in whole.args:
                continue
            if param.required:
                raise NotUnderstood(f"{param.shown} is missing. Write: {self.verb.usage}")
            if param.type.default and param.form in ("word", "unseen"):
                whole.keep(param, param.type.default(whole.context))
        return Command(self.verb.name, whole.args, self.context.by, line=whole._line())

    def _line(self) -> str:
        campaign, by = self.context.campaign, self.context.by
        words: list[str] = []
        passed_over: list[str] = []  # defaults, spelled out if a later word could be taken for one of them
        for param in self.verb.params:
            given, value = list(filter(None, self._words.get(param.name, ()))), self.args.get(param.name)
            if given and param.form == "word":
                words += passed_over
                passed_over = []
            elif param.form == "word" and isinstance(value, str) and campaign.has(value):
                passed_over.append(param.type.spell(campaign.find(value)))
            if param.form != "unseen":
                words += given
        if by != (campaign.fight.turn if campaign.fight else "") and not self.verb.verbatim:
            words.append(f"by={spell_name(campaign.actor(by)) if by else HANDS}")
        return " ".join(words if self.verb.name == "answer" else [self.verb.name, *words])
