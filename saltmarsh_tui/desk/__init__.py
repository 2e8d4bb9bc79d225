"""One synchronous state machine for keys and taps, so that no burst of typing can outrun it."""
