"""What can be done now. The rules themselves are asked, on a copy, so no menu or offer has conditions of its own."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from attrs import define

from engine.commands.arguments import no_suggestions
from engine.commands.draft import Draft
from engine.commands.parser import parse_start
from engine.commands.registry import Command, verb_named
from engine.dice import Cup
from engine.errors import NotUnderstood, Refusal
from engine.model.campaign import Campaign, Offer
from engine.model.plain import Plain, from_plain, to_plain
from engine.rules.core.scene import Scene
from engine.rules.crew.actions import ACTIONS, none_left
from engine.rules.deciding import carry_out, resolve

MOST_TRIED = 6  # ways of finishing one command


@define
class Doable:
    campaign: Campaign

    @cached_property
    def _state(self) -> Plain:
        return to_plain(self.campaign) | {"offers": []}

    def objection(self, command: Command) -> str:
        """Why it would be refused, if it would."""
        # A short purse is no bar to a port, whose page can sell a prize or leave the wages owing.
        state = self._state | {"purse": None} if command.verb == "port" else self._state
        try:
            if not verb_named(self.campaign, command.verb).on_log:
                carry_out(Scene(from_plain(state, Campaign), Cup(""), silent=True), command)
        except Refusal as refusal:
            return refusal.reason
        return ""

    def allows(self, draft: Draft) -> bool:
        """Whether there is a way to finish it that meets no objection."""
        if not draft.verb.when(draft.context):
            return False
        return any(not (command and self.objection(command)) for command in islice(_finished(draft), MOST_TRIED))

    def spent_for(self, draft: Draft) -> str:
        """The objection, if whoever would do it has spent what it takes."""
        campaign, context = self.campaign, draft.context
        who = campaign.actor(context.by) if context.by else context.at
        if not (who and (reasons := {none_left(campaign, who, cost) for cost in ACTIONS} - {""})):
            return ""
        objections = map(self.objection, filter(None, islice(_finished(draft), MOST_TRIED)))
        return next((each for each in objections if each in reasons), "")

    def takes(self, offer: Offer) -> bool:
        try:
            if offer.unfinished:
                return bool(parse_start(offer.line, self.campaign))
            return not self.objection(resolve(offer.line, self.campaign))
        except Refusal:
            return False


def _finished(draft: Draft) -> Iterator[Command | None]:
    """With its defaults, or else with each word that would be suggested. None stands for what must be typed."""
    try:
        yield draft.command()
        return
    except NotUnderstood:
        lacking = (
            each for each in draft.verb.params if each.form in ("word", "repeat") and each.name not in draft.args
        )
        if not (param := min(lacking, key=lambda each: not each.required, default=None)):
            return
    if param.required and param.type.suggest is no_suggestions:
        yield None
    for word in draft.choices(param.name):
        try:
            yield from _finished(draft.giving(**{param.name: word}))
        except NotUnderstood:
            continue
