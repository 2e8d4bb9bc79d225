"""A plausible DM. Each method yields moves, and looks at the game between them."""

from random import Random

from engine.data.bestiary import creature_keys
from engine.data.spellbook import spell_keys
from engine.model.crew import ROLES
from engine.rules.combat.melee_sides import contested
from engine.rules.combat.taking_actions import can_take, role_actions
from engine.words import quoted
from tests.simulator import names
from tests.simulator.any_line import any_line
from tests.simulator.fingers import fiddle
from tests.simulator.menus import menus_of
from tests.simulator.set_pieces import SET_PIECES
from tests.simulator.sitting import OUR_RULES

# Each evening has a random half of these, since a fault hides best behind everything else.
FEATURES = (
    *("chart", "fog", "foes", "beasts", "boarding", "stage", "books", "chases", "voyages", "sky", "consort"),
    *("own rules", "house rules", "people", "corrections", "rulings", "desk", "by hand", "anything", "overboard"),
)
POINTS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
HOUSE_RULES = (
    *("rules voyages", "rules broadsides", "rules combined", "set rules.exhaustion 2024", "set rules.long-tears on"),
    *("set rules.aiming required", "set rules.ship-count 30", "set rules.ration 0.5", "set rules.free-move no"),
    *("set rules.fragile-helm yes", "set rules.fragile-masts yes"),
)
IN_PORT = (
    *("purse 900", "stock food 5d cost=40", "stock water 4d", "stock cannonballs 12", "stock silk 9", "stock silk -9"),
    *("pay 5 sp ale", "earn 300 the fee", "share 100", "hire 3", "pay off 2", "port", "today 14 Thaw 1492"),
    *("buy food 7d", "buy silk 3", "sell silk 2", "sell ship {ship}"),
    *("unstock silk", "wait 8h", "rest", "campaign The Drowned Crown"),
)
AT_SEA = (
    *("obstacle night", "hold", "detour 3h", "delay 5h", "leg sail 6h", "weather heavy storm", "climb 2", "sails"),
    *("pilot turbulence", "mishap torn-sail", "mishap cracked-seam", "fix torn", "collide hard", "repair hull"),
    *("mend hull", "mend sails long !", "land water", "wait full", "launch", "bearings", "set voyage.days 12", "port"),
    *("region open-ocean", "encounter meet 6", "wait 6d", "announce", "hunger", "goto navigation-day"),
)
AT_THE_HELM = (
    *(
        "turn",
        "turn port",
        "turn starboard 45",
        "move",
        "move 20",
        "rush",
        "about",
        "ram",
        "alongside",
        "lock",
        "escape",
    ),
    *("cast-off", "altitude 40", "anchor drop", "anchor raise", "furl", "unfurl", "readjust", "trim mast1 10"),
    *("helm leave", "helm take", "order hands bail"),
)
AT_THE_GUNS = ("fire", "fire", "volley", "volley", "load", "load", "aim", "bail", "patch", "blast hands=1")
AT_THE_GUNS += ("ignite {ship}.sails", "ignite {enemy}.hull", "douse", "douse", "damage {ship}.hull 25 fire")
AFTERWARDS = ("stand-down", "again", "all-hands", "saved", "pump", "splint mast1", "bury", "plunder {enemy}")
AMONG_PEOPLE = (
    *("damage {friend} 30", "damage {friend} 9 fire", "heal {friend} 8", "effect {anyone} poisoned rounds=2"),
    *("effect {anyone} concentrating", "effect {anyone} paralyzed for=1m", "lift {anyone}", "stabilise", "death-save"),
    *("save {ship} dex 13 damage=4d6 half type=fire", "save {friend} con 15 effect=exhaustion", "sit-out {friend}"),
    *("save {enemy}.hands dex 14 damage=8d6 half", "set {friend}.exhaustion 6", "role {anyone} {role}"),
    *("save {foe} wis 30 effect=stunned magic", "resist", "break-free", "damage {foe} 60 fire"),
    *("save {enemy}.sails,{enemy}.hull,{enemy} dex 14 damage=8d6 type=fire", "break-free {ship}"),
    *("lurk {foe}", "ambush", "snap-out {friend}", "fight start surprised=enemy"),
    *("effect {anyone} blessed for=10m", "set {foe}.resistant nonmagical-slashing", "damage {foe} 9 slashing magic"),
    *("damage {enemy}.hands 9 hp", "group 6+3 12", "transfer {ship}"),
)
IN_THE_WATER = (
    *("overboard {friend}", "overboard {anyone}", "overboard 2 from={ship}", "overboard 3 from={enemy}"),
    *("overboard {friend} fall=40", "overboard 1 fall=30", "overboard {enemy}", "weather squall", "move {friend}"),
    *("rescue", "rescue", "rescue {anyone}", "rescue 1", "rescue {enemy}", "longboat", "damage {ship} 900"),
)
ON_THE_STAGE = (
    *("offstage {anyone}", "onstage {anyone}", "offstage {enemy}", "onstage {enemy}", "offstage {ship}"),
    *("onstage {ship}", "leave {anyone}", "join {anyone}", "remove {anyone}", "remove {enemy}", "tie {anyone}"),
)
RULINGS = (
    *("prowess {anyone} level=9", "prowess {anyone} hit=6 damage=14 range=5"),
    *("set {foe}.multiattack 7", "set {foe}.multiattack 1", "set {friend}.max 40"),
    *("set {anyone}.enemy no", "set {enemy}.enemy no", "set {enemy}.tactic runner", "set {ship}.tactic runner"),
    *(
        "set {ship}.holes 10",
        "set {enemy}.hands 0",
        "set {enemy}.hands 2",
        "set {ship}.hands 1",
        "set {ship}.dm-runs yes",
        "damage {ship} 900",
    ),
    *("damage {enemy} 900", "damage {enemy}.helm 90", "damage {ship}.mast1 200", "set {ship}.flight 3h"),
)
ON_A_ROLL = ("advantage", "disadvantage", "flat", "dc 14", "without")


class Evening:
    def __init__(self, sitting):
        self.sitting, self.random = sitting, Random(sitting.seed)
        self.features = {feature for feature in FEATURES if self.maybe(0.5)}

    def maybe(self, chance, feature=None):
        return (not feature or feature in self.features) and self.random.random() < chance

    def pick(self, *among):
        return self.random.choice(among)

    @property
    def campaign(self):
        return self.sitting.game.campaign

    @property
    def view(self):
        return self.sitting.game.now.view()

    def one_of(self, actors):
        return quoted(self.pick(*(who.name for who in actors))) if actors else "nobody"

    def ships(self, *, enemy):
        return [ship for ship in self.campaign.ships.values() if ship.enemy == enemy and not ship.lost]

    def unused(self, pool):
        taken = " ".join(who.name for who in self.campaign.actors)
        return next((name for name in pool if name not in taken), pool[0])

    def line(self, *lines):
        """One of these, about whoever is there. An objection is sometimes overruled."""
        people = list(self.campaign.people.values())
        line = self.pick(*lines).format(
            ship=self.one_of(self.ships(enemy=False)),
            enemy=self.one_of(self.ships(enemy=True)),
            friend=self.one_of([each for each in people if not each.enemy]),
            foe=self.one_of([each for each in people if each.enemy and not each.down]),
            anyone=self.one_of(people),
            role=self.pick(*ROLES),
            point=self.pick(*POINTS),
        )
        yield line
        if self.sitting.outcome == "objected" and self.maybe(0.4):
            yield f"{line} !"

    def do(self, *lines):
        yield from self.line(*lines)
        yield from self.answer()
        yield from self.aside()

    def answer(self):
        """Mostly all that is asked."""
        for _ in range(12):
            question = self.view.question
            if not question or question.step in ("chase", "close", "arrive") or self.maybe(0.04):
                return
            if question.form == "check" and self.maybe(0.1):
                yield (
                    any_line(self.random, self.sitting.game, ["without"]) if self.maybe(0.2) else self.pick(*ON_A_ROLL)
                )
            if question.form == "choice":
                yield self.pick(*question.options, "roll" if question.suggested else "yes")
            else:
                yield self.pick("roll", "roll", "roll", str(self.random.randint(1, 24)), "24", self.pick("skip", "+4"))

    def take_an_offer(self):
        if offers := self.view.offers:
            line = self.pick(*offers)[1]
            yield from fiddle(self.sitting, self.random, "o") if line.endswith(" ") else [line]

    def aside(self):
        """What comes between one deed and the next."""
        game = self.sitting.game
        if self.maybe(0.5):
            yield from self.take_an_offer()
        for feature, lines in (("people", AMONG_PEOPLE), ("stage", ON_THE_STAGE), ("rulings", RULINGS)):
            if self.maybe(0.12, feature):
                yield from self.line(*lines)
        if self.maybe(0.15, "overboard"):
            yield from self.line(*IN_THE_WATER)
        if self.maybe(0.03, "house rules"):
            yield self.pick(*HOUSE_RULES)
        if self.maybe(0.1, "corrections"):
            yield from self.correct()
        if self.maybe(0.25, "anything"):
            yield any_line(self.random, game) + " !" * self.maybe(0.4)
        if self.maybe(0.25, "desk"):
            yield from fiddle(self.sitting, self.random)
        if self.maybe(0.06, "desk") and (menus := self.pick(*menus_of(self.sitting.game.campaign))):
            yield f"menu {self.pick(*menus)}"
        if self.maybe(0.01):
            yield "restart"

    def correct(self):
        history = self.sitting.game.history
        entry = max(len(history) - self.random.randrange(12), 1)
        total = self.random.randint(1, 25)
        ways = (f"strike {entry}", f"amend {entry} {total}", f"amend {entry} roll=1 {total}", f"branch {entry}")
        yield from self.line(*ways, f"insert {entry} damage {{friend}} 12", "undo", "undo", "return 1", "branches")
        if self.maybe(0.4):
            yield self.pick("undo", "redo")

    def set_up(self):
        sky = "sky" in self.features
        yield f"ship add Petrel {self.pick('skyship', 'airship') if sky else self.pick('brig', 'brig', 'galley')}"
        if "consort" in self.features:
            yield f"ship add Tern {self.pick('brig', 'keelboat', 'skiff')}"
        if "own rules" in self.features:
            yield self.pick(OUR_RULES, OUR_RULES, "rules example")
        roles = self.random.sample(ROLES, len(ROLES))
        for name in self.random.sample([*names.PLAYERS, *names.OFFICERS], self.random.randint(1, 4)):
            figures = [each for each in ("hp=24", "ac=15", "navigation=+5", "wis=14") if self.maybe(0.7)]
            yield " ".join(["crew add", name, *["pc"] * (name in names.PLAYERS), *figures])
            for _ in range(2):
                yield f"role {name} {roles.pop()} {self.pick('day', 'day', 'night', 'both')}"
        if "books" in self.features:
            yield from IN_PORT[:3]

    def port(self):
        for _ in range(self.random.randint(1, 5)):
            yield from self.do(*IN_PORT)

    def voyage(self):
        if not self.campaign.voyage:
            region = self.pick("", "region=coast", "region=high-sky")
            yield from self.do(f"voyage {self.random.randint(2, 9)} to=Skerry {region}".strip())
        for _ in range(self.random.randint(1, 3)):
            yield from self.line("leg start")
            if self.maybe(0.5):
                yield from self.answer()
            for _ in range(self.random.randrange(3)):
                yield from self.do(*AT_SEA)
            if self.maybe(0.2):
                yield from self.encounter()
            yield from self.do("leg roll", "leg roll", "leg end", "next")
        yield from self.do("arrive", "next")

    def enemy_ship(self, hidden):
        name = self.unused(names.ENEMY_SHIPS)
        kind = self.pick("brig", "brig", "galley", "longship", "skyship" if "sky" in self.features else "keelboat")
        yield f"ship add {name} {kind} enemy{hidden}"
        if "boarding" in self.features or self.maybe(0.3):
            yield f"set {name}.tactic {self.pick('raider', 'raider', 'runner', 'hold')}"
        if self.maybe(0.5):
            yield f"crew add {(officer := self.unused(names.ENEMY_PEOPLE))} ship={name} hp=20"
            yield f"role {officer} {self.pick('captain', 'pilot', 'lookout', 'surgeon')}"
        if self.maybe(0.7, "foes"):
            yield f"foe {self.pick(*names.SAILORS)} {self.pick(2, 3)} name={self.unused(names.GROUPS)} aboard={name}"
        if self.maybe(0.6, "books"):
            yield f"stock silk 12 {name}"

    def creatures(self, hidden):
        if self.maybe(0.15):
            yield f"monster {self.unused(names.ENEMY_PEOPLE)} hp=40 attack=+5 damage=2d6{hidden}"
        else:
            deck = self.pick("", "", " aboard={ship}")
            count, name = self.pick((1, names.ENEMY_PEOPLE), (3, names.GROUPS))
            kind = self.pick(*creature_keys()) if self.maybe(0.4) else self.pick(*names.BEASTS)
            yield from self.line(f"foe {kind} {count} name={self.unused(name)}{deck}{hidden}")

    def encounter(self):
        known, hidden = {who.id for who in self.campaign.actors}, " hidden" * self.maybe(0.6, "stage")
        if beasts := self.maybe(0.6, "beasts"):
            yield from self.creatures(hidden)
        if not beasts or self.maybe(0.3):
            yield from self.enemy_ship(hidden)
        new = [who for who in self.campaign.actors if who.id not in known]
        yield from self.aside()
        if hidden and new:
            yield from self.ambush(new)
        elif self.maybe(0.5, "chases"):
            yield from self.chase()
        yield from self.fight()

    def set_piece(self):
        friend = self.one_of([each for each in self.campaign.people.values() if not (each.enemy or each.down)])
        cast = {"foe": self.unused(names.ENEMY_PEOPLE), "friend": friend, "ship": self.one_of(self.ships(enemy=False))}
        yield from (line.format(**cast) for line in self.pick(*SET_PIECES))
        yield from self.fight()

    def ambush(self, waiting):
        first = quoted(waiting[0].name)
        yield f"offstage {first} as=Reef"
        for line in (f"encounter place {first} 300 {{point}}", "encounter note Reef Take the cook", f"lurk {first}"):
            if self.maybe(0.7):
                yield from self.do(line)
        yield "forecast"
        yield from self.do(
            *["spring Reef"] * 6,
            f"onstage {first}",
            "spring Reef ambush",
            "spring Reef dc=30",
            "encounter rename Reef Shoal",
            "encounter discard Reef",
        )

    def chase(self):
        yield from self.line("chase {enemy} {ship} 1500", "chase {ship} {enemy} 3000")
        for _ in range(8):
            if not self.campaign.chase or self.campaign.fight:
                return
            yield from self.do("roll", "roll", "roll", "next", "full-speed", "plot-escape", "volley", "chase end")

    def fight(self):
        if not self.campaign.fight:
            if self.maybe(0.6, "fog"):
                yield f"mark Murk fog 300 e radius={self.pick(150, 400)}"
            if self.maybe(0.3, "chart"):
                yield from self.line("mark Teeth rock 150 {point}", "wind from {point}", "place {enemy} 90 {point}")
            feet = self.pick(60, 120) if "boarding" in self.features else self.pick(150, 300, 700)
            charted = self.features & {"chart", "fog"}
            yield from self.do(f"engage {feet} e wind={{point}}" if charted else "fight start")
        for _ in range(self.random.randint(3, 14)):
            if not self.campaign.fight:
                return
            yield from self.turn()
        if self.maybe(0.15):
            yield "forecast"
        if self.maybe(0.2, "fog"):
            yield from self.do("unmark Murk")
        if self.maybe(0.4, "desk"):
            yield from fiddle(self.sitting, self.random, "g")
        if self.maybe(0.6, "boarding"):
            yield from self.do("prize {enemy}", "surrender")
        yield from self.do(*AFTERWARDS)
        yield from self.do("fight end", "fight end !", "fight end !")
        yield from self.do(*AFTERWARDS, "wait 1d", "wait 1d", "wait 1d")

    def turn(self):
        if self.maybe(0.3, "boarding"):
            ways = ("board 6 {ship} from={enemy}", "board 5 {enemy} from={ship}", "board {foe} {ship}", "lock")
            yield from self.do(*ways, "board {friend} {enemy}", "melee", "board 12 {enemy} from={ship}")
            for _ in range(self.random.randrange(5)):
                yield from self.do("melee") if contested(self.campaign) else ()
        if self.maybe(0.1, "people"):
            yield from self.do("damage {friend} 26")
            yield from self.do("stabilise", "triage", "join {anyone} 12")
            yield from self.do("join {friend} 12")
            yield from self.do("tie {friend}", "tie {anyone}")
        if self.maybe(0.04):
            yield from self.creatures("") if self.maybe(0.5) else self.enemy_ship("")
        if self.maybe(0.6, "by hand") or self.maybe(0.15):
            yield from self.by_hand()
            yield from self.do("next")
        else:
            yield from self.do("auto")

    def by_hand(self):
        campaign = self.campaign
        who = campaign.people.get(campaign.fight.turn) if campaign.fight else None
        theirs = [id for id, action in role_actions(campaign).items() if who and can_take(campaign, who, action)]
        if who and who.group:
            chosen = [f"attack {{friend}} with={name}" for name in campaign.creature(who).abilities]
            yield from self.do("attack {friend}", "attack {ship}", "attack {ship}.hands", "move")
            yield from self.do("attack {friend}", *chosen)
        elif who and self.maybe(0.5):
            spell = self.pick(*spell_keys({})) if self.maybe(0.5) else self.pick(*names.SPELLS)
            on = self.pick("{foe}", "{friend}", "{enemy}", "{ship}", "{foe},{enemy}.hands,{enemy}.sails", "")
            yield f"set {quoted(who.name)}.spell-dc 14"
            if self.maybe(0.3):
                spell, on = self.pick(*names.SEA_SPELLS), self.pick("", "{ship}", "{enemy}", "{ship}.sails")
            yield from self.do(
                f"cast {spell} {on}", f"cast {spell} {on} level=5", "attack {foe}", "attack {enemy}.hands"
            )
        elif theirs and self.maybe(0.7):
            yield from self.do(any_line(self.random, self.sitting.game, theirs).replace("{", "{{").replace("}", "}}"))
        else:
            yield from self.do(*AT_THE_HELM)
            yield from self.do(*AT_THE_GUNS, "fire cannon1 {anyone}")

    def moves(self):
        """Without end."""
        yield from self.set_up()
        scenes = [self.encounter, self.encounter]
        scenes += [self.voyage] * 2 * ("voyages" in self.features) + [self.port] * ("books" in self.features)
        if self.maybe(0.3, "beasts"):
            yield from self.set_piece()
        while True:
            yield from self.pick(*scenes)()
            if not self.ships(enemy=False):
                yield from self.voyage() if self.maybe(0.5) else [f"ship add {self.unused(names.OUR_SHIPS)} brig"]
