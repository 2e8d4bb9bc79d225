"""One page for a scene of the evening: its choices, what would come of them, and one key that does it all."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from engine.commands.registry import Command
from engine.errors import AgainstRules, Refusal
from engine.game import Plan
from engine.game.runs import Errand, plan_page
from engine.model.campaign import Actor
from engine.model.crew import Person
from engine.money import money, read_money
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import account_of, commit, in_sentences
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import FormMode, MenuMode
from saltmarsh_tui.desk.shown.taps import Hint, Item


def _the_total(desk: Desk, plan: Plan) -> list[str]:
    before, after = desk.game.campaign.purse, plan.leads_to.campaign.purse if plan.leads_to else None
    if before is None or after is None or before == after:
        return []
    return [f"In all, {money(abs(after - before))} {'comes in' if after > before else 'goes out'}."]


class SceneForm(FormMode):
    """`lay_out` says each choice once, and with it the commands that it leads to."""

    ITEMISED = False  # whether the preview is a list, and not a paragraph

    def __init__(self, desk: Desk, title: str, doing: str) -> None:
        super().__init__(desk, title)
        self.campaign, self.doing = desk.campaign, doing
        self.chosen: dict[str, str] = {}  # by label
        self._rows: list[Item] = []
        self._errands: list[Errand | Command] = []
        self._result: list[str] = []
        self.objected = False

    def lay_out(self) -> None:
        raise NotImplementedError

    def open(self) -> None:
        self._work_out()
        super().open()

    def choice(self, label: str, *options: str, key: str = "") -> str:
        """A row whose key goes round the options. Returns the one that stands."""
        now = self.chosen.get(label) if self.chosen.get(label) in options else options[0]
        assert now
        following = options[(options.index(now) + 1) % len(options)]
        self.row(label, now, partial(self.choose, label, following), key)
        return now

    def row(self, label: str, shown: str, ask: Callable[[], object], key: str = "") -> None:
        """One that asks in its own way, and then calls `choose`."""
        self._rows.append(Item(label, ask, key, shown))

    def one_of(self, label: str, options: Iterable[str], usual: str, key: str = "") -> str:
        """A row that opens a menu. Returns the option that was picked, if any. A dict spells each one out."""
        menu = MenuMode(label, [Item(option, partial(self.choose, label, option)) for option in options])
        now = self.chosen.get(label, usual)
        self.row(label, options[now] if isinstance(options, dict) else now, partial(self.desk.modes.open, menu), key)
        return self.chosen.get(label, "")

    def entry(
        self,
        label: str,
        question: str,
        read: Callable[[str], object],
        usual: str,
        key: str = "",
        buttons: Sequence[Hint] = (),
        *,
        words: bool = False,
        shown: Callable[[str], str] = str,
    ) -> str:
        """A row that is typed, and that `read` may refuse. Returns that, or nothing while it is as `usual`."""

        def accepts(text: str) -> bool:
            try:
                if text:
                    read(text)
            except Refusal as refusal:
                self.desk.say(refusal.reason, "bad")
                return False
            return True

        keep = partial(self.choose, label)
        ask = partial(ask_until, self.desk, question, accepts, keep, words=words, optional=True, buttons=buttons)
        typed = self.chosen.get(label, "")
        self.row(label, shown(typed) if typed else usual, ask, key)
        return typed

    def sum(self, label: str, question: str, usual: str, key: str) -> str:
        """The same, for money, which is shown with its coins."""
        return self.entry(label, question, read_money, usual, key, shown=lambda typed: money(read_money(typed)))

    def do(self, verb: str, /, *, overruled: bool = False, by: Actor | None = None, **values: object) -> None:
        self._errands.append(Errand(verb, values, overruled, by))

    def bring_home(self, people: Iterable[Person]) -> None:
        for person in people:
            self.do("board", who=person, other=self.campaign.ships[person.ship], overruled=True)

    def give(self, command: Command) -> None:
        self._errands.append(command)

    def choose(self, label: str, value: str) -> None:
        self.chosen[label] = value
        self._work_out()

    def preview(self, plan: Plan) -> list[str]:
        told, total = account_of(self.desk, plan), _the_total(self.desk, plan)
        return [*total, *told] if self.ITEMISED else [in_sentences(told), *total]

    def _work_out(self) -> None:
        desk = self.desk
        self._rows, self._errands, self.objected = [], [], False
        self.lay_out()
        try:
            self._result = self.preview(plan_page(desk.game, self._errands))
        except Refusal as refusal:
            self.objected = isinstance(refusal, AgainstRules)
            self._result = [f"It cannot be done; {desk.name_of('hide')} shows why." if desk.hidden else refusal.reason]

    def fields(self) -> list[Item]:
        anyway = [Item("do it anyway", partial(self._take, overruled=True), "!")] if self.objected else []
        return [*self._rows, *anyway, Item(self.doing, self._take, "enter")]

    def result(self) -> list[str]:
        return self._result

    def take_unseen(self) -> bool:
        """Without being opened, unless the rules object. Returns whether it was understood."""
        self._work_out()
        if self.objected:
            self.desk.modes.open(self)
        return self.objected or self._take()

    def _take(self, *, overruled: bool = False) -> bool:
        desk = self.desk
        try:
            plan = plan_page(desk.game, self._errands, overruled=overruled)
        except Refusal as refusal:
            desk.refuse(refusal)
            return False
        if not plan.records or commit(desk, plan):
            self.close()
        return True
