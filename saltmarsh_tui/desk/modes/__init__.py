"""The general ways of asking: a menu, a page, a line to type. None of them plays a command."""
