"""What keys mean just now: at the table, in a menu, on a page, or in a line being typed."""
