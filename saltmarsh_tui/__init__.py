"""The Saltmarsh dashboard and command line."""

__version__ = "3.0.0"
