"""`make bench`: every benchmark, one after another. Run it on a machine that is doing nothing else."""

from tests.bench import captains, dashboard, forecast, scale, site, tablet

for benchmark in (dashboard, scale, forecast, captains, tablet, site):
    benchmark.main()
    print()
