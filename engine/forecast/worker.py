"""The other end of a `Forecaster`: a request on standard input, and a line of JSON for each estimate or a refusal."""

import json
import os
import sys

from engine.errors import Refusal
from engine.forecast.running import estimates
from engine.model.plain import to_plain


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    try:
        for estimate in estimates(**json.load(sys.stdin)):
            print(json.dumps(to_plain(estimate)), flush=True)  # with the dashboard gone, this fails and ends it
    except Refusal as refusal:
        print(json.dumps(str(refusal)))


if __name__ == "__main__":
    main()
