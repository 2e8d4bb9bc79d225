"""The saved log: its lines, its file, and the history that they make."""
