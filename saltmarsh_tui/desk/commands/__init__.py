"""From keys, taps and typed lines to a command, and playing it."""
