"""The one registry of commands, and the parser and completion that are derived from it."""
