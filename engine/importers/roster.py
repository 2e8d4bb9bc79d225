"""People from the rows of a spreadsheet."""

import re

from engine.errors import NotUnderstood
from engine.importers import summary
from engine.importers.headings import SheetRow, find_headings
from engine.importers.people import proficiency_at, proficiency_named
from engine.importers.result import Imported, ImportedPerson
from engine.model.campaign import MOST_PEOPLE
from engine.model.crew import ABILITIES, LEAST_MODIFIER, LONGEST_NAME, MOST_MODIFIER, ROLES, ROLLS, SCORES, Sheet
from engine.model.fields import settings
from engine.words import listed, whole

TOO_MANY = f"It has more than {MOST_PEOPLE} people, which is the limit."
BLANK = ("", "-", "–", "—", "n/a", "na", "none", "null", "nan", "?", "#n/a")
YES = ("yes", "y", "true", "t", "x", "1", "✓", "✔", "proficient", "prof")
NO = ("no", "n", "false", "f", "0")
FOES = ("enemy", "enemies", "foe", "hostile", "monster")
SHIFTS = {"day": "day", "days": "day", "d": "day", "night": "night", "nights": "night", "n": "night"}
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
FIGURE = re.compile(r"([+-]?) ?(\d{1,3}(?:,\d{3})+|\d{1,12})(?:[.,]0{1,2})?(?: ?\(.*\)| ?hp)?")


def read(lines: list[SheetRow]) -> Imported:
    return RosterReader(lines).read()


class RosterReader:
    def __init__(self, lines: list[SheetRow]) -> None:
        self.result = Imported()
        place, self.columns = find_headings(lines)
        self.headings = lines[place].cells
        self.lines = [line for line in lines[place + 1 :] if line.cells != self.headings]
        self.crew: dict[str, ImportedPerson] = {}
        self.holders: dict[tuple[str, str, bool], str] = {}  # by role, shift and side

    def read(self) -> Imported:
        self._settle_abilities()
        self._settle_initiative()
        for line in self.lines:
            self._read_row(line)
        result = self.result
        result.people = list(self.crew.values())
        if not result.people:
            raise NotUnderstood("There are headings, but nobody under them.")
        used = sorted(place for meaning, place in self.columns.items() if meaning != "initiative?")
        result.read.append(f"Columns: {listed(self.headings[place] for place in used)}.")
        result.read += map(summary.of_person, result.people)
        spare = [each[:40] for place, each in enumerate(self.headings) if each and place not in self.columns.values()]
        if len(spare) > 12:
            spare[12:] = [f"{len(spare) - 12} more"]
        if spare:
            result.unused.insert(0, f"Columns: {listed(spare)}.")
        if not self.columns.keys() & {"pc", "side"}:
            result.derived.append("No “PC” column says who the players are, so nobody is marked as a player character.")
        if "level" in self.columns and "proficiency" not in self.columns:
            result.derived.append("Proficiency bonuses are worked out from levels.")
        return result

    def _cell(self, line: SheetRow, meaning: str) -> str:
        place = self.columns.get(meaning, len(line.cells))
        cell = line.cells[place] if place < len(line.cells) else ""
        return "" if cell.casefold() in BLANK else cell

    def _figures(self, meaning: str) -> list[str]:
        return [figure for line in self.lines if (figure := _figure(self._cell(line, meaning)))]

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
            else:
                self.columns.setdefault("roll initiative", self.columns.pop("initiative?"))
                self.result.derived.append("Initiative: read as bonuses, not rolls, going by the figures.")

    def _read_row(self, line: SheetRow) -> None:
        written = self._cell(line, "name")
        if re.fullmatch(r"\W*|#.*|(grand |sub)?totals?:?|sum|average", written.casefold()):
            self.result.unused.append(f"Row {line.number} names nobody.")
            return
        if any(line.cells[len(self.headings) :]):
            self.result.unused.append(f"Row {line.number} has more cells than there are headings: check its figures.")
        person = ImportedPerson(Sheet(name=self.result.name(written)))
        for meaning in self.columns:
            if meaning != "name" and (cell := self._cell(line, meaning)):
                try:
                    self._fill(person, meaning, cell.casefold())
                except NotUnderstood as error:
                    self.result.unused.append(f"Row {line.number}, {self.headings[self.columns[meaning]]}: {error}")
        self._round_off(person.sheet)
        posts = self._posts(line)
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

    def _fill(self, person: ImportedPerson, meaning: str, cell: str) -> None:
        sheet = person.sheet
        match meaning.split():
            case ["hp" | "max"] if "/" in cell:
                sheet.hp, sheet.max = (_whole(each, 0, 100_000) for each in cell.split("/", 1))
            case ["hp" | "max" | "ac" | "proficiency" | "passive" | "exhaustion" as field]:
                setattr(sheet, field, settings(Sheet)[field].read(_figure(cell) or cell[:40]))
            case ["level"] if "proficiency" not in self.columns:
                sheet.proficiency = proficiency_at(_whole(cell, 0, 30))
            case ["darkvision"]:
                sheet.darkvision = _yes(re.sub(r"^[1-9]\d*.*", "yes", cell))
            case ["pc"]:  # a yes, or the name of whoever plays them
                sheet.pc = cell not in (*NO, "npc", "dm", "gm")
            case ["enemy"]:
                person.enemy = cell in FOES or _yes(cell)
            case ["side"]:
                sheet.pc |= cell in ("pc", "player", "player character")
                person.enemy |= cell in FOES
            case ["proficient" | "tools" | "expertise"]:
                for name in filter(None, map(proficiency_named, re.split(r"[,;/]| and ", cell))):
                    sheet.proficient[name] = 2 if meaning == "expertise" else sheet.proficient.get(name, 1)
            case [ability, "score"]:
                sheet.scores[ability] = _whole(cell, SCORES[0], SCORES[-1])
            case [name, "mod"] | ["roll", name]:
                sheet.modifiers[name] = _whole(cell, LEAST_MODIFIER, MOST_MODIFIER)
            case ["skill", name]:
                self._skill(sheet, name, cell)

    def _skill(self, sheet: Sheet, name: str, cell: str) -> None:
        """A column for one skill holds its modifier, or a mark of proficiency."""
        if _figure(cell):
            way = "vehicles" if name.endswith("vehicles") else name
            roll = next(each for each, known in ROLLS.items() if way in known.proficiencies)
            modifier = _whole(cell, LEAST_MODIFIER, MOST_MODIFIER)
            sheet.modifiers[roll] = max(modifier, sheet.modifiers.get(roll, modifier))
        elif cell.startswith("expert") or _yes(cell):
            sheet.proficient[name] = 2 if cell.startswith("expert") else 1

    def _round_off(self, sheet: Sheet) -> None:
        """One figure for hit points is both the current and the maximum."""
        sheet.max = sheet.hp if sheet.max is None else sheet.max
        if sheet.hp is not None and sheet.max is not None and sheet.hp > sheet.max:
            self.result.unused.append(f"{sheet.name}'s {sheet.hp} hit points are more than the maximum of {sheet.max}.")
            sheet.hp = None
        sheet.hp = sheet.max if sheet.hp is None else sheet.hp

    def _posts(self, line: SheetRow) -> list[tuple[str, str]]:
        written = self._cell(line, "shift")
        usual = _shift(written)
        if written and not usual:
            self.result.unused.append(f"Row {line.number}: the shift “{written[:40]}” is not day, night or both.")
        posts = []
        for meaning, shift in (("role", usual), ("day role", "day"), ("night role", "night")):
            cell = re.sub(r"(?i)day ?(and|&|/|\+) ?night", "both", self._cell(line, meaning))
            for piece in filter(None, map(str.strip, re.split(r"[,;/&+]| and ", cell)[:20])):
                words = re.findall(r"[^\W_]+", re.sub("['’]", "", piece.casefold()))
                named = "".join(word for word in words if word not in (*SHIFTS, *BOTH, "ships", "shift", "the"))
                if named not in ROLE_NAMES:
                    self.result.unused.append(f"Row {line.number}: “{piece[:40]}” is not one of the ten roles.")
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


def _figure(cell: str) -> str:
    """The cell's number with its sign, or nothing."""
    found = FIGURE.fullmatch(re.sub("[−–]", "-", cell.casefold().strip().lstrip("'")))
    return found[1] + found[2].replace(",", "") if found else ""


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
