"""From a typed line to a resolved command."""

import re
from typing import Any, NamedTuple

from engine.commands.kinds import Context
from engine.commands.names import BY
from engine.commands.registry import Command, Param, Verb, typed_verbs
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign, owner_of
from engine.model.crew import HANDS
from engine.words import CONTROL, listed, matches, nearest, one_of, pick

LONGEST_LINE = 2000
LONGEST_SPAN = 12
WORD = re.compile(r'(?:(?P<key>(?:"[^"]*"|[^\s"=])+)=)?(?P<text>(?:"[^"]*"?|[^\s"])*)')


class Word(NamedTuple):
    key: str
    text: str
    start: int
    raw: str


def checked_line(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise NotUnderstood(f"That line is too long: the limit is {LONGEST_LINE:,} characters.")
    line = line.replace("\t", " ").strip()
    if control := CONTROL.search(line):
        if control[0] >= "\ud800":  # how Python hands over a byte that it could not decode
            raise NotUnderstood("That line is not text in UTF-8.")
        raise NotUnderstood(f"That line holds a control character (U+{ord(control[0]):04X}).")
    return line


def split(line: str) -> list[Word]:
    # Tablets and word processors curl the quotes; swapping one for one keeps every position.
    found = WORD.finditer(line.replace("“", '"').replace("”", '"'))
    return [
        Word((word["key"] or "").replace('"', ""), word["text"].replace('"', ""), word.start(), word[0])
        for word in found
        if word[0]
    ]


def context_for(campaign: Campaign, by: str = "") -> Context:
    """Whoever's turn it is acts unless another is named, and their ship is the one meant."""
    turn = campaign.fight.turn if campaign.fight else ""
    actor = turn if by in ("", HANDS) else by
    ship = campaign.ship_of(campaign.actor(actor)) if campaign.has(actor) else None
    first = min(campaign.ships.values(), key=lambda each: each.lost, default=None)
    return Context(campaign, "" if by == HANDS else actor, ship or first)


def find_verb(words: list[Word]) -> tuple[Verb, list[Word]]:
    if not words:
        raise NotUnderstood("That line is empty.")
    verbs = typed_verbs()
    first = one_of(words[0].raw, dict.fromkeys(name.split()[0] for name in verbs), "command")
    seconds = {name.split()[1]: verb for name, verb in verbs.items() if name.startswith(first + " ")}
    if first in verbs and not (words[1:] and matches(words[1].raw, seconds)):
        return verbs[first], words[1:]
    if not words[1:]:
        raise NotUnderstood(f"“{first}” needs another word: {listed(seconds, 'or')}.")
    return pick(words[1].raw, seconds, f"{first} command"), words[2:]


def parse(line: str, campaign: Campaign) -> Command:
    verb, words = find_verb(split(line))
    verbatim = any(param.kind.takes == "text" for param in verb.params)
    if not verbatim and words and words[-1].raw.count('"') % 2:
        raise NotUnderstood(f"The quote in {words[-1].raw} is never closed.")
    overruled = not verbatim and bool(words) and words[-1].raw == "!"
    if overruled:
        words.pop()
    context = context_for(campaign)
    if not verbatim:
        for word in [word for word in words if word.raw.lower().startswith("by=")]:
            context = context_for(campaign, BY.read(word.text, context))
            words.remove(word)
    reader = _Reader(verb, line, context)
    reader.read(words, keyed=not verbatim)
    return Command(verb.name, reader.args, context.by, overruled)


class _Reader:
    def __init__(self, verb: Verb, line: str, context: Context) -> None:
        self.verb, self.line, self.context = verb, line, context
        self.args: dict[str, Any] = {}

    def read(self, words: list[Word], *, keyed: bool) -> None:
        options = [word for word in words if keyed and self._is_option(word)]
        loose = [word for word in words if word not in options]
        while loose:
            try:
                del loose[: self._place(loose)]
            except NotUnderstood as refusal:
                if list(self.args)[-1:] == ["name"]:
                    raise NotUnderstood(f"A name with spaces needs quotes. {refusal}") from refusal
                raise
        for word in options:
            self._option(word)
        for param in self.verb.params:
            if param.name in self.args:
                continue
            if param.required:
                raise NotUnderstood(f"{param.shown} is missing. Write: {self.verb.usage}")
            if param.kind.default and param.form in ("word", "unseen"):
                self._keep(param, param.kind.default(self.context))

    def _is_option(self, word: Word) -> bool:
        """Free words may hold an = of their own, so beside them only an option's exact name counts."""
        if any(param.kind.takes == "rest" for param in self.verb.params):
            return any(param.form == "option" and param.name == word.key.lower() for param in self.verb.params)
        return bool(word.key)

    def _place(self, words: list[Word]) -> int:
        """Give the next words to the first parameter that can read them, and say how many it took."""
        refusals = []
        for param in self._open_to(words[0]):
            try:
                return self._take(param, words)
            except NotUnderstood as refusal:
                if param.required and param.name not in self.args:
                    raise
                refusals.append(refusal)
        if refusals:
            raise NotUnderstood(f"{refusals[0]} Write: {self.verb.usage}")
        raise NotUnderstood(f"“{words[0].raw}” is one word too many. Write: {self.verb.usage}")

    def _open_to(self, word: Word) -> list[Param]:
        """The parameters that may take a word. A flag spelled out beats a name, and a name beats a flag's prefix."""
        open_ = [
            param
            for param in self.verb.params
            if param.form == "repeat" or (param.form in ("word", "flag") and param.name not in self.args)
        ]
        if any(param.required and param.name not in self.args for param in open_):
            return open_
        flags = [param for param in open_ if param.form == "flag"]
        spelled_out = [flag for flag in flags if flag.name == word.text.lower()]
        others = [flag for flag in flags if flag.name != word.text.lower()]
        return [*spelled_out, *(param for param in open_ if param.form != "flag"), *others]

    def _take(self, param: Param, words: list[Word]) -> int:
        takes = param.kind.takes
        if takes == "text":
            self._keep(param, param.kind.read(self.line[words[0].start :], self.context))
            return len(words)
        most = {"word": 1, "span": min(len(words), LONGEST_SPAN), "rest": len(words)}[takes]
        for count in range(most, 0, -1):
            text = " ".join(f"{word.key}={word.text}" if word.key else word.text for word in words[:count])
            try:
                self._keep(param, param.kind.read(text, self.context))
                break
            except NotUnderstood:
                if count == 1 or takes == "rest":
                    raise
        return count

    def _option(self, word: Word) -> None:
        options = {param.name: param for param in self.verb.params if param.form == "option"}
        pairs = next((param for param in self.verb.params if param.key), None)
        if pairs and pairs.key and word.key.lower() not in options:
            pair = [pairs.key.read(word.key, self.context), pairs.kind.read(word.text, self.context)]
            self.args.setdefault(pairs.name, []).append(pair)
        elif matches(word.key, options):
            param = pick(word.key, options, "option")
            self._keep(param, param.kind.read(word.text, self.context))
        else:
            raise NotUnderstood(f"{self.verb.name} has no option “{word.key}”.{nearest(word.key, [*options, 'by'])}")

    def _keep(self, param: Param, value: Any) -> None:
        self.args[param.name] = [*self.args.get(param.name, ()), value] if param.form == "repeat" else value
        if param.kind.leads:
            self.context.at = self.context.campaign.ships[owner_of(value)]
