"""The odds of a voyage or a fight, found by playing it many times with the real rules."""
