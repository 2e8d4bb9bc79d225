"""A creature's speeds and its Multiattack, from their words."""

import re

from engine.importers.stat_text import COUNT, NUMBERS, StatText, number_in
from engine.model.creature import MOVEMENTS
from engine.model.crew import MOST_ATTACKS

CLAUSE = rf"(?=\b(?:\d\d?|{'|'.join(NUMBERS)}|uses?)\b)(?<!\+)"
OTHERWISE = (
    r", (?:(?:each|any|one) of which|but)\b|\breplac"
    rf"|[,—-]* ?\bor (?:(?:it|he|she|they) )?(?:(?:makes?|uses?|casts?)\b|{COUNT})"
)


def speeds(text: StatText) -> dict[str, int]:
    """From such as `30 ft., swim 40 ft.` or `40 ft. fly`. The first figure for each way of moving counts."""
    way, feet = (
        f"({'|'.join(MOVEMENTS)})(?:m?ing)?",
        r"(\d{1,5})(?!\d| ?(?:m|km)\b| ?met| ?mi| ?mph)(?: ?(?:ft\.?|feet|'))?",
    )
    found = {}
    if first := text.take(rf"^{feet}(?![\w. ]{{0,6}}{way}(?![\w: ]{{0,8}}\d))"):
        found["walk"] = int(first[1])
    for each in text.take_all(rf"\b{way}(?: speed)?:? ?{feet}|\b{feet} {way}(?![\w: ]{{0,8}}\d)"):
        found.setdefault((each[1] or each[4]).lower(), int(each[2] or each[3]))
    return found


def multiattack(text: StatText, attacks: dict[str, list[str]], save_actions: list[str]) -> list[list[str]]:
    """The first routine that is described. `attacks` has the names of the `melee` and of the `ranged` ones."""
    sentence = re.search(
        rf"(?i)\bmakes? (?:either |up to )?{COUNT}[^.\n]*|^{COUNT} [^.\n]*|\battacks twice[^.\n]*", text.left
    )
    if not sentence:
        return []
    routine, _, only_once = re.split(OTHERWISE, sentence[0], flags=re.I)[0].partition(", only one")
    # "three attacks: one with its bite and two with its claws"
    itemised = re.sub(rf"(?i)^[^:,—]*attacks(?: ?[:—-]|, (?={COUNT} with))", "", routine)
    every = list(dict.fromkeys(attacks["melee"] + attacks["ranged"]))
    blows: list[list[str]] = []
    for clause in re.split(CLAUSE, itemised.lower().replace("attacks twice", "two")):
        if count := re.match(COUNT, clause):
            kind = next((names for sort, names in attacks.items() if sort in clause), [])
            unnamed = every if re.fullmatch(r"\w+(?: weapon)?(?: attacks?)?\W*(?:and\W*)?", clause) else []
            if not (choices := _named_in(clause, every + save_actions) or kind or unnamed):
                return blows
            blows += [choices] * min(number_in(count[0]), MOST_ATTACKS + 1)
        elif clause.startswith("use") and blows:
            if not (choices := _named_in(clause, save_actions)):
                return blows
            blows += [choices] * (2 if "twice" in clause else 1)
    if blows:
        text.take(rf"[^.\n\0]{{0,80}}{re.escape(routine)}")
    once = _named_in(only_once, every)
    return [[name for name in blow if name not in once] or blow for blow in blows[:-1]] + blows[-1:]


def _named_in(clause: str, names: list[str]) -> list[str]:
    """In the order of the clause. `claws` is `claw`, and `chain` is not in `infernal-chain` if that is a name too."""
    words, places = re.sub(r"s\b", "", re.sub(r"[^a-z0-9]+", "-", clause.lower().replace("'", ""))), {}
    for name in sorted(names, key=len, reverse=True):
        if found := re.search(r"\b{}\b".format(re.sub(r"s\b", "", name)), words):
            places[name] = found.start()
            words = words.replace(found[0], "#" * len(found[0]))
    # "its trident" may be a `trident-of-fish-command`.
    partly = [name for name in names if {*re.findall(r"\b(?!attack)[a-z]{4,}", name)} & {*words.split("-")}]
    return sorted(places, key=places.__getitem__) or partly[:1]
