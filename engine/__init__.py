"""The rules, the state and the saved log. Nothing here draws a screen."""
