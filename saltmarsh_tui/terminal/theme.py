"""The dark and the light theme. Panes and the style sheet name a colour by what it is for, as `$warn`."""

from textual.theme import Theme

TITLE = "bold $brass"
FLAG = "bold $sea on $brass"
ALARM = "bold $sea on $bad"
SELECTED = "not reverse $sea on $ink"

# Each colour in the dark theme and the light one, and then in each on a terminal of 16 colours. There the nearest
# would make warning and harm alike, so the choice is ours: those values are the very ones that Rich maps to the 16.
COLOURS = {
    "sea": ("#0b1a26", "#f6efdc", "#000000", "#ffffff"),  # the background
    "deck": ("#17303f", "#e4d8b8", "#0000aa", "#aaaaaa"),  # bars and buttons
    "ink": ("#e4e0d2", "#1f2d36", "#ffffff", "#000000"),
    "faint": ("#8aa0ab", "#5c6668", "#aaaaaa", "#555555"),
    "rope": ("#3a5a6b", "#a8946a", "#555555", "#aaaaaa"),  # frames
    "deep": ("#08141f", "#dfebe6", "#000000", "#ffffff"),  # the chart's sea
    "far": ("#0f212b", "#eeecd9", "#000000", "#ffffff"),  # where a weapon bears at long range
    "near": ("#1b2c2f", "#f4e3b8", "#000000", "#ffffff"),  # and at normal range
    "arc": ("#94793f", "#8f6d26", "#aa5500", "#aa5500"),  # range rings and arcs of fire
    "brass": ("#e6b450", "#865406", "#ffff55", "#0000aa"),
    "good": ("#7fc8a0", "#1f6b47", "#55ff55", "#00aa00"),
    "warn": ("#f0a35e", "#a3480a", "#aa5500", "#aa5500"),
    "bad": ("#f2777a", "#b3261e", "#ff5555", "#aa0000"),
    "water": ("#5fb4e0", "#145f8f", "#55ffff", "#5555ff"),
    "bilge": ("#1b5c88", "#9ccae6", "#0000aa", "#55ffff"),
    "wood": ("#c08d5a", "#7a4a21", "#aa5500", "#aa5500"),
    "hold": ("#33261a", "#e6cfa6", "#000000", "#ffffff"),
    "sail": ("#efe6cf", "#b7a67c", "#ffffff", "#aaaaaa"),
    "crystal": ("#b9a0f5", "#6541b5", "#ff55ff", "#aa00aa"),
}


def colours(name: str, color_system: str | None) -> dict[str, str]:
    column = ("dark", "light").index(name) + (2 if color_system == "standard" else 0)
    return {use: values[column] for use, values in COLOURS.items()}


def theme(name: str, color_system: str | None) -> Theme:
    named = colours(name, color_system)
    return Theme(
        name, named["brass"], foreground=named["ink"], background=named["sea"], dark=name == "dark", variables=named
    )
