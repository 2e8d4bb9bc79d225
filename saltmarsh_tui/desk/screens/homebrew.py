"""Writing and changing the table's own rules and creatures, and saving them as files."""

from attrs import evolve

from engine.commands.registry import Command
from engine.data import bestiary
from engine.data.catalogue import write_own
from engine.data.creature_toml import FIELDS as CREATURE_FIELDS
from engine.data.creature_toml import creature_document, read_creature
from engine.data.tables import TomlTable, as_toml, require
from engine.folders import data_folder, file_stem
from engine.game import Plan
from engine.game.importing import not_undone
from engine.game.runs import Errand, plan_page
from engine.importers import summary
from engine.importers.rules_toml import FIELDS, READERS, check_weapons
from engine.importers.rules_writing import rule_table, rules_document
from engine.model.creature import Creature
from engine.model.crew import MOST_ATTACKS, checked_name
from engine.model.fields import Declared, bounded
from engine.model.own_rules import OwnRule, OwnRules, clash
from engine.model.plain import to_plain
from engine.rules.dm.own_rules import in_a_sentence
from engine.words import capital, listed, numbered, printable
from saltmarsh_tui.desk.commands.playing import commit
from saltmarsh_tui.desk.commands.tables import TableForm, Writing
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.screens.transfers import hand_over, transfer_path

# By its heading in a file: what it is called, its key, and the fields that its form opens with.
SORTS = {
    "shot": ("kind of shot", "s", ("name", "damage", "damage_type", "strikes", "attack", "range", "holes", "weapon")),
    "role_action": ("role action", "a", ("name", "role", "effect", "dice", "check", "dc", "once")),
    "spell": ("spell", "p", ("name", "level", "range", "attack", "ability", "half", "damage", "damage_type", "then")),
    "mishap": ("mishap", "m", ("name", "slows", "hull_loss", "hinders_pilot", "check", "dc", "summary")),
    "meal": ("meal", "e", ("name", "passes_by", "fails_by", "bonus", "temp_hp", "sickens")),
}
OF_A_CREATURE = ("name", "ac", "hp", "size", "challenge", "speeds", "scores", "abilities", "multiattack")
MULTIATTACK = Declared(bounded(1, MOST_ATTACKS), "multiattack", annotation=dict[str, int])


def _open(form: TableForm) -> None:
    form.open()
    if not form.table:
        form.edit("name")


def write_rule(desk: Desk, sort: str, table: TomlTable | None = None, old: OwnRule | None = None) -> None:
    def read(table: TomlTable) -> OwnRule:
        rule = READERS[sort](table)
        check_weapons([rule], desk.campaign)
        return evolve(rule, source=f"written {rule.id}")  # as if from a file of its own, which no import replaces

    def planned(rule: OwnRule) -> Plan:
        renamed = [Errand("rules remove", {"rule": old.id})] if old and old.id != rule.id else []
        taking = Command("own-rules", {"rules": to_plain(OwnRules.of([rule]))}, line=printable(f"write {rule.name}"))
        return plan_page(desk.game, [*renamed, taking])

    def in_words(table: TomlTable) -> list[str]:
        after = planned(rule := read(table)).leads_to
        ousted = [each.name for each in desk.campaign.own_rules.every if each != old and clash(each, rule)]
        sentence = in_a_sentence(after.campaign if after else desk.campaign, rule)
        return [sentence, *([f"It takes the place of {listed(ousted)}."] if ousted else [])]

    called, _, usual = SORTS[sort]
    writing = Writing(desk, table or {}, in_words, lambda table: commit(desk, planned(read(table))))
    _open(TableForm(writing, capital(called if old else f"a new {called}"), writing.table, FIELDS[sort], usual))


def change_rule(desk: Desk, rule: OwnRule) -> None:
    write_rule(desk, *rule_table(rule), old=rule)


def write_creature(desk: Desk, key: str = "") -> None:
    """A new one, or one of the bestiary's. A change to a built-in one is kept as a copy."""

    def read(table: TomlTable) -> Creature:
        require(table, "name")
        creature = read_creature(table, "")
        checked_name(creature.name)
        return creature

    def keep(table: TomlTable) -> bool:
        creature = read(table)
        kept = bestiary.change_creature(key, creature) if key else bestiary.keep_creature(creature)
        if desk.served:
            _download(desk, f"{kept}.toml", creature_document(creature), f"{creature.name} is in your bestiary. A copy")
        else:
            desk.say(f"{creature.name} is in your bestiary, as {kept}. {not_undone(desk.game)}", "good")
        return True

    table = creature_document(bestiary.creature(key)) if key else {}
    writing = Writing(desk, table, lambda table: summary.of_creature(read(table))[:1], keep)
    fields = CREATURE_FIELDS | {"multiattack": MULTIATTACK}
    _open(TableForm(writing, "Creature" if key else "A new creature", table, fields, OF_A_CREATURE))


def _download(desk: Desk, name: str, document: TomlTable, what: str) -> None:
    write_own(path := transfer_path(name), as_toml(document))
    hand_over(desk, path, what)


def save_rules(desk: Desk) -> None:
    """Never over another file, which the DM may have changed by hand."""
    document, stem = rules_document(desk.campaign.own_rules.every), f"{file_stem(desk.game.save.path.stem)}-rules"
    if desk.served:
        _download(desk, f"{stem}.toml", document, "The file of your rules")
        return
    paths = (data_folder() / f"{name}.toml" for name in numbered(stem, f"{stem}-"))
    write_own(path := next(each for each in paths if not each.exists()), as_toml(document))
    desk.say(f"Your rules are saved as {printable(str(path))}, which any campaign can import.", "good")
