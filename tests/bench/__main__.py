"""`make bench`: every benchmark, one after another. Run it on a machine that is doing nothing else."""

import shutil

from tests.bench import captains, dashboard, forecast, scale, site, tablet
from tests.bench.counts import BRIEF
from tests.web.hosted import SITE

if BRIEF:
    print("A brief run, to check the benchmarks. Its figures mean nothing.\n")

benchmarks = [dashboard, scale, forecast, captains]
if not shutil.which("chromium"):
    print("Skipped: the tablet and the site. There is no `chromium` on PATH.\n")
elif not SITE.exists():
    print("Skipped: the site. There is no build/site, and `make site` needs npm.\n")
    benchmarks += [tablet]
else:
    benchmarks += [tablet, site]

for benchmark in benchmarks:
    benchmark.main()
    print()
