"""The odds for the rest of a voyage, found by playing it many times with the real rules."""

from engine.forecast.background import Forecaster
from engine.forecast.odds import Chance, Forecast, Spread, spread
from engine.forecast.running import DEFAULT_RUNS, MOST_RUNS, estimates, forecast

__all__ = [
    "DEFAULT_RUNS",
    "MOST_RUNS",
    "Chance",
    "Forecast",
    "Forecaster",
    "Spread",
    "estimates",
    "forecast",
    "spread",
]
