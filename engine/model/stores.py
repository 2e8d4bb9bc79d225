"""What a ship carries."""

from attrs import define, frozen

from engine.durations import DAY

PROVISIONS = ("food", "water")
SHOT = "shot"
SUPPLIES = (*PROVISIONS, SHOT)  # any other word is cargo, or a counter
OTHER_NAMES = {
    **dict.fromkeys(("ration", "rations", "provisions", "victuals", "hardtack", "biscuit", "biscuits"), "food"),
    **dict.fromkeys(("fresh water", "freshwater", "drinking water"), "water"),
    **dict.fromkeys(("cannonball", "cannonballs", "cannon ball", "cannon balls", "cannon shot"), SHOT),
    **dict.fromkeys(("round shot", "roundshot", "shots", "ammo", "ammunition"), SHOT),
}
MOST_OF_A_STORE = 1_000_000
MOST_STORES = 40


@define
class Store:
    held: int = 0  # times DAY: a minute then uses a whole number, so time costs the same however it is cut up
    daily: int = 0  # used each day, besides what is eaten and drunk; below 0, it grows

    @property
    def amount(self) -> int:
        """One that is partly used still counts."""
        return -(-self.held // DAY)


@define
class Want:
    """Going without food, or without water."""

    minutes: int = 0  # in a row with none
    exhaustion: int = 0  # the levels that it has cost, which no rest takes off while it lasts


@frozen
class Company:
    """Those for whom a ship's time is charged."""

    hands: int = 0
    mouths: int = 0  # her hands, and the named people aboard
