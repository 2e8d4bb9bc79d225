"""The chart: as a picture, and in words."""
