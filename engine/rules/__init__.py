"""Every rule lives in this package. Importing `engine.rules.deciding` registers them all."""
