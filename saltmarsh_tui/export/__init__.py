"""The captain's log, and the drawings that it shares with the pages."""
