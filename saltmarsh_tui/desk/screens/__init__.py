"""What the hotkeys open: menus and pages that end, like everything else, in a command line."""

from saltmarsh_tui.desk.screens import bindings  # noqa: F401  (it fills the table of hotkeys)
