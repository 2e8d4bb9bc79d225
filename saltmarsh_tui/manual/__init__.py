"""The pages of the manual that `?` can look up in the game."""
