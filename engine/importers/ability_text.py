"""One entry of a stat block as an ability's table. Each sentence is played whole, or else kept in the note."""

import re
from copy import deepcopy

from engine.importers import ability_phrases as phrases
from engine.importers.ability_clauses import JOINT, Clause, Sentence, Unclear, clauses_of, only, terms_of
from engine.importers.json_values import JsonObject
from engine.importers.stat_text import NUMBERS, StatText

# A save's figures and what comes of failing it are one sentence to us.
GOES_ON = r"Failure:|First Failure:|On a fail|If it fails|\w+ Saving Throw:|Response:"
SENTENCE_END = re.compile(rf"(?<=[.!?])\s+(?=[A-Z])(?!{GOES_ON})|\n")
GAME_WORD = rf"{phrases.TYPE}|{phrases.CONDITION}"
# Before a roll, words with none of these only describe it.
A_RULE = (
    rf"\d|\b(?:{'|'.join(list(NUMBERS)[1:])}|{phrases.CONDITION}|if|can't|cannot|not|isn't|only|except|other than|must"
    r"|when|until|after|trigger|touch\w*|hits"
    r"|\w*advantage|damage|speed|space|moves?|teleports?|casts?|hear|aware|willing|non-\w+|that (?:is|are|has|have|can)"
    rf"|(?:each|any|all) (?:\w+ )?(?:{phrases.KINDS}))\b"
)
SEVERAL = r"\b(?:each|all|any|every|creatures|targets)\b"
# With these, an action's roll is not simply made when it is taken.
LATER = (
    r"\b(?:if(?! the target (?:can see|is a creature,))|unless|whenever|first time|(?:starts?|ends?) (?:its|their|of)"
    r"|enters?|moves into|succeeds)\b"
)
ADDS_NOTHING = rf"(?:that )?(?:{phrases.SELF}|they) can see|\bmust (?:make|succeed)"
NOT_AT_ONCE = r"(?:if|unless|when|while|but|for|per|at|each|until|against)\b"
LIMITS: phrases.Rows = {
    r"recharges? (?:on )?(?P<recharge>\d)(?: ?- ?6)?": {},
    r"(?P<per_day>\d\d?) ?(?:/|per) ?day(?: each)?": {},
    r"recharges? (?:after|on) an? (?:short or )?long rest|1/(?:short |long )?rest": {"per_day": "1"},
    r"(?P<per_round>\d)/round": {},
    r"(?:costs? )?(?P<costs>\d) actions?": {},
    r"bonus action": {"takes": "bonus"},
}
ONCE_A_ROUND = (
    rf"(?i)(?:failure or success: )?{phrases.SELF} can't take this action again until the start of \w+ next turn\."
)


def limits_in(name: str) -> tuple[JsonObject, str]:
    """What the brackets of `Breath (Recharge 5–6)` say, and whatever else is in them."""
    aside = StatText(["; ".join(re.findall(r"\(([^()]*)", name))])
    return _sought(aside, LIMITS), re.sub(r"^[\0\W]+|\0|[\0\W]+$", "", aside.left)


def _sought(text: StatText, rows: phrases.Rows) -> JsonObject:
    terms: JsonObject = {}
    for pattern, constants in rows.items():
        if found := text.take(pattern):
            terms |= only(each := terms_of(found, constants), each.keys() - {"feet", "shape", "edge"})
    return terms


class AbilityReader:
    """`takes` is `nothing` for a trait. The `known` figures are from a file's own fields, and win."""

    def __init__(self, text: StatText, takes: str, owner: str, known: JsonObject) -> None:
        self.written, self.known = text.written, known
        self.text = _anonymous(text.left, owner)  # letter for letter, so that a place in one is a place in the other
        self.table: JsonObject = {"takes": takes, "then": []}
        self.triggers = phrases.TRIGGERS if takes in ("nothing", "reaction") else {}
        self.noted: set[int] = set()  # the places in the text that go to the note
        self.rolled_at = 0  # where a save begins, if its outcomes go on with the same sentence

    def read(self) -> JsonObject:
        if again := re.search(ONCE_A_ROUND, self.text):
            self.table["per_round"] = 1
            self.text = self.text.replace(again[0], " " * len(again[0]))
        try:
            self._outcomes(self._roll())
        except Unclear:
            return self.unplayed()
        if self.known.get("then"):
            riders = [each for each in self.table["then"] if each.keys() - {"damage", "damage_type"}]
            self.known = self.known | {"then": self.known["then"] + riders}
        return self.table | self.known | {"note": self._note()}

    def _note(self) -> str:
        kept = "".join(letter if place in self.noted else "\0" for place, letter in enumerate(self.written))
        pieces = (piece.strip(",; \n") for piece in re.sub(r"\0+", "\0", kept).split("\0"))
        return " ".join(f"…{piece}" if piece[0].islower() else piece for piece in pieces if piece)

    def unplayed(self) -> JsonObject:
        """All of it as a note, which shows when it matters."""
        table = only(self.table, ("takes", "per_round")) | self.known | {"note": self.written}
        return table | _sought(StatText(SENTENCE_END.split(self.text)[:1]), self.triggers)

    def _roll(self) -> int:
        """Reads the attack or the save, and whom it reaches. Returns where its outcomes begin."""
        searches = (re.search(pattern, self.text, re.I) for pattern in (phrases.TO_HIT, *phrases.SAVES))
        roll = min(filter(None, searches), key=re.Match.start, default=None)
        if not roll or (self.known.get("attack") is not None and "attack" not in roll.groupdict()):
            self.table |= only(self.known, ("attack", "ability"))
            return 0
        self.table |= terms_of(roll, {})
        end = roll.end()
        if "attack" in self.table:
            outcomes = re.compile(rf"\bhit:|(?<=[ ,]){phrases.DAMAGE}|$", re.I).search(self.text, end)
            end = outcomes.start() if outcomes else end
        elif "throw:" in roll[0].lower():
            end += len(re.split(r"(?i)(?:first )?failure:", self.text[end:])[0])
        else:
            self.rolled_at = roll.start()
        self._opening(end)
        return end

    def _opening(self, end: int) -> None:
        opening = StatText([self.text[:end]])
        self.table |= _sought(opening, self.triggers | phrases.REACHES | phrases.HALVED)
        opening.drop("|".join(re.sub(r"\?P<\w+>", "", each) for each in (phrases.TO_HIT, *phrases.SAVES, ADDS_NOTHING)))
        needs = _sought(opening, phrases.TARGETS)
        invoked = "attack" in self.table or self.table["takes"] == "reaction"
        later = re.search(LATER, opening.left, re.I) and not invoked
        if not self.known and (later or (self.table["takes"] == "nothing" and "when" not in self.table)):
            raise Unclear
        several = re.search(SEVERAL, opening.left, re.I) and "area" not in self.table | self.known
        if several or re.search(f"{A_RULE}|{LATER}", opening.left, re.I):
            rest = SENTENCE_END.split(self.text[end:])[0] if self.rolled_at else ""
            self.noted.update(range(end + len(rest)))
        if needs and not re.search(r"(?i)\b(?:or|not|isn't|if)\b", opening.left.rpartition("ft.")[2]):
            self.table["if"] = needs

    def _outcomes(self, start: int) -> None:
        rolled = bool(only(self.table, ("attack", "ability")))
        rows = phrases.OUTCOMES | phrases.NEEDS if rolled else phrases.DEEDS | self.triggers | phrases.REACHES
        rows |= {phrases.HURT: {}} if self.triggers else {}
        lost = ""  # the sentences that are not read, on which a later one may depend
        for number, (begin, end) in enumerate(_sentences(self.text, start)):
            sentence = self.text[begin:end].rstrip(". ")
            clauses = clauses_of(sentence, rows, rolled=rolled)
            whole = bool(clauses) and clauses[-1].end == len(sentence)
            if "…" in sentence and (number or "then" not in self.known):  # no field gives that figure
                whole = False
            if whole and _stands_alone(clauses, lost) and self._add(clauses):
                self.noted.update(range(begin, end) if any("told" in each.terms for each in clauses) else ())
                continue
            if not (rolled or number):
                raise Unclear
            blow = [] if number else _first_damage(sentence, clauses)
            if blow and self._add(blow):
                begin += blow[-1].end + sentence[blow[-1].end :].startswith(".")
            elif not number and self.rolled_at:
                begin = self.rolled_at
            self.noted.update(range(begin, end))
            lost += sentence
        if "ability" in self.table and any("damage" in each for each in self.table["then"]):
            before_another = re.split(r"(?<!escape )\bDC \d+ \w+ sav|Throw: DC", self.text[start:])[0]
            self.table["half"] = bool(re.search(phrases.HALF, before_another, re.I))

    def _add(self, clauses: list[Clause]) -> bool:
        table = deepcopy(self.table)
        try:
            Sentence(table, clauses).add()
        except Unclear:
            return False
        if not only(table, ("attack", "ability")) and not _plays_with_no_roll(table):
            return False
        self.table = table
        return True


def _plays_with_no_roll(table: JsonObject) -> bool:
    """A modifier must be a standing one, a trait must say when it acts, and damage must say how far it reaches."""
    trait, when = table["takes"] == "nothing", "when" in table
    for outcome in table["then"]:
        standing = "modifiers" in outcome and "on" not in outcome
        if standing != (trait and not when) or ("damage" in outcome and "range" not in table):
            return False
    return not (trait and "uses" in table) and (bool(table["then"]) or not when)


def _anonymous(text: str, owner: str) -> str:
    """With the creature's name, however it is shortened, as `the xxxx`."""
    words = [re.escape(word) for word in re.findall(r"[\w-]{3,}", owner)[:6] if word.lower() != "the"]
    proper = [word for word in words if len(word) > 4 and not re.fullmatch(GAME_WORD, word, re.I)]
    if not words:
        return text
    word = f"(?:{'|'.join(words)})"
    bare = rf"|(?<!its )(?<!one )(?<!an )(?<!a )(?<!uses )(?-i:{proper[0]})(?: {word})*" if proper else ""
    name = rf"\b(?:the {word}(?: {word})+|the {word}{bare})\b(?! damage| condition| attack\b)"
    return re.sub(
        name, lambda found: ("The " if found[0][0].isupper() else "the ").ljust(len(found[0]), "x"), text, flags=re.I
    )


def _sentences(text: str, start: int) -> list[tuple[int, int]]:
    """Where each begins and ends."""
    breaks = [place for found in SENTENCE_END.finditer(text, start) for place in found.span()]
    spans = zip([start, *breaks[1::2]], [*breaks[::2], len(text)], strict=True)
    trimmed = ((end - len(text[begin:end].lstrip(",. ")), len(text[:end].rstrip())) for begin, end in spans)
    return [(begin, end) for begin, end in trimmed if begin < end]


def _stands_alone(clauses: list[Clause], lost: str) -> bool:
    """After a sentence that is not read, only the ways out are sure to be about what has been."""
    terms = {term for each in clauses for term in each.terms}
    return not lost or (terms <= {"half", "immunity", "repeat", "stopped_by"} and not re.search(r"\bDC\b", lost))


def _first_damage(sentence: str, clauses: list[Clause]) -> list[Clause]:
    """The damage with which a sentence begins, if what follows cannot be about it."""
    sure = 0
    for number, clause in enumerate(clauses, 1):
        if clause.terms.keys() - {"damage", "damage_type", "half"}:
            break
        joint = JOINT.match(sentence, clause.end)
        if joint and joint[0].strip():
            doubtful = joint[0].strip() == "," and re.match(NOT_AT_ONCE, sentence[joint.end() :], re.I)
            sure = sure if doubtful else number
        elif re.match(r" ?(?:or\b|\(|on a fail|of (?:a|the|one) |in melee)", sentence[clause.end :], re.I):
            sure = number
    return clauses[:sure] if any("damage" in each.terms for each in clauses[:sure]) else []
