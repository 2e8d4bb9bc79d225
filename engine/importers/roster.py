"""People from the rows of a spreadsheet."""

import re

from engine.errors import NotUnderstood
from engine.importers import summary
from engine.importers.proficiencies import proficiencies_in
from engine.importers.result import Imported, ImportedPerson
from engine.importers.worksheet import SheetRow, Worksheet
from engine.model.campaign import MOST_PEOPLE
from engine.model.crew import (
    ABILITIES,
    LEAST_MODIFIER,
    LONGEST_NAME,
    MOST_MODIFIER,
    ROLES,
    ROLLS,
    SCORES,
    Sheet,
    modifier_of,
    proficiency_at,
)
from engine.model.fields import settings
from engine.words import listed, whole

TOO_MANY = f"It has more than {MOST_PEOPLE} people, which is the limit."
YES = ("yes", "y", "true", "t", "x", "1", "✓", "✔", "proficient", "prof")
NO = ("no", "n", "false", "f", "0")
FOES = ("enemy", "enemies", "foe", "hostile", "monster")
FRIENDS = ("npc", "ally", "allies", "friend", "friendly", "party", "crew")
PLAYERS = ("pc", "player", "player character")
SHIFTS = {"day": "day", "days": "day", "d": "day", "night": "night", "nights": "night", "n": "night"}
STATES = {"darkvision": ["darkvision"], "proficiency": ["proficiency"], "level": ["proficiency"], "pc": ["pc"]}
BOTH = ("both", "double", "all")
ROLE_NAMES = {role.replace("-", ""): role for role in ROLES} | {
    "capt": "captain",
    "skipper": "captain",
    "mate": "first-mate",
    "1stmate": "first-mate",
    "firstofficer": "first-mate",
    "boatswain": "bosun",
    "bosn": "bosun",
    "navigator": "quartermaster",
    "qm": "quartermaster",
    "doctor": "surgeon",
    "medic": "surgeon",
    "chef": "cook",
    "helm": "pilot",
    "helmsman": "pilot",
    "kryst": "kryst-tender",
    "shantyman": "bard",
}
# A whole number as a cell may hold it: `+5`, `12.0`, `16 (+3)`.
FIGURE = re.compile(r"([+-]?) ?(\d{1,3}(?:[, ]\d{3})+|\d{1,12})(?:[.,]0{1,2})?(?: ?\(.*\)| ?hp)?")


def read(worksheet: Worksheet) -> Imported:
    return RosterReader(worksheet).read()


class RosterReader:
    def __init__(self, worksheet: Worksheet) -> None:
        self.result = Imported()
        self.worksheet, self.columns, self.headings = worksheet, worksheet.columns, worksheet.headings
        self.crew: dict[str, ImportedPerson] = {}
        self.holders: dict[tuple[str, str, bool], str] = {}  # by role, shift and side

    def read(self) -> Imported:
        heading = self.worksheet.heading("name")
        names = {self.worksheet.peek(row, "name").casefold() for row in self.worksheet.rows} - {""}
        if heading.casefold() in PLAYERS and names and names <= {*YES, *NO, "pc", "npc"}:
            raise NotUnderstood(f"“{heading}” holds yes and no, and no column holds names. Add one headed “Name”.")
        self._refuse_a_second_table()
        self._settle_abilities()
        self._settle_initiative()
        for row in self.worksheet.rows:
            self._read_row(row)
        result = self.result
        result.people = list(self.crew.values())
        if not result.people:
            reasons = [*result.unused, *self.worksheet.unread()][:3] if self.worksheet.rows else []
            raise NotUnderstood(" ".join(["There are headings, but nobody under them.", *reasons]))
        used = sorted(place for meaning, place in self.columns.items() if meaning != "initiative?")
        result.read.append(
            f"{'Rows' if self.worksheet.sideways else 'Columns'}: {listed(self.headings[place] for place in used)}."
        )
        result.read += map(summary.of_person, result.people)
        if self.worksheet.sideways:
            result.derived.append("The headings run down the side, so each column is taken for a person.")
        if not self.columns.keys() & {"pc", "side"}:
            result.derived.append("No “PC” column says who the players are, so it marks nobody as a player character.")
        if "level" in self.columns and "proficiency" not in self.columns:
            result.derived.append("Proficiency bonuses are worked out from levels.")
        return result

    def _refuse_a_second_table(self) -> None:
        """Its columns may mean something else, and the title above it would be taken for a person."""
        for row in self.worksheet.rows:
            if self.worksheet.peek(row, "name").casefold() in ("name", self.worksheet.heading("name").casefold()):
                raise NotUnderstood(
                    f"{row.place} begins a second table, with headings of its own. Import each by itself."
                )

    def _figures(self, meaning: str) -> list[str]:
        return [figure for row in self.worksheet.rows if (figure := _figure(self.worksheet.peek(row, meaning)))]

    def _settle_abilities(self) -> None:
        """`Dex` may head scores or modifiers. The figures tell which, and the other abilities settle a close call."""
        unsure = {ability: self._figures(f"{ability}?") for ability in ABILITIES if f"{ability}?" in self.columns}
        scored = any(int(each) > 10 or (int(each) > 7 and each[0] != "+") for some in unsure.values() for each in some)
        taken: dict[str, list[str]] = {"score": [], "mod": []}
        for ability, figures in unsure.items():
            place = self.columns.pop(f"{ability}?")
            small = [each for each in figures if int(each) < 0 or (each[0] == "+" and int(each) <= 10)]
            large = [each for each in figures if int(each) > 10]
            if small and any(each[0] != "+" or int(min(small, key=int)) < 0 for each in large):
                raise NotUnderstood(
                    f"“{self.headings[place]}” holds both a score ({large[0]}) and a modifier ({min(small, key=int)}). "
                    f"Put them under “{ability.title()} score” and “{ability.title()} mod”."
                )
            # A spreadsheet drops the sign from +2, so a column that never passes 5 holds modifiers.
            meaning = "score" if large or (scored and not small and any(int(each) > 5 for each in figures)) else "mod"
            if self.columns.setdefault(f"{ability} {meaning}", place) == place and figures:
                taken[meaning].append(self.headings[place])
        for meaning, noun in (("score", "ability scores"), ("mod", "modifiers")):
            if taken[meaning]:
                self.result.derived.append(f"{listed(taken[meaning])}: read as {noun}, going by the figures.")

    def _settle_initiative(self) -> None:
        if figures := self._figures("initiative?"):
            if any(int(each) > 10 and each[0] != "+" for each in figures):
                self.result.unused.append("Initiative looks like rolls. For bonuses, head it “Initiative bonus”.")
                for row in self.worksheet.rows:
                    self.worksheet.take(row, "initiative?")
            else:
                self.columns.setdefault("roll initiative", self.columns.pop("initiative?"))
                self.result.derived.append("Initiative: read as bonuses, not rolls, going by the figures.")

    def _name(self, row: SheetRow) -> str:
        written = self.worksheet.take(row, "name")
        if re.fullmatch(r"\W*|#.*|(grand |sub)?totals?:?|sum|average", written.casefold()):
            raise NotUnderstood("It names nobody.")
        if not any(map(str.isalpha, written)):
            raise NotUnderstood(f"“{written[:40]}” cannot be a name: give it a letter.")
        return self.result.name(written)

    def _read_row(self, row: SheetRow) -> None:
        try:
            person = ImportedPerson(Sheet(name=self._name(row)))
        except NotUnderstood as error:
            self.result.unused.append(f"{row.place} is left out. {error}")
            self.worksheet.take_row(row)
            return
        if any(row.cells[len(self.headings) :]):
            self.result.unused.append(f"{row.place} has more cells than there are headings: check its figures.")
        # A level comes last, to be checked against the proficiency bonus.
        for meaning in sorted(self.columns, key="level".__eq__):
            try:
                if (cell := self.worksheet.peek(row, meaning)) and self._fill(person, row, meaning, cell.casefold()):
                    self.worksheet.take(row, meaning)
                    person.stated += STATES.get(meaning, [])
            except NotUnderstood as error:
                self.worksheet.take(row, meaning)
                self.result.unused.append(f"{row.place}, {self.worksheet.heading(meaning)}: {error}")
        self._round_off(person.sheet)
        posts = self._posts(row)
        earlier = self.crew.get(person.sheet.name.casefold())
        if earlier and posts and person.sheet in (earlier.sheet, Sheet(name=person.sheet.name)):
            person = earlier  # one person, with a row for each role
        else:
            self._add(person)
        for role, shift in posts:
            self._post(person, role, shift)

    def _add(self, person: ImportedPerson) -> None:
        if len(self.crew) == MOST_PEOPLE:
            raise NotUnderstood(TOO_MANY)
        sheet = person.sheet
        name, number = sheet.name, 1
        while sheet.name.casefold() in self.crew:
            number += 1
            sheet.name = f"{name[: LONGEST_NAME - 4]} {number}"
        if number > 1:
            self.result.derived.append(f"More than one person is called {name}, so the later ones are numbered.")
        self.crew[sheet.name.casefold()] = person

    def _fill(self, person: ImportedPerson, row: SheetRow, meaning: str, cell: str) -> bool:
        """Whether the cell has been used. What is wrong with it, or left over, is raised."""
        sheet = person.sheet
        match meaning.split():
            case ["hp" | "max"] if "/" in cell:
                left, most = (_whole(each, 0, 100_000) for each in cell.split("/", 1))
                _set(sheet, "hp", left)
                _set(sheet, "max", most)
            case ["hp" | "max" | "temp_hp" | "ac" | "proficiency" | "passive" | "exhaustion" as field]:
                _set(sheet, field, settings(Sheet)[field].read(_figure(cell) or cell[:40]))
            case ["level"]:
                bonus = proficiency_at(_whole(cell, 0, 30))
                if _figure(self.worksheet.peek(row, "proficiency")) and bonus != sheet.proficiency:
                    raise NotUnderstood(
                        f"It disagrees with the proficiency bonus of {sheet.proficiency:+}, which is followed."
                    )
                sheet.proficiency = bonus
            case ["darkvision"]:
                sheet.darkvision = _yes(re.sub(r"^[1-9]\d*.*", "yes", re.sub(r"^0 ?ft.*", "no", cell)))
            case ["pc"]:
                sheet.pc |= cell not in (*NO, "npc", "dm", "gm")
                if sheet.pc and cell not in (*YES, *PLAYERS):
                    self.result.derived.append(
                        f"A word under “{self.worksheet.heading(meaning)}” is taken for a player's name."
                    )
            case ["enemy"]:
                person.enemy |= cell in FOES or (cell not in FRIENDS and _yes(cell))
            case ["side"] if cell in (*PLAYERS, *FOES, *FRIENDS):
                sheet.pc |= cell in PLAYERS
                person.enemy |= cell in FOES
            case ["proficient" | "tools" | "expertise"]:
                _list_of_skills(sheet, cell, least=2 if meaning == "expertise" else 0)
                return True
            case [ability, "score"]:
                sheet.scores[ability] = _whole(cell, SCORES[0], SCORES[-1])
            case [name, "mod"] | ["roll", name]:
                sheet.modifiers[name] = _whole(cell, LEAST_MODIFIER, MOST_MODIFIER)
            case ["skill", name] if _figure(cell):
                _skill_modifier(sheet, name, _whole(cell, LEAST_MODIFIER, MOST_MODIFIER))
            case ["skill", name]:
                if (expert := cell.startswith("expert")) or _yes(cell):
                    sheet.proficient[name] = 2 if expert else sheet.proficient.get(name, 1)
            case _:
                return False
        aside = re.search(r"\((.*)\)", cell)
        if aside and not (meaning[:3] in ABILITIES and _score_and_modifier(cell, aside[1])):
            raise NotUnderstood(f"“{aside[1][:60]}” is left for you to apply.")
        return True

    def _round_off(self, sheet: Sheet) -> None:
        for ability, score in sheet.scores.items():
            if sheet.ability(ability) != modifier_of(score):
                self.result.unused.append(
                    f"{sheet.name}: {ABILITIES[ability]} {score} disagrees with the modifier of "
                    f"{sheet.ability(ability):+}, which is followed."
                )
        # One figure for hit points is both the current and the maximum.
        sheet.max = sheet.hp if sheet.max is None else sheet.max
        if sheet.hp is not None and sheet.max is not None and sheet.hp > sheet.max:
            self.result.unused.append(f"{sheet.name}: {sheet.hp} hit points are more than the maximum of {sheet.max}.")
            sheet.hp = None
        sheet.hp = sheet.max if sheet.hp is None else sheet.hp

    def _posts(self, row: SheetRow) -> list[tuple[str, str]]:
        written = self.worksheet.peek(row, "shift")
        usual = _shift(written)
        if written and not usual:
            self.result.unused.append(f"{row.place}: the shift “{written[:40]}” is not day, night or both.")
        says_more = set(re.findall(r"\w+", written.casefold())) - {*SHIFTS, *BOTH, "and", "shift", "shifts", "watch"}
        if not usual or (self.worksheet.peek(row, "role") and not says_more):
            self.worksheet.take(row, "shift")
        posts = []
        for meaning, shift in (("role", usual), ("day role", "day"), ("night role", "night")):
            cell = re.sub(r"(?i)day ?(and|&|/|\+) ?night", "both", self.worksheet.take(row, meaning))
            for piece in filter(None, map(str.strip, re.split(r"[,;/&+|]| and ", cell))):
                words = re.findall(r"[^\W_]+", re.sub("['’]", "", piece.casefold()))
                named = "".join(word for word in words if word not in (*SHIFTS, *BOTH, "ships", "shift", "the"))
                if named not in ROLE_NAMES:
                    self.result.unused.append(f"{row.place}: “{piece[:40]}” is not one of the ten roles.")
                    continue
                if not (_shift(piece) or shift):
                    self.result.derived.append("A role with no shift is taken to be by day.")
                posts.append((ROLE_NAMES[named], _shift(piece) or shift or "day"))
        return posts

    def _post(self, person: ImportedPerson, role: str, shift: str) -> None:
        """A role has one holder on each shift, and the first to be listed keeps it."""
        name = person.sheet.name
        for each in ("day", "night") if shift == "both" else (shift,):
            if (holder := self.holders.setdefault((role, each, person.enemy), name)) != name:
                self.result.unused.append(f"{name} as {role} by {each}: {holder} already holds that post.")
        held = [each for each in ("day", "night") if self.holders.get((role, each, person.enemy)) == name]
        person.posts = [post for post in person.posts if post[0] != role]
        if held:
            person.posts.append((role, "both" if len(held) == 2 else held[0]))


def _set(sheet: Sheet, field: str, value: int) -> None:
    if field in ("hp", "max") and (earlier := getattr(sheet, field)) not in (None, value):
        raise NotUnderstood(f"{value} disagrees with the {earlier} in an earlier column, which is followed.")
    setattr(sheet, field, value)


def _list_of_skills(sheet: Sheet, cell: str, least: int) -> None:
    found, rest = proficiencies_in(cell)
    for name, times, modifier in found:
        sheet.proficient[name] = max(times, least, sheet.proficient.get(name, 0))
        if modifier is not None:
            _skill_modifier(sheet, name, _whole(str(modifier), LEAST_MODIFIER, MOST_MODIFIER))
    if rest:
        raise NotUnderstood(f"{listed(f'“{each[:40]}”' for each in rest)}.")


def _skill_modifier(sheet: Sheet, name: str, modifier: int) -> None:
    """Where two skills serve for one roll, the better counts."""
    way = "vehicles" if name.endswith("vehicles") else name
    roll = next(each for each, known in ROLLS.items() if way in known.proficiencies)
    sheet.modifiers[roll] = max(modifier, sheet.modifiers.get(roll, modifier))


def _score_and_modifier(*cells: str) -> bool:
    """Whether the two say the same, as in `16 (+3)`."""
    figures = sorted(int(figure) for figure in map(_figure, cells) if figure)
    return len(figures) == 2 and modifier_of(figures[1]) == figures[0]


def _figure(cell: str) -> str:
    """The cell's number with its sign, or nothing."""
    found = FIGURE.fullmatch(re.sub("[−–]", "-", cell.casefold().strip().lstrip("'")))
    return found[1] + re.sub("[, ]", "", found[2]) if found else ""


def _whole(cell: str, low: int, high: int) -> int:
    return whole(_figure(cell) or cell[:40], low, high, "It")


def _yes(cell: str) -> bool:
    if cell not in (*YES, *NO):
        raise NotUnderstood(f"“{cell[:40]}” is neither yes nor no.")
    return cell in YES


def _shift(cell: str) -> str:
    words = re.findall(r"\w+", cell.casefold())
    shifts = {SHIFTS[word] for word in words if word in SHIFTS}
    return "both" if len(shifts) == 2 or set(words) & set(BOTH) else "".join(shifts)
