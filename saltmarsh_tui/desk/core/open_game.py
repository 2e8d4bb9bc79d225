"""The campaign that is open, and what the desk remembers about it until another is opened."""

from typing import TYPE_CHECKING

from attrs import Factory, define

from engine.commands.registry import Command
from engine.game import Game
from saltmarsh_tui import shelf
from saltmarsh_tui.desk.core.viewport import Viewport

if TYPE_CHECKING:
    from saltmarsh_tui.desk.core.forecasting import Forecasting


@define
class OpenGame:
    game: Game
    viewport: Viewport
    playing: bool  # and not only replayed or watched
    objected_to: Command | None = None  # what `!` would overrule
    held_back: Command | None = None  # what must be played before that, such as adding the enemy that it names
    waived: str = ""  # an objection that was overruled while its command was still being chosen
    auto_ended_at: int | None = None  # the entry with which the captains last handed the turn to the players
    typed: list[str] = Factory(list)  # at the command line
    typed_openly: list[str] = Factory(list)  # those of them that the players have seen
    edits_all: bool = False  # whether the editor was last left with “the rest” listed
    tips: bool = True  # whether a demo still gives them
    forecast: "Forecasting | None" = None  # the latest

    def close(self) -> None:
        if self.forecast:
            self.forecast.stop()
        if self.playing:
            shelf.note(self.game)
        self.game.close()
