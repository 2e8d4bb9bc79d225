"""From a typed line to a resolved command."""

import re
from typing import NamedTuple

from attrs import evolve

from engine.commands.draft import Draft, context_for
from engine.commands.names import BY
from engine.commands.registry import Command, Param, Verb, typed_verbs
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign
from engine.words import listed, matches, nearest, one_of, pick, quoted

LONGEST_SPAN = 12
WORD = re.compile(r'(?:(?P<key>(?:"[^"]*"|[^\s"=])+)=)?(?P<text>(?:"[^"]*"?|\\ |[^\s"])*)')


class Word(NamedTuple):
    key: str
    text: str
    start: int
    raw: str


def _unquoted(text: str) -> str:
    """A terminal writes the space in a dropped file's name as a backslash and a space."""
    return text.replace('"', "") if '"' in text else text.replace("\\ ", " ")


def split(line: str) -> list[Word]:
    # Tablets and word processors curl the quotes; swapping one for one keeps every position.
    found = WORD.finditer(line.replace("“", '"').replace("”", '"'))
    return [
        Word((word["key"] or "").replace('"', ""), _unquoted(word["text"]), word.start(), word[0])
        for word in found
        if word[0]
    ]


def find_verb(words: list[Word], campaign: Campaign | None = None) -> tuple[Verb, list[Word]]:
    return _readings(words, campaign)[0]


def _readings(words: list[Word], campaign: Campaign | None) -> list[tuple[Verb, list[Word]]]:
    """Each verb that the line could begin with, the likeliest first: in `wind calm`, Calm could be a ship."""
    if not words:
        raise NotUnderstood("That line is empty.")
    verbs = typed_verbs(campaign)
    if (first := words[0].raw) not in verbs:
        first = one_of(first, dict.fromkeys(name.split()[0] for name in verbs), "command")
    seconds = {name.split()[1]: verb for name, verb in verbs.items() if name.startswith(first + " ")}
    if first in verbs:
        longer = [(seconds[second], words[2:]) for second in matches(words[1].raw if words[1:] else "", seconds)]
        plain = (verbs[first], words[1:])
        return [*longer, plain] if longer and words[1].raw in seconds else [plain, *longer]
    if not words[1:]:
        raise NotUnderstood(f"“{first}” needs another word: {listed(seconds, 'or')}.")
    return [(pick(words[1].raw, seconds, f"{first} command"), words[2:])]


def parse(line: str, campaign: Campaign, *, players: bool = False, question: str = "") -> Command:
    refusals = []
    for verb, words in _readings(split(line), campaign):
        try:
            draft, overruled = _read(verb, words, line, campaign, players, question)
            return evolve(draft.command(), overruled=overruled, line=line)
        except NotUnderstood as refusal:
            refusals.append(refusal)
    raise refusals[0]


def parse_start(line: str, campaign: Campaign) -> tuple[Draft, bool]:
    """As much of a command as the line gives, and whether it ends in `!`."""
    return _read(*find_verb(split(line), campaign), line, campaign, players=False, question="")


def _read(
    verb: Verb, words: list[Word], line: str, campaign: Campaign, players: bool, question: str
) -> tuple[Draft, bool]:
    overruled, by = False, ""
    if not verb.verbatim:
        if words and words[-1].raw.count('"') % 2:
            raise NotUnderstood(f"The quote in {words[-1].raw} is never closed.")
        if overruled := bool(words) and words[-1].raw == "!":
            words.pop()
        for word in [word for word in words if word.raw.lower().startswith("by=")]:
            by = BY.read(word.text, context_for(campaign))
            words.remove(word)
    draft = Draft(verb, context_for(campaign, by, players=players, question=question))
    _Reader(draft, line).read(words)
    return draft, overruled


class _Reader:
    def __init__(self, draft: Draft, line: str) -> None:
        self.draft, self.line = draft, line
        self.verb, self.context, self.args = draft.verb, draft.context, draft.args

    def read(self, words: list[Word]) -> None:
        options = [word for word in words if not self.verb.verbatim and self._is_option(word)]
        loose = [word for word in words if word not in options]
        while loose:
            try:
                del loose[: self._place(loose)]
            except NotUnderstood as refusal:
                if list(self.args)[-1:] == ["name"]:
                    raise NotUnderstood(f"A name with spaces needs quotes. {refusal}") from refusal
                raise
        self.context.following = ""
        for word in options:
            self._option(word)

    def _is_option(self, word: Word) -> bool:
        """Free words may hold an = of their own, so beside them only an option's exact name counts."""
        if any(param.type.takes == "rest" for param in self.verb.params):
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
        takes = param.type.takes
        if takes == "text":
            text = self.line[words[0].start :]
            self.draft.keep(param, param.type.read(text, self.context), text)
            return len(words)
        most = {"word": 1, "span": min(len(words), LONGEST_SPAN), "rest": len(words)}[takes]
        for count in range(most, 0, -1):
            text = " ".join(f"{word.key}={word.text}" if word.key else word.text for word in words[:count])
            self.context.following = words[count].text if words[count:] else ""
            try:
                self.draft.keep(
                    param, param.type.read(text, self.context), " ".join(word.raw for word in words[:count])
                )
                break
            except NotUnderstood:
                if count == 1 or takes == "rest":
                    raise
        return count

    def _option(self, word: Word) -> None:
        options = {param.name: param for param in self.verb.params if param.form == "option"}
        pairs = next((param for param in self.verb.params if param.key), None)
        if pairs and pairs.key and word.key.lower() not in options:
            pair = [pairs.key.read(word.key, self.context), pairs.type.read(word.text, self.context)]
            self.draft.keep(pairs, pair, word.raw)
        elif matches(word.key, options):
            param = pick(word.key, options, "option")
            self.draft.keep(param, param.type.read(word.text, self.context), quoted(word.text))
        else:
            raise NotUnderstood(f"{self.verb.name} has no option “{word.key}”.{nearest(word.key, [*options, 'by'])}")
