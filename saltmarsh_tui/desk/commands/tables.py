"""Writing a TOML table without seeing TOML: a form made from the fields that the model declares.

It checks nothing itself. The file's own reader is given the whole table after each change, and its word is the result.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args, get_origin

from attrs import has

from engine.data.ability_toml import ABILITY_FIELDS
from engine.data.tables import Fields, TomlTable
from engine.errors import Refusal
from engine.model.ability import Ability, Needs, Outcome
from engine.model.fields import SWITCH, Declared, declared
from engine.words import capital
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.keymap import FIXED
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import ROLE_KEYS, digit_key, free_key
from saltmarsh_tui.desk.modes.menu import MORE, FormMode, MenuMode
from saltmarsh_tui.desk.shown.buttons import DICE
from saltmarsh_tui.desk.shown.taps import Item

# The fields that a table within another opens with.
USUAL = {
    Ability: ("attack", "damage", "damage_type", "reach", "range", "ability", "dc", "area", "recharge", "then"),
    Outcome: ("ability", "dc", "damage", "damage_type", "heal", "conditions", "time", "repeat", "if"),
    Needs: ("size", "type", "has", "hurt"),
}
LONGEST_SHOWN = 48  # characters of a row's value


def _filled_in(value: Any) -> Any:
    """A copy without whatever was opened and left empty."""
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := _filled_in(each)) not in ("", [], {})}
    if isinstance(value, list):
        return [kept for each in value if (kept := _filled_in(each)) != {}]
    return value


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{_label(key)} {_in_words(each)}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(_in_words, value))
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _shown(value: object) -> str:
    text = _in_words(_filled_in(value))
    return text if len(text) <= LONGEST_SHOWN else f"{text[: LONGEST_SHOWN - 1]}…"


def _label(key: str) -> str:
    return {"dc": "DC", "ac": "AC", "hp": "HP", "ability": "save"}.get(key, key.replace("_", " "))


class Writing:
    """What the forms of one table share: `read` gives it in words or refuses it, and `keep` takes it."""

    def __init__(
        self, desk: Desk, table: TomlTable, read: Callable[[TomlTable], list[str]], keep: Callable[[TomlTable], object]
    ) -> None:
        self.desk, self.table, self._read, self._keep = desk, table, read, keep

    @property
    def filled(self) -> TomlTable:
        return dict(_filled_in(self.table))

    def result(self) -> list[str]:
        try:
            return self._read(self.filled)
        except Refusal as refusal:
            return [refusal.reason]

    def keep(self) -> bool:
        try:
            return bool(self._keep(self.filled))
        except Refusal as refusal:
            self.desk.say(refusal.reason, "bad")
            return False


class Part(FormMode):
    """A page of the table that is being written."""

    def __init__(self, writing: Writing, title: str) -> None:
        super().__init__(writing.desk, title)
        self.writing = writing

    def result(self) -> list[str]:
        return self.writing.result()


class TableForm(Part):
    def __init__(
        self,
        writing: Writing,
        title: str,
        table: TomlTable,
        fields: Fields,
        usual: Sequence[str] = (),
        remove: Callable[[], object] | None = None,
    ) -> None:
        """It opens with the `usual` fields and those that are filled in; with none named, all of them."""
        super().__init__(writing, title)
        self.table, self.remove = table, remove
        by_key = {field.key: field for field in fields.values()}
        self.declared = {key: by_key[key] for key in (*usual, *by_key)}
        self.usual = usual or list(by_key)
        self.keys: dict[str, str] = {}  # so that a field keeps its letter as others come and go
        for key in self.declared:
            self.keys[key] = free_key(key.replace("_", " "), {*FIXED, *self.keys.values()})

    def fields(self) -> list[Item]:
        filled = _filled_in(self.table)
        items = {key: self._item(field) for key, field in self.declared.items()}
        rows = [items.pop(key) for key in self.declared if key in self.usual or key in filled]
        if items:
            rest = [item._replace(detail=self._about(self.declared[key])) for key, item in items.items()]
            rows.append(Item("the rest…", partial(self.desk.modes.open, MenuMode(self.title, rest, listed=True)), MORE))
        if self.remove:
            rows.append(Item("take it out", self._take_out, "-"))
        return [*rows, Item("keep it", self._keep, "enter") if self.table is self.writing.table else self.done()]

    def _keep(self) -> None:
        if self.writing.keep():
            self.close()

    def _take_out(self) -> None:
        assert self.remove
        self.remove()
        self.close()

    def _about(self, field: Declared) -> str:
        return field.setting.about if field.setting and field.setting.about not in ("number", "answer") else ""

    def _item(self, field: Declared) -> Item:
        value = _shown(self.table.get(field.key, "")) or ("needed" if field.required else "–")
        return Item(_label(field.key), partial(self.edit, field.key), self.keys[field.key], value)

    def edit(self, key: str) -> None:
        field, table, title = self.declared[key], self.table, f"{self.title}: {_label(key)}"
        shape, options = get_origin(field.annotation), field.setting.options if field.setting else ()
        if inner := next(filter(has, get_args(field.annotation)), None):
            if shape in (list, dict):
                RowsForm(self.writing, title, table.setdefault(key, [] if shape is list else {}), inner).open()
            else:
                _form_for(self.writing, title, table.setdefault(key, {}), inner).open()
        elif shape is dict:
            values = table.setdefault(key, {})
            names = field.keys or dict.fromkeys([*table.get("abilities", ()), *values])  # a multiattack's
            TableForm(self.writing, title, values, {name: Declared(field.setting, name) for name in names}).open()
        elif options and set(options) <= set(SWITCH):
            table[key] = {"": True, True: False, False: ""}[table.get(key, "")]
        elif options and shape in (list, tuple):
            SeveralForm(self.writing, title, table.setdefault(key, []), options).open()
        elif options:
            items = [Item(option, partial(table.__setitem__, key, option)) for option in options]
            self.desk.modes.open(MenuMode(title, [*items, Item("leave it out", partial(table.pop, key, ""), "-")]))
        else:
            self._ask(field, several=shape in (list, tuple))

    def _ask(self, field: Declared, *, several: bool) -> None:
        def typed(text: str) -> None:
            self.table[field.key] = [each.strip() for each in text.split(",") if each.strip()] if several else text

        about, now = self._about(field), _shown(self.table.get(field.key, ""))
        notes = [capital(about), "Put commas between them" * several, now and f"Now {now}; an empty line clears it"]
        note = ". ".join(filter(None, notes))
        number = int in (field.annotation, *get_args(field.annotation)) or field.annotation is None
        dice = "dice" in about or field.key == "temp_hp"
        pad = (number and "time" not in about) or dice
        label = f"{capital(_label(field.key))}: "
        typing = InputMode(label, typed, "", DICE if dice else (), not pad, optional=True, preview=lambda _: note)
        self.desk.modes.open(typing)


def _form_for(
    writing: Writing, title: str, table: TomlTable, kind: type, remove: Callable[[], object] | None = None
) -> TableForm:
    fields = ABILITY_FIELDS if kind is Ability else declared(kind)
    return TableForm(writing, title, table, fields, USUAL.get(kind, ()), remove)


class RowsForm(Part):
    """Tables of one kind: in a list, or each under its name."""

    def __init__(self, writing: Writing, title: str, rows: list[TomlTable] | dict[str, TomlTable], kind: type) -> None:
        super().__init__(writing, title)
        self.rows: Any = rows
        self.kind = kind

    def fields(self) -> list[Item]:
        places = self.rows if isinstance(self.rows, dict) else range(len(self.rows))
        rows = [
            Item(self._name(place), partial(self._edit, place), digit_key(number), _shown(self.rows[place]))
            for number, place in enumerate(places, 1)
        ]
        return [*rows, Item("add one", self._add, "+"), self.done()]

    def _name(self, place: int | str) -> str:
        return place if isinstance(place, str) else f"{self.kind.__name__.lower()} {place + 1}"

    def _edit(self, place: int | str) -> None:
        remove = partial(self.rows.pop, place)
        _form_for(self.writing, capital(self._name(place)), self.rows[place], self.kind, remove).open()

    def _add(self) -> None:
        def named(name: str) -> None:
            self.rows.setdefault(name, {})
            self._edit(name)

        if isinstance(self.rows, dict):
            self.desk.modes.open(InputMode("Its name: ", named))
        else:
            self.rows.append({})
            self._edit(len(self.rows) - 1)


class SeveralForm(Part):
    """Any of a few words. Each key puts one in, or takes it out."""

    def __init__(self, writing: Writing, title: str, chosen: list[str], options: Sequence[str]) -> None:
        super().__init__(writing, title)
        self.chosen, self.options, self.listed = chosen, options, False

    def fields(self) -> list[Item]:
        def switch(word: str) -> None:
            (self.chosen.remove if word in self.chosen else self.chosen.append)(word)

        words = dict.fromkeys([*self.options, *self.chosen])
        return [
            *(
                Item(f"{word}{' ✓' * (word in self.chosen)}", partial(switch, word), ROLE_KEYS.get(word, ""))
                for word in words
            ),
            self.done(),
        ]
