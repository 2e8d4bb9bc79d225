"""The Saltmarsh dashboard and command line."""

__version__ = "1.0.0"
