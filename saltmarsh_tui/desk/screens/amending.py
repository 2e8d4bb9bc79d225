"""Correcting by touch: an entry's own form, filled in as it was, and read as things then stood."""

from functools import partial

from engine.commands.draft import Draft
from engine.commands.parser import parse_start
from engine.commands.registry import VERBS
from engine.errors import Refusal
from engine.model.campaign import Actor, Campaign
from saltmarsh_tui.desk.commands.form import CommandForm
from saltmarsh_tui.desk.commands.playing import do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import FinderMode
from saltmarsh_tui.desk.shown.taps import Item


class PastForm(CommandForm):
    """`how` is `amend` or `insert`."""

    def __init__(self, desk: Desk, how: str, position: int, verb: str, by: Actor | None = None) -> None:
        self.how, self.position, self.past = how, position, desk.game.history.campaign(position - 1)
        self.overruled = False
        super().__init__(desk, verb, by)
        self.title = f"{'Entry' if how == 'amend' else 'Before entry'} {position}: {self.verb.label}"

    @property
    def campaign(self) -> Campaign:
        return self.past

    @property
    def _begun(self) -> Draft:
        return Draft.begin(self.past, self.verb.name, by=self.by)

    def fields(self) -> list[Item]:
        *rows, take = super().fields()
        overrule = partial(setattr, self, "overruled", not self.overruled)
        anyway = Item(f"even against the rules: {'yes' if self.overruled else 'no'}", overrule, "!")
        return [*rows, *([] if self.verb.verbatim else [anyway]), take._replace(label="preview")]

    def result(self) -> list[str]:
        return []

    def take(self) -> None:
        """A refusal leaves it open, with all that was filled in."""
        desk = self.desk
        try:
            line = self.draft.command().line + " !" * self.overruled
        except Refusal as refusal:
            desk.refuse(refusal)
            return
        self.close()
        beneath = desk.modes.top
        do(desk, self.how, entry=self.position, line=line)
        if desk.modes.top is beneath:
            desk.modes.open(self)
        else:
            desk.modes.top.came_from = self


def form_of(desk: Desk, position: int) -> PastForm | None:
    """None for what no form could have made, such as an answer or an import."""
    entry, past = desk.game.history.entry(position), desk.game.history.campaign(position - 1)
    try:
        draft, overruled = parse_start(entry.line, past)
    except Refusal:
        return None
    if draft.verb.answers or draft.verb.name != entry.command.verb:
        return None
    by, turn = draft.context.by, past.fight.turn if past.fight else ""
    actor = None if by == turn else past.actor(by) if by else draft.context.at  # a ship stands for her hands
    form = PastForm(desk, "amend", position, draft.verb.name, actor)
    form.words, form.overruled = draft.as_typed(), overruled or entry.command.overruled
    return form


def insert(desk: Desk, position: int) -> None:
    def fill_in(verb: str) -> None:
        PastForm(desk, "insert", position, verb).ask(review=True)

    verbs = [verb for verb in VERBS.values() if verb.area and not (verb.on_log or verb.answers)]
    items = [Item(verb.label, partial(fill_in, verb.name), detail=verb.summary) for verb in verbs]
    desk.modes.open(FinderMode(f"What was forgotten before entry {position}?", items))
