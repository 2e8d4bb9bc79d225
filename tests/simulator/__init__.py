"""Whole evenings, each played from one seed, with what must always hold checked after every move."""
