"""Beginning any command. One with many options is a form to a finger, and a command line to a keyboard."""

from functools import partial

from engine.commands.draft import Draft, Resolved
from engine.commands.registry import Param, verb_named
from engine.errors import Refusal
from engine.model.crew import Person
from saltmarsh_tui.desk.commands.command_line import CommandLineMode
from saltmarsh_tui.desk.commands.guide import ask_who, ask_word, guide
from saltmarsh_tui.desk.commands.playing import begin, do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.shown.taps import Item


def _takes_many(param: Param) -> bool:
    return param.form in ("repeat", "pairs") or param.type.several


class CommandForm:
    """It asks for what the command needs, and then lists all that it can take."""

    def __init__(self, desk: Desk, verb: str) -> None:
        self.desk, self.verb = desk, verb_named(desk.campaign, verb)
        self.params = [param for param in self.verb.params if param.form != "unseen"]
        self.words: dict[str, list[str]] = {}  # by parameter
        self.by: Person | None = None

    def _value(self, param: Param, words: list[str]) -> object:
        if param.form == "flag":
            return True
        if not param.key:
            return words if param.form == "repeat" else ",".join(words)
        context, pairs = self.draft.context, (word.rpartition("=") for word in words)
        return [
            Resolved([param.key.read(key.replace('"', ""), context), param.type.read(value, context)], f"{key}={value}")
            for key, _, value in pairs
        ]

    @property
    def values(self) -> dict[str, object]:
        return {name: self._value(self.verb.param(name), words) for name, words in self.words.items() if words}

    def _keep(self, param: Param, word: str) -> None:
        """A word that was there already is taken out again. One that is refused leaves the form as it was."""
        had = self.words.get(param.name, [])
        others = [each for each in had if each != word]
        self.words[param.name] = others if word in had else [*(others if _takes_many(param) else ()), word]
        try:
            self.draft.giving(**self.values)
        except Refusal as refusal:
            self.words[param.name] = had
            self.desk.say(str(refusal), "bad")
        self.show()

    @property
    def draft(self) -> Draft:
        return begin(self.desk, self.desk.campaign, self.verb.name, self.by)

    def _ask(self, param: Param) -> None:
        def ask_figure(key: str) -> None:
            keep = partial(self._keep, param)
            self.desk.modes.open(InputMode(f"{key}: ", lambda figure: keep(f"{key}={figure}"), keyboard=False))

        draft = self.draft.giving(**self.values)
        if param.form == "flag":
            self._keep(param, "yes")
        elif param.key:
            keys = [Item(key.replace('"', ""), partial(ask_figure, key)) for key in param.key.suggest(draft.context)]
            self.desk.modes.open(MenuMode(param.shown.strip("[]…").lower(), keys))
        else:
            ask_word(self.desk, draft, param, self.verb.name, partial(self._keep, param))

    def _done_by(self, person: Person) -> None:
        self.by = person
        self.show()

    def _play(self) -> None:
        beneath = self.desk.modes.top
        saved = do(self.desk, self.verb.name, self.by, **self.values)
        if not saved and not self.desk.current.objected_to and self.desk.modes.top is beneath:
            self.show()  # a refusal should not lose all that was filled in

    def _item(self, param: Param) -> Item:
        given = ", ".join(self.words.get(param.name, ())).replace('"', "")
        return Item(
            f"{param.name}: {given}" if given else param.name + (": no" if param.form == "flag" else "…"),
            partial(self._ask, param),
        )

    def show(self) -> None:
        if missing := next((each for each in self.params if each.required and not self.words.get(each.name)), None):
            self._ask(missing)
            return
        items = [*map(self._item, self.params)]
        if not self.verb.prepares and not self.verb.on_log:
            ask = partial(ask_who, self.desk, "Done by whom?", self._done_by)
            items.append(Item(f"by: {self.by.name}" if self.by else "by…", ask))
        items.append(Item(self.verb.name, self._play, "enter"))
        self.desk.modes.open(MenuMode(f"{self.verb.name}: {self.verb.summary}", items))


def open_command(desk: Desk, verb: str, *, in_full: bool = False) -> None:
    """`in_full` gives a keyboard the command line even for a command with few options."""
    params = verb_named(desk.campaign, verb).params
    optional = [param for param in params if not param.required and param.form != "unseen"]
    choices = [param for param in optional if param.shown != "[SHIP]"]
    if desk.pointing and (choices or any(map(_takes_many, params))):
        CommandForm(desk, verb).show()
    elif in_full or len(optional) > 1 or any(param.form != "word" for param in optional) or verb == "set":
        desk.modes.open(CommandLineMode(desk, f"{verb} "))
    else:
        guide(desk, verb, choose=1 if any(param.type.default for param in choices) else 0)
