"""The bottom mode, in which the game is played: the hotkeys, and when each is hinted."""
