"""Finding the stat blocks in a text, laid out as in 2014 or as in 2024, with lines broken anywhere."""

import re
from functools import partial

from engine.errors import NotUnderstood
from engine.importers import obsidian, written_block
from engine.importers.candidates import CREATURES, MOST_AT_ONCE, Candidate, Contents
from engine.importers.markup import BREAK, plain_lines
from engine.importers.written_block import SIZE, Entry, WrittenBlock

LONGEST_DOCUMENT = 2_000_000
MOST_LINES = 100_000
LONGEST_BLOCK = 600  # lines
LIKELY = re.compile(r"(?i)(?:^|[\r\n>])[^\w\r\n]{0,20}_*(?:armou?r\sclass|ac)(?![a-z,;])|```statblock")
LABELS = {
    "ac": r"armou?r class|ac",
    "hp": r"hit points|hp",
    "speed": r"speed",
    "initiative": r"initiative",
    "scores": r"(?=str(?:ength)?\b|mod\b|ability\b|stat\b)",
    "saves": r"saving throws?|saves",
    "skills": r"skills?",
    "vulnerable": r"(?:damage )?vulnerabilit(?:y|ies)",
    "resistant": r"(?:damage )?resistances?",
    "immune": r"(?:damage )?immunit(?:y|ies)",
    "immune_conditions": r"condition immunit(?:y|ies)",
    "senses": r"senses",
    "challenge": r"challenge(?: rating)?|cr",
    "other": r"languages?|gear|proficiency(?: bonus)?|pb|alignment",
}
LABEL = re.compile("(?:{})(?:\\b|(?=\\d))[.: ]*".format("|".join(f"(?P<{k}>{v})" for k, v in LABELS.items())), re.I)
NEXT_LABEL = re.compile(
    r"(?<=[\d).,;|]) (?=(?:Initiative|Hit Points|HP|Speed|Proficiency Bonus|CR)[.:]? [+\d−–-])|(?=MOD SAVE)"
)
ARMOR = re.compile(r"(?:armou?r class|ac)[.: ]*(?:\d|$)", re.I)
KIND = re.compile(rf"(?:{SIZE})(?: or {SIZE})?,? (?!vehicle)[a-z(]", re.I)
HEADINGS = {
    "trait": r"(?:special )?(?:traits|abilities|features)",
    "action": r"actions?|attacks",
    "bonus": r"bonus actions?",
    "reaction": r"reactions?",
    "legendary": r"legendary actions?(?: \(.*)?",
    "mythic": r"mythic actions?",
}
HEADING = re.compile("(?:{})[.:]?".format("|".join(f"(?P<{k}>{v})" for k, v in HEADINGS.items())), re.I)
AFTERWORD = re.compile(
    r"(?:description|lair actions|regional effects)[.:]?$|(?:habitat|environment|monster tags):", re.I
)
WORD = r"[^\W\da-z_][\w'’/-]{0,30},?"
SMALL = r"of|the|and|or|a|an|in|on|to|from|with|for|by|at|as|into|&"
NAME = re.compile(rf"({WORD}(?: (?:{WORD}|{SMALL}|\+?\d)){{0,6}}(?: ?\([^()]{{1,80}}\))?) ?[.:!](?: |$)")
# These begin a line as a name does, but go on with the entry.
NOT_A_NAME = re.compile(
    r"(?:hit(?: or miss)?|miss|(?:\w+ )?failures?(?: or success| by .*)?|success|trigger|response|at will|cantrips?.*"
    r"|\w+ saving throw|(?:melee|ranged) (?:.* )?(?:weapon attack|spell attack|roll)|legendary action uses|dc \d+)",
    re.I,
)
ATTACK = re.compile(r"([^.:]{1,60})[.:] (?=(?:melee|ranged) [a-z ]{0,25}attack(?: roll)?:)", re.I)
BROKEN_NAME = re.compile(r"(?m)^([A-Z][\w'’ -]{1,50}\([^()\n]{0,40}?) ?\n(?=[^()\n]{0,40}\) ?\.)")
SPELLS = re.compile(r"(?i)at will|\d/day|slots?\)")


def contents(text: str, title: str) -> Contents:
    """Nothing, if it has none."""
    if not LIKELY.search(text, 0, LONGEST_DOCUMENT):
        return Contents()
    if len(text) > LONGEST_DOCUMENT or len(text.splitlines()) > MOST_LINES:
        limit = f"{LONGEST_DOCUMENT:,} characters or {MOST_LINES:,} lines"
        raise NotUnderstood(f"It is past the limit of {limit} for a text with stat blocks.")
    found, rest = obsidian.taken_from("\n".join(text.replace("\xa0", " ").splitlines()), title)
    lines = plain_lines(BROKEN_NAME.sub(r"\1 ", rest))
    armors = [place for place, line in enumerate(lines) if ARMOR.match(line)]
    if len(armors) + len(found) > MOST_AT_ONCE:
        raise NotUnderstood(f"It has more than {MOST_AT_ONCE:,} stat blocks, which is the limit.")
    titles = [_title(lines, place) for place in armors]
    ends = [start for start, _, _ in titles[1:]] + [len(lines)]
    for (_, name, kind), start, end in zip(titles, armors, ends, strict=False):
        block = _block(name, kind, lines[start : min(end, start + LONGEST_BLOCK)])
        if kind or (block.figures.keys() >= {"hp", "scores"} and block.entries):
            found.append(
                Candidate(name, "creature", partial(lambda it: it, block), written_block.read, group=CREATURES)
            )
    return found


def _title(lines: list[str], armor: int) -> tuple[int, str, str]:
    """Where the block begins, its name, and its line of size and type."""
    above = [place for place in range(armor - 1, max(armor - 16, -1), -1) if lines[place].strip()]
    kind = next((number for number, place in enumerate(above[:4]) if KIND.match(lines[place])), -1)
    start = above[kind + 1] if above[kind + 1 :] else armor
    name = lines[start].rstrip(".:") if start < armor and len(lines[start]) <= 80 else "Unnamed"
    if above[kind + 2 :] and lines[above[kind + 2]] == lines[start]:  # the page's heading says the same
        start = above[kind + 2]
    return start, name.title() if name.isupper() else name, lines[above[kind]] if kind >= 0 else ""


def _block(name: str, kind: str, lines: list[str]) -> WrittenBlock:
    block = WrittenBlock(name, {"kind": kind})
    label = ""
    for place, line in enumerate(lines):
        if HEADING.fullmatch(line) or (line == BREAK and "challenge" in block.figures):
            return _entries(block, lines[place:])
        if not LABEL.match(line) and (named := _name_in(line, "")) and not re.match(r"[\d+-]|$", line[named.end() :]):
            return _entries(block, lines[place:])
        for piece in NEXT_LABEL.split(line) if line.strip() else []:
            found = LABEL.match(piece)
            if found and found.lastgroup == "scores" and label == "scores":
                found = None
            elif found and found.lastgroup in block.figures.keys() - {"other"}:  # a trait such as “Speed Burst”
                return _entries(block, lines[place:])
            label = (found and found.lastgroup) or label
            block.figures[label] = f"{block.figures.get(label, '')} {piece[found.end() if found else 0 :]}".strip()
    return block


def _name_in(line: str, so_far: str) -> re.Match[str] | None:
    """The name of a new entry, unless the line goes on with a sentence."""
    ended = not so_far or so_far.endswith((".", "!", ")", ":", "”", '"')) or SPELLS.search(so_far[-300:])
    found = ATTACK.match(line) or NAME.match(line)
    return found if ended and found and not NOT_A_NAME.fullmatch(found[1]) else None


def _entries(block: WrittenBlock, lines: list[str]) -> WrittenBlock:
    section, seen, entry, paused = "trait", set(), Entry("", "", ""), False
    opening, unheaded = entry, not any(re.fullmatch(r"(?i)actions?\W?", line) for line in lines)
    for place, line in enumerate(lines):
        heading = HEADING.fullmatch(line)
        if heading and heading.lastgroup not in seen:
            section, paused = heading.lastgroup or "", False
            seen.add(section)
            entry = opening if section == "legendary" else Entry("", "", "")
        elif line == BREAK or not line:
            paused = paused or line == BREAK
            entry.text += "\n" * entry.text.endswith((".", ":"))
        elif paused or heading or AFTERWORD.match(line):
            if any(HEADING.fullmatch(each) or ATTACK.match(each) for each in lines[place:]):
                block.left_out.append(f"All from “{line[:60]}” on, where the stat block seems to end.")
            break
        elif named := _name_in(line, entry.text if lines[place - 1] else ""):
            if section == "trait" and unheaded and (ATTACK.match(line) or named[1] == "Multiattack"):
                section = "action"
            block.entries.append(entry := Entry(section, named[1], line[named.end() :]))
        else:
            if not (entry.name or entry.text or entry is opening):
                block.entries.append(entry := Entry(section, f"Other {section}", ""))
            entry.text = _joined(entry.text, line)
    block.figures["legendary"] = opening.text
    block.left_out += [
        f"Its {each.lower()}." for each in lines if re.fullmatch("(?i)lair actions|regional effects", each)
    ]
    return block


def _joined(text: str, line: str) -> str:
    """A word that was broken at the end of a line is made whole. `15-foot` keeps its hyphen."""
    if re.search(r"(?<!foot)(?<=[a-z]) ?-$", text[-12:]) and line[0].islower():
        return text.rstrip(" -") + line
    return text + line if text.endswith(("-", "\n")) else f"{text} {line}".lstrip()
