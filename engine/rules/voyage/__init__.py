"""Voyages: one file for each topic of the rules."""
