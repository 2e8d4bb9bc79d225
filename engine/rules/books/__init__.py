"""The ledger that the clock keeps: the purse, stores, wages and the date."""
