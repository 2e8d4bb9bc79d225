"""The Saltmarsh dashboard and command line."""

__version__ = "2.0.0"
