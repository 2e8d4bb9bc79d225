"""What could come next on a line that is still being typed."""

from typing import NamedTuple

from attrs import evolve

from engine.commands.arguments import Context
from engine.commands.draft import context_for
from engine.commands.parser import Word, find_verb, split
from engine.commands.registry import Param, Verb, typed_verbs
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign
from engine.words import folded


class Completion(NamedTuple):
    stem: str  # the line before the word being typed
    words: list[str]  # what that word could be
    verb: Verb | None = None


def complete(line: str, campaign: Campaign, *, players: bool = False) -> Completion:
    """For the `players`, give it the campaign as they know it."""
    words = split(line)
    begun = words.pop() if words and words[-1].start + len(words[-1].raw) == len(line) else None
    stem, typed = (line[: begun.start], begun.raw) if begun else (line, "")
    try:
        verb, given = find_verb(words, campaign)
        options = _next_words(verb, given, evolve(context_for(campaign, players=players), typed=typed.replace('"', "")))
        if not given:
            longer = (name for name in typed_verbs(campaign) if name.startswith(f"{verb.name} "))
            options += [name.split()[1] for name in longer]
    except NotUnderstood:
        verb, lead = None, stem.lstrip().lower()
        options = [name.removeprefix(lead) for name in sorted(typed_verbs(campaign)) if name.startswith(lead)]
    bare = folded(typed)
    fitting = [option for option in options if folded(option).startswith(bare)]
    by_part = [option for option in options if option.rpartition(".")[2].startswith(bare)]
    return Completion(stem, list(dict.fromkeys(fitting or by_part)), verb)


def _suggestions(param: Param, context: Context) -> list[str]:
    if param.key:
        return [f"{key}=" for key in param.key.suggest(context)]
    values = list(param.type.suggest(context))
    return [f"{param.name}={value}" for value in values or [""]] if param.form == "option" else values


def _next_words(verb: Verb, given: list[Word], context: Context) -> list[str]:
    placed = sum(not word.key for word in given)
    loose = [param for param in verb.params if param.form in ("word", "flag", "repeat")]
    open_ = loose[placed:] or [param for param in loose if param.form == "repeat"]
    if open_ and open_[0].required:
        return _suggestions(open_[0], context)
    keyed = [param for param in verb.params if param.form in ("option", "pairs")]
    return [word for param in open_ + keyed for word in _suggestions(param, context)]
