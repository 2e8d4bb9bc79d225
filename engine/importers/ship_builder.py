"""Builds a stat block from whatever figures a file has, and owns up to each one that it has to supply."""

import re
from collections import defaultdict

from attrs import evolve

from engine.data.parts import STOCK, derive_flooding, fit, part_name, stem
from engine.importers import summary
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, amount, tidy
from engine.importers.result import Imported
from engine.model.ability import DAMAGE_TYPES
from engine.model.crew import modifier_of
from engine.model.ship import FEET_PER_MPH, MOST_PARTS, PART_KINDS, Drive, Part, StatBlock, Weapon
from engine.words import counted

CREW_FOR_ACTIONS = (5, 15)  # the crew that is assumed to take a second action, and a third
GUESSED = "Taken to be a"
DRIVES = {"sails": r"sail", "oars": r"\b(oar|paddles?$|sweep)", "crystal": r"crystal|kryst"}
HELM = re.compile(r"\b(helm|tiller|rudder|wheel)\b")
FLIES = re.compile(
    r"\b(air|aero|aerial|a?ether|astral|cloud|fl(y|ies|ight|ier)|sky|space|star ?(ship|jammer)|wing)"
    r"|glider|balloon|gas-?bag|zeppelin|dirigible|blimp|copter|airship|spelljammer|crystal|kryst"
)
# Which of the three siege weapons a name means, and what the rules then let it do.
SIEGE = {
    "cannon": (r"cannon|carronade|culverin", "holes a hull, hurts all within 5 ft and can fell a mast"),
    "mangonel": (r"mangonel|catapult|trebuchet", "hurts all within 5 ft"),
    "ballista": (r"ballist", "can fell a mast and shoot tethered bolts"),
}


def drive_kind(name: str) -> str:
    return next((kind for kind, pattern in DRIVES.items() if re.search(pattern, name.lower())), "engine")


def is_helm(name: str) -> bool:
    return bool(HELM.search(name.lower()))


def damage_types(listed: list[JsonNode]) -> list[str]:
    return [each.word() for each in listed if each.peek() in DAMAGE_TYPES]


class ShipBuilder:
    """Call `hull` first and `finish` last. A figure of None is one that the file does not give."""

    def __init__(self, name: str) -> None:
        self.result = Imported()
        self.name = self.result.name(name)
        self.block = StatBlock(kind=self.name)
        self._gaps: dict[str, list[str]] = defaultdict(list)  # a sentence, and the components that it is true of

    def hull(self, figures: JsonObject) -> None:
        self.part("hull", "hull", figures)

    def part(self, kind: str, written: str, figures: JsonObject, count: int | None = None) -> None:
        """Fits a component from figures named as its fields are. A weapon that deals no damage is only a target."""
        if count is not None and count < 1:
            self.result.unused.append(f"{tidy(written)}: she has {count} of them.")
            return
        count = count or 1
        if len(self.block.parts) + count >= MOST_PARTS:  # one place is saved for a means of moving
            self.result.unused.append(f"{tidy(written)} × {count}: a ship can have at most {MOST_PARTS} components.")
            return
        part = PART_KINDS[kind](name=self._part_name(kind, written, count), kind=kind)
        for field in filter(figures.get, ("damage_type", "extra_type")):
            known = filter(None, [self.result.damage_type(each, part.name) for each in figures[field].split(" and ")])
            figures = figures | {field: " and ".join(known) or None}
        given = {field for field, value in figures.items() if self.result.put(part, field, value, part.name)}
        gaps = []
        if isinstance(part, Weapon) and "damage" not in given:
            part = Part(name=part.name, kind="other", ac=part.ac, max=part.max, hp=part.hp, threshold=part.threshold)
            gaps.append("no damage dice are given, so it can be shot at but makes no attack")
        if "ac" not in given or not part.ac:
            part.ac = self.block.hull.ac if self.block.parts else STOCK["hull"].ac
            gaps.append(f"no Armor Class is given, so {part.ac} is assumed")
        if not part.max:
            gaps.append("no hit points are given, so damage cannot destroy it until you set them")
        if "hp" in given and part.hp > part.max:
            self.result.unused.append(f"{part.name}: {part.hp} hit points are more than the maximum of {part.max}.")
        part.hp = min(part.hp, part.max) if "hp" in given else part.max
        if isinstance(part, Drive):
            gaps += _drive_gaps(part, given)
        if isinstance(part, Weapon):
            gaps += _arm(part, given)
        names = fit(self.block, part, count)
        for gap in gaps:
            self._gaps[gap] += names

    def sky(self, flies: bool, because: str = "") -> None:
        """`because` is for a file that does not say outright."""
        self.block.sky, self.result.unsure_of_sky = flies, bool(because)
        if because:
            self.result.derived.append(f"{GUESSED} {'skyship' if flies else 'water ship'}: {because}.")

    def guess_sky(self, hints: list[str]) -> None:
        """Goes by her name, her components' names and any other words for how she moves."""
        found = FLIES.search(" ".join([*hints, self.name, *self.block.parts]).lower())
        self.sky(bool(found), f"the file does not say, and {f'“{found[0]}”' if found else 'nothing'} suggests flight")

    def capacity(self, crew: int | None, passengers: int | None, cargo: str) -> None:
        if not self.result.put(self.block, "crew", crew or None, "Crew"):
            self.result.derived.append(f"No crew is given, so {self.block.crew} is assumed.")
        self.result.put(self.block, "passengers", passengers, "Passengers")
        tons = amount(cargo) if not re.search("[a-z]", cargo.lower()) else None
        if tons is None:
            self.block.cargo = cargo
        elif tons > 0:
            self.block.cargo = f"{tons:g} {'tons' if tons > 1 else 'ton'}"

    def dimensions(self, length: float | None, beam: float | None) -> None:
        """In feet. What is not given goes by her hull's hit points."""
        for field, feet in (("length", length), ("beam", beam)):
            self.result.put(self.block, field, round(feet) if feet else None, "Dimensions")

    def actions(self, full: int | None, fewest: list[int]) -> None:
        """Call after `capacity`. `fewest` is the crew needed for each action, in any order."""
        block, table = self.block, sorted(max(crew, 1) for crew in fewest)
        if table and (len(table) < (full or 0) or len(table) > 100 or table[-1] > 10_000):
            self.result.unused.append("The crew needed for each action is incomplete, or past the limits.")
            table = []
        elif table and full and full < len(table):
            self.result.unused.append(f"She is said to have {counted(full, 'action')}, but has crew for {len(table)}.")
        block.crew_per_action = table
        if table and block.crew < table[-1]:
            block.crew = table[-1]
            self.result.derived.append(f"The full crew is raised to {block.crew}, which she needs for all her actions.")
        if not self.result.put(block, "actions", len(table) or full or None, "Actions"):
            block.actions = 1 + sum(block.crew >= least for least in CREW_FOR_ACTIONS)
            said = counted(block.actions, "action")
            self.result.derived.append(f"No actions are given, so a crew of {block.crew} is assumed to take {said}.")

    def dexterity(self, score: int | None) -> None:
        if not self.result.put(self.block, "dex", modifier_of(score) if score else None, "Dexterity"):
            self.result.derived.append("No Dexterity is given, so +0 is assumed for initiative.")

    def immunities(self, listed: list[JsonNode]) -> None:
        """Every ship is immune to poison and psychic damage, whatever else the file lists."""
        self.block.immune = list(dict.fromkeys(self.block.immune + damage_types(listed)))

    def pace(self, feet: float | None, mph: float | None) -> None:
        """Gives a ship that has no movement component something to move by."""
        if feet and mph and feet != mph * FEET_PER_MPH:
            self.result.unused.append(f"Her travel pace of {mph:g} mph.")
        speed = feet or (mph or 0) * FEET_PER_MPH
        drive = Drive(name="propulsion", kind="engine", ac=self.block.hull.ac)
        if speed and self.result.put(drive, "speed", int(speed), "Speed"):
            how = "" if feet else f" ({mph:g} mph × {FEET_PER_MPH})"
            self.result.derived.append(
                f"No sails, oars or engine are listed, so “{fit(self.block, drive)[0]}” stands for them: {drive.speed} "
                f"ft{how} in any wind, with the hull's Armor Class and no hit points."
            )
        else:
            self.result.derived.append("No speed is given, so she cannot move until you add sails, oars or an engine.")

    def finish(self) -> Imported:
        block, result = self.block, self.result
        result.ships.append((self.name, block))
        result.read[:0] = summary.of_ship(self.name, block)
        result.derived += [f"{summary.of_names(names)}: {gap}." for gap, names in self._gaps.items()]
        for drive in (each for each in block.every(Drive) if each.crew > block.crew):
            result.derived.append(
                f"{drive.name}: it needs {drive.crew} hands, but her full crew is {block.crew}: check both."
            )
        if not block.of_kind("helm"):
            result.derived.append("No helm is listed, so she has none to shoot at.")
        result.derived.append(derive_flooding(block))
        result.derived.append(_anchor_or_flight(block))
        return result

    def _part_name(self, kind: str, written: str, count: int) -> str:
        if kind in ("hull", "helm"):
            return kind
        name = part_name(re.sub(r"\(.*|^\w+: ", "", tidy(written, 36)))
        name = kind if stem(name) in ("", "hull", "hulls") else name.replace("ballistae", "ballista")
        return re.sub(r"(?<=[^su])s$", "", name) if kind == "weapon" or count > 1 else name


def _anchor_or_flight(block: StatBlock) -> str:
    block.anchor_length = 0 if block.sky else min(max(block.hull.max // 75, 1), 6)
    if block.sky:
        return "No flight time is given, so she flies without limit."
    return f"Anchor Length {block.anchor_length}: one for each 75 HP of hull, from 1 to 6."


def settle_sky(result: Imported, sky: bool) -> None:
    """On the DM's word. What followed from the file's word, or from a guess, is worked out and told again."""
    for name, block in result.ships:
        read, supplied = summary.of_ship(name, block)[0], _anchor_or_flight(evolve(block))
        block.sky = sky
        result.read = [summary.of_ship(name, block)[0] if line == read else line for line in result.read]
        derived = (line for line in result.derived if not line.startswith(GUESSED))
        result.derived = [_anchor_or_flight(block) if line == supplied else line for line in derived]
        result.read.append(f"As you said, she is a {'skyship' if sky else 'water ship'}.")


def _drive_gaps(drive: Drive, given: set[str]) -> list[str]:
    gaps = []
    if "speed" not in given:
        gaps.append("no speed is given in feet, so it is 0 until you set it")
    if drive.max and "loss" not in given:
        gaps.append(f"no speed loss is given, so it is the rules' {drive.loss} ft per {drive.loss_per} damage")
    return gaps


def _arm(weapon: Weapon, given: set[str]) -> list[str]:
    """Completes a weapon, and says how."""
    gaps = []
    if "attack" not in given:
        gaps.append(f"no attack bonus is given, so {weapon.attack:+} is assumed")
    if "damage_type" not in given:
        gaps.append(f"no damage type is given, so {weapon.damage_type} is assumed")
    if "range" not in given:
        gaps.append(f"no range is given, so {weapon.range}/{weapon.long_range} ft is assumed")
    elif "long_range" not in given or weapon.long_range < weapon.range:
        gaps += [f"a long range of {weapon.long_range} ft is too short to use"] if "long_range" in given else []
        weapon.long_range = weapon.range
    for siege, (pattern, powers) in SIEGE.items():
        stock = STOCK[siege]
        # A "cannon" that shoots rays or fire throws no ball.
        if re.search(pattern, weapon.name) and (siege != "cannon" or "bludgeoning" in weapon.damage_type):
            for power in ("holes", "blast", "fells_masts", "tethers"):
                setattr(weapon, power, getattr(stock, power))
            return [*gaps, f"treated as a {siege}, which {powers}"]
    return gaps
