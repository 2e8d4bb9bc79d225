"""Ship combat: one file for each topic of the rules."""
