"""How much the benchmarks do. `make bench-brief` runs the same code with tiny counts, to show that it still works."""

import os

BRIEF = bool(os.environ.get("BENCH_BRIEF"))


def sized(full, *, brief):
    return brief if BRIEF else full
