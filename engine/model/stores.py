"""What a ship carries."""

from attrs import define

from engine.durations import DAY

PROVISIONS = ("food", "water")
SHOT = "shot"
SUPPLIES = (*PROVISIONS, SHOT)  # any other word is cargo, or a counter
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
