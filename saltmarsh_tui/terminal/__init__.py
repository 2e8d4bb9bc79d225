"""The Textual app, its panes and its style sheet."""
