"""The one write path. A line becomes a plan, and a plan is on disk before anything else changes."""

from engine.game import auto, editing, files  # noqa: F401  (they register their commands)
from engine.game.game import Game, Plan

__all__ = ["Game", "Plan"]
