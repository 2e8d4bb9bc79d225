"""What the hotkeys open: menus and pages that end, like everything else, in a command."""
