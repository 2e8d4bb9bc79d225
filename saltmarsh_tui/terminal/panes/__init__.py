"""Panes: pure functions from a view and a size to lines of styled text."""
