"""Commands declare themselves here, by their usage line.

In a usage line, `SHIP` is a word of that type and `[SHIP]` may be left out. `[enemy]` is a flag, `[hp=N]` an option,
`shift:day|night` a named choice, `PERSON…` a repeat, `[ROLL=MODIFIER…]` any number of pairs, and `<QUESTION>` is
never typed but always filled in. The handler is called with their values in that order.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, Literal, Protocol, TypeVar

from attrs import Factory, evolve, field, frozen

from engine.commands.arguments import PLAIN_TYPES, ArgType, Context, words
from engine.commands.names import NAME_TYPES
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign

Handler = TypeVar("Handler", bound=Callable[..., Any])


@frozen
class Command:
    """A line with nothing left to look up: the full verb, ids for names, the actor, and every default."""

    verb: str
    args: dict[str, Any]
    by: str = ""
    overruled: bool = False
    added: list[tuple[str, str, int]] = Factory(list)  # after the fact: to which check, what for, and how much
    amended: list[tuple[str, str]] = Factory(list)  # of several rolls that it made: which, and its new total
    unforeseen: list[str] = Factory(list)  # the steps then waiting that a correction had newly called for
    line: str = field(default="", eq=False)  # as it was typed, or as it would be

    @property
    def answers(self) -> str:
        """The key of the step that it answers, if it is an answer."""
        return self.args["reply"][0]["step"] if self.verb == "answer" else ""

    def overruling(self) -> "Command":
        """The same, done in spite of an objection."""
        return evolve(self, overruled=True, line=f"{self.line} !")


Form = Literal["word", "flag", "option", "repeat", "pairs", "unseen"]


@frozen
class Param:
    name: str
    shown: str
    type: ArgType
    form: Form
    required: bool
    key: ArgType | None = None  # what stands before the = of a pair

    def load(self, value: Any, campaign: Campaign) -> Any:
        if self.key:
            return [(self.key.load(key, campaign), self.type.load(each, campaign)) for key, each in value or ()]
        if self.form == "repeat":
            return [self.type.load(each, campaign) for each in value or ()]
        if self.form == "flag":
            return bool(value)
        return None if value is None else self.type.load(value, campaign)


@frozen
class Verb:
    name: str
    params: tuple[Param, ...]
    summary: str
    area: str
    run: Callable[..., Any]
    when: Callable[[Context], object]  # a quick look at whether it is worth offering; it is never refused for this
    label: str  # in a menu, or on a button
    on_log: bool = False  # it works on the log itself, and makes no entry of its own
    looks_back: bool = False  # it takes back or changes what has already happened
    answers: bool = False  # it answers the question, or changes how it is rolled
    prepares: bool = False  # it is the DM's bookkeeping, and no deed of the ship or person that it names
    removes: bool = False  # a finger may slip, so a tap for it is asked about first
    secret: bool = False  # what is typed for it is the DM's secret

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(param.shown for param in self.params if param.form != "unseen")])

    @property
    def gist(self) -> str:
        """Its summary, without the parts that say what to type."""
        first, *rest = re.split(r"(?<=[.;]) ", re.sub(r", as in `.*?`", "", self.summary))
        return " ".join([first.replace("`", ""), *(each for each in rest if not re.search("`|[A-Z]{4}", each))]).rstrip(
            ".;"
        )

    @property
    def verbatim(self) -> bool:
        """Whether the end of its line is taken as it stands, quotes, `by=` and `!` included."""
        return any(param.type.takes == "text" for param in self.params)

    def param(self, name: str) -> Param:
        return next(param for param in self.params if param.name == name)

    def arguments(self, command: Command, campaign: Campaign) -> list[Any]:
        return [param.load(command.args.get(param.name), campaign) for param in self.params]


VERBS: dict[str, Verb] = {}
OWN_VERBS: list[Callable[[Campaign], Iterable[Verb]]] = []  # each gives commands that one campaign's rules add


def _form(token: str, name: str) -> Form:
    if token.startswith("<"):
        return "unseen"
    if "=" in token:
        return "option"
    if "…" in token:
        return "repeat"
    return "flag" if token.islower() and not name else "word"


def _param(token: str, types: dict[str, ArgType]) -> Param:
    body = token.strip("[]<>")
    required = body == token
    name, _, spec = re.sub("[:=]", " ", body.rstrip("…")).rpartition(" ")
    shown = re.sub(r"[\w-]+:", "", token)
    type = types[spec] if spec.isupper() else words(name or "word", lambda: spec.split("|"))
    if name.isupper():
        return Param(name.lower(), shown, type, "pairs", required, types[name])
    return Param(name or spec.lower(), shown, type, _form(token, name), required)


def params_of(tokens: list[str], types: dict[str, ArgType]) -> tuple[Param, ...]:
    return tuple(_param(token, PLAIN_TYPES | NAME_TYPES | types) for token in tokens)


class Declare(Protocol):
    def __call__(
        self, usage: str, summary: str, label: str = "", when: Callable[[Context], object] = ..., /, **types: ArgType
    ) -> Callable[[Handler], Handler]: ...


def area(title: str, suits: Callable[[Campaign], object] = lambda _: True, **traits: bool) -> Declare:
    """A decorator for a group of commands that suit the same moments, and have the same traits.

    Each may add its label, and `when` more exactly it is worth offering. Keywords supply types for it alone.
    """

    def declare(
        usage: str, summary: str, label: str = "", when: Callable[[Context], object] = bool, /, **types: ArgType
    ) -> Callable[[Handler], Handler]:
        tokens = usage.split()
        verb = [token for token in tokens if re.fullmatch("[a-z-]+", token)]

        def worth_offering(context: Context) -> object:
            return suits(context.campaign) and when(context)

        def register(run: Handler) -> Handler:
            name, params = " ".join(verb), params_of(tokens[len(verb) :], types)
            VERBS[name] = Verb(name, params, summary, title, run, worth_offering, label or name, **traits)
            return run

        return register

    return declare


def verbs_of(campaign: Campaign) -> dict[str, Verb]:
    own = {verb.name: verb for verbs in OWN_VERBS for verb in verbs(campaign)}
    return VERBS | own if own else VERBS


def verb_named(campaign: Campaign, name: str) -> Verb:
    if not (verb := verbs_of(campaign).get(name)):
        raise NotUnderstood(f"Neither this campaign nor this version of Saltmarsh has a command “{name}”.")
    return verb


def typed_verbs(campaign: Campaign | None = None) -> dict[str, Verb]:
    """The commands that a DM can type; those with no area are only ever built by the program."""
    return {name: verb for name, verb in (verbs_of(campaign) if campaign else VERBS).items() if verb.area}
