"""Commands declare themselves here, by their usage line.

In a usage line, `SHIP` is a word of that kind and `[SHIP]` may be left out. `[enemy]` is a flag, `[hp=N]` an option,
`shift:day|night` a named choice, `PERSON…` a repeat, `[ROLL=MODIFIER…]` any number of pairs, and `<QUESTION>` is
never typed but always filled in. The handler is called with their values in that order.
"""

import re
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from attrs import Factory, frozen

from engine.commands import names  # noqa: F401  (it adds its kinds)
from engine.commands.kinds import KINDS, Kind, words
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
    unforeseen: list[str] = Factory(list)  # the steps then waiting that a correction had newly called for

    @property
    def answers(self) -> str:
        """The key of the step that it answers, if it is an answer."""
        return self.args["reply"][0]["step"] if self.verb == "answer" else ""


@frozen
class Param:
    name: str
    shown: str
    kind: Kind
    form: str  # word, flag, option, repeat, pairs or unseen
    required: bool
    key: Kind | None = None  # what stands before the = of a pair

    def load(self, value: Any, campaign: Campaign) -> Any:
        if self.key:
            return [(self.key.load(key, campaign), self.kind.load(each, campaign)) for key, each in value or ()]
        if self.form == "repeat":
            return [self.kind.load(each, campaign) for each in value or ()]
        if self.form == "flag":
            return bool(value)
        return None if value is None else self.kind.load(value, campaign)


@frozen
class Verb:
    name: str
    params: tuple[Param, ...]
    summary: str
    area: str
    run: Callable[..., Any]
    when: Callable[[Campaign], object]  # whether it is worth offering now; it is never refused for this
    on_log: bool  # it works on the log itself, and makes no entry of its own

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(param.shown for param in self.params if param.form != "unseen")])

    def arguments(self, command: Command, campaign: Campaign) -> list[Any]:
        return [param.load(command.args.get(param.name), campaign) for param in self.params]


VERBS: dict[str, Verb] = {}


def _param(token: str, kinds: dict[str, Kind]) -> Param:
    body = token.strip("[]<>")
    required = body == token
    name, _, spec = re.sub("[:=]", " ", body.rstrip("…")).rpartition(" ")
    shown = re.sub(r"[\w-]+:", "", token)
    kind = kinds[spec] if spec.isupper() else words(name or "word", lambda: spec.split("|"))
    if name.isupper():
        return Param(name.lower(), shown, kind, "pairs", required, kinds[name])
    forms = {
        "unseen": token[0] == "<",
        "option": "=" in body,
        "repeat": "…" in body,
        "flag": body.islower() and not name,
    }
    form = next((form for form, fits in forms.items() if fits), "word")
    return Param(name or spec.lower(), shown, kind, form, required)


class Declare(Protocol):
    def __call__(self, usage: str, summary: str, /, **kinds: Kind) -> Callable[[Handler], Handler]: ...


def area(title: str, when: Callable[[Campaign], object] = lambda _: True, *, on_log: bool = False) -> Declare:
    """A decorator for one group of commands. Its keywords supply kinds that only that command uses."""

    def declare(usage: str, summary: str, /, **kinds: Kind) -> Callable[[Handler], Handler]:
        tokens = usage.split()
        verb = [token for token in tokens if re.fullmatch("[a-z-]+", token)]

        def register(run: Handler) -> Handler:
            params = tuple(_param(token, KINDS | kinds) for token in tokens[len(verb) :])
            VERBS[" ".join(verb)] = Verb(" ".join(verb), params, summary, title, run, when, on_log)
            return run

        return register

    return declare


def typed_verbs() -> dict[str, Verb]:
    """The commands that a DM can type; those with no area are only ever built by the program."""
    return {name: verb for name, verb in VERBS.items() if verb.area}
