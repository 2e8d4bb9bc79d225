"""The switches that the rules consult. A preset is one setting of them; no rule asks for a preset by name."""

from typing import Any

from attrs import define

from engine.durations import DAY
from engine.model.fields import choice, days, dice, hours, number, portion, switch


@define(kw_only=True)
class HouseRules:
    preset: str = "combined"

    crew_checks: str = choice("who gets the Shanty and meal bonuses", "everyone", "hands")
    piloting: str = choice("ability for piloting", "as-written", "int", "wis")
    ship_count: str = choice("ship's initiative", "rolled", "30")
    long_tears: bool = switch(False, "mending closes long tears")
    exhaustion: str = choice("edition of the exhaustion rules", "2014", "2024")

    officers: bool = switch(True, "legs, roles, role actions and crew quality")
    hit_points: bool = switch(True, "components have hit points")
    flight: bool = switch(True, "flight time is tracked")
    flooding: bool = switch(True, "holes and flooding")
    seamanship: bool = switch(True, "masts, anchor, Rush, About and orders")
    pilot_with_ship: bool = switch(True, "the pilot acts on the ship's initiative")
    free_move: bool = switch(True, "moving costs no ship action")
    hands_act_alone: bool = switch(False, "each hand has an action, and shoots as a named gunner")
    aiming: str = choice("aiming a weapon", "optional", "required", "none")
    crew_reloads: bool = switch(False, "one ship action loads, aims and fires")
    ram_check: bool = switch(True, "ramming needs a piloting check")
    fragile_helm: bool = switch(False, "any hit destroys a helm")
    fragile_masts: bool = switch(False, "one cannon or ballista hit fells a mast")
    arcs: bool = switch(True, "on the chart, a weapon fires only within its arc")

    # Figures that the house rules leave open.
    rush_dc: int = number(15, "DC of Rush", 1, 40)
    about_dc: int = number(15, "DC of About", 1, 40)
    trim_dc: int = number(12, "DC to trim a sail", 1, 40)
    splint_dc: int = number(15, "DC to splint a mast", 1, 40)
    splint_time: int = hours(60, "time to splint a mast")
    splint_percent: int = number(50, "percent of its hit points that a splinted mast has", 1, 100)
    ram_damage: str = dice("4d10", "damage to a rammed hull")
    ram_recoil: str = dice("2d10", "damage to the rammer's hull")
    reefing_hands: int = number(3, "hands who reef beside the bosun", high=20)
    hand_ac: int = number(12, "Armor Class of a hand", 1, 40)
    hand_hp: int = number(11, "hit points of a hand", 1, 1000)
    hand_attack: int = number(2, "attack bonus of a hand, before half the crew's quality", -20, 40)
    hand_damage: str = dice("1d6+1", "damage of a hand's cutlass")
    chase_stage: int = hours(10, "length of a stage of a chase")
    chase_stages: int = number(6, "stages after which the quarry escapes", 1, 100)
    chase_speed: int = number(100, "feet gained in a stage for each foot of speed", high=10_000)
    chase_piloting: int = number(100, "feet gained in a stage for each point of piloting", high=10_000)
    chase_caught: int = number(600, "gap in feet at which a chase becomes a fight", 5)
    sight_clear: int = number(10_560, "feet at which a quarry is out of sight, when clear", 5)
    sight_light: int = number(5280, "feet at which a quarry is out of sight, when lightly obscured", 5)
    sight_heavy: int = number(1000, "feet at which a quarry is out of sight, when heavily obscured", 5)

    # Monsters against the ship, of which neither document says anything.
    beast_holes: bool = switch(True, "a great beast's melee hit holes a hull (ours)")
    holing_size: str = choice("least size of a beast that holes a hull (ours)", "huge", "large", "gargantuan")
    holes_a_hit: int = number(1, "holes that such a hit opens (ours)", 1, 100)
    beast_grip: bool = switch(True, "a great beast's grapple holds a ship (ours)")
    gripping_size: str = choice("least size of a beast that holds a ship (ours)", "gargantuan", "large", "huge")
    huge_hull: int = number(20, "longest hull, in feet, that is Huge and not Gargantuan (ours)", high=2000)
    catching_fire: bool = switch(True, "fire damage to a part offers to ignite it (ours)")
    fire_damage: str = dice("1d10", "damage of a fire to its part, each round (ours)")
    fire_spreads: int = number(1, "highest d6 on which a fire spreads (ours)", high=6)

    # In the water.
    offers_overboard: bool = switch(True, "a push, a slip or a hard strike offers to put someone overboard (ours)")
    swim_dc: int = number(15, "DC to stay afloat in a squall or a storm (ours)", 1, 40)
    rescue_dc: int = number(10, "DC to haul someone back (ours)", 1, 40)
    rescue_reach: int = number(50, "feet from the hull that a line reaches (ours)", high=1000)
    rescue_time: int = hours(60, "time to go back for someone, outside a fight (ours)")

    # Spells on a ship, of which the System Reference Document says little.
    gust_fills_sails: bool = switch(True, "gust of wind gives a ship a fair wind (ours)")
    wall_stops_shot: bool = switch(False, "wind wall stops cannon and boulders too (ours)")
    wave_feet: int = number(50, "feet that control water's wave carries a Gargantuan ship (ours)", high=1000)
    water_drained: int = number(10, "Flooding Points that control water drains in an action (ours)", high=1000)
    water_destroyed: int = number(3, "Flooding Points that destroy water takes, for each level (ours)", high=1000)
    rain_douses: int = number(2, "fires that create water puts out, for each level (ours)", high=20)

    # The books. The wage is a skilled hireling's in the System Reference Document.
    wage: int = number(2, "gp that a hand earns in a day (SRD)", high=1000)
    ration: float = portion(1, "food, and water, that each person uses in a day, or half (ours)", high=100)
    hit_point_price: int = number(5, "gp to mend a hit point in port (ours; the SRD has 20)", high=1000)
    hole_price: int = number(10, "gp to mend a hole in port (ours)", high=1000)
    spoilage: int = number(25, "percent of food, water and shot that Lost Supplies takes (ours)", high=100)
    hardship: int = days(3 * DAY, "time without food or water for each point of crew quality (ours)")
    food_price: int = number(50, "cp for a day's food (SRD)")
    water_price: int = number(1, "cp for a day's water (ours)")
    shot_price: int = number(100, "cp for a round of shot (ours)")
    cargo_price: int = number(100, "cp for each of any cargo that has no usual price (ours)")
    prize_price: int = number(15, "gp that a ship fetches for each hit point of her hull (ours)", high=1000)
    hands_share: int = number(20, "percent of shared plunder that goes to the hands (ours)", high=100)

    def shatters(self, kind: str) -> bool:
        """Whether one hit decides the fate of that kind of part. With no hit points, nothing else could."""
        fragile = {"hull": False, "helm": self.fragile_helm, "mast": self.fragile_masts}
        return kind in fragile and (fragile[kind] or not self.hit_points)

    @property
    def hands_reload(self) -> bool:
        """Whether the hands load as they fire, which only a gun crew does."""
        return self.crew_reloads and not self.hands_act_alone

    @property
    def hands_must_aim(self) -> bool:
        return self.aiming == "required" and self.hands_act_alone


AS_WRITTEN = {"beast_holes": False, "beast_grip": False, "catching_fire": False, "offers_overboard": False}
# On screen, a preset goes by its document.
TITLES = {"combined": "both documents, blended", "voyages": "Water or Sky", "broadsides": "Ship Combat"}
PRESETS: dict[str, dict[str, Any]] = {
    "combined": {},
    "voyages": {
        **AS_WRITTEN,
        "flooding": False,
        "seamanship": False,
        "pilot_with_ship": False,
        "free_move": False,
        "aiming": "required",
        "crew_reloads": True,
        "arcs": False,
    },
    "broadsides": {
        **AS_WRITTEN,
        "officers": False,
        "hit_points": False,
        "fragile_helm": True,
        "fragile_masts": True,
        "flight": False,
        "ship_count": "30",
        "hands_act_alone": True,
        "aiming": "none",
        "ram_check": False,
        "arcs": False,
    },
}
