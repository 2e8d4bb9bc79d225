"""The site: a repeat visit against a page that only starts Pyodide; a tap and a forecast against `serve`."""

import os
import shutil
import tempfile
from pathlib import Path
from statistics import median
from unittest.mock import patch

from tests.bench.counts import sized
from tests.bench.scale import SIZES, grow
from tests.bench.tablet import ROUNDS, STOPWATCH, TAPS, timed_taps
from tests.remake import SAMPLES
from tests.web.hosted import SITE, Hosted
from tests.web.served import Served
from tests.web.tablet import Tablet, context_on_disk, middle

VISITS = sized(7, brief=1)
FLOOR_PAGE = """<script>
new Worker("NAME.js", { type: "module" }).onmessage = () => (document.body.innerHTML = "<p id=dock>ready");
</script><body>"""
FLOOR_WORKER = """import { loadPyodide } from "./python/pyodide.mjs";
await loadPyodide({ stdLibURL: "LIBRARY" });
postMessage("ready");"""
FLOORS = {"published": "published.zip", "compiled": "python/python_stdlib.zip"}  # their standard libraries
READY = """new MutationObserver(() => {
  if (document.getElementById("dock")) requestAnimationFrame(() => (window.ready ??= performance.now()));
}).observe(document, { childList: true, subtree: true })"""

# From the key, to the first estimate, and to the one that has so many runs.
FORECAST = """(runs) => new Promise((resolve) => {
  const times = [];
  addEventListener("keydown", () => (times[0] = performance.now()), true);
  new MutationObserver(() => {
    const done = parseInt(document.querySelector("#reading p")?.textContent);
    if (done >= 1) times[1] ??= performance.now() - times[0];
    if (done >= runs) resolve([times[1], performance.now() - times[0]]);
  }).observe(document, { childList: true, characterData: true, subtree: true });
})"""
RUNS = sized(200, brief=2)


def _with_floors(folder):
    shutil.copytree(SITE, folder)
    shutil.copy(SITE.parent / "node_modules/pyodide/python_stdlib.zip", folder / FLOORS["published"])
    for name, library in FLOORS.items():
        (folder / f"{name}.html").write_text(FLOOR_PAGE.replace("NAME", name))
        (folder / f"{name}.js").write_text(FLOOR_WORKER.replace("LIBRARY", library))
    return folder


def _visit(context, link):
    with context.new_page() as page:
        page.add_init_script(READY)
        page.goto(link)
        return page.wait_for_function("() => window.ready", polling=250).json_value()


def _visits(context, link, pages):
    """The medians, with the pages taken in turn after one visit each."""
    rounds = [[_visit(context, link + page) for page in pages] for _ in range(VISITS + 1)]
    return map(median, zip(*rounds[1:], strict=True))


def _tap_times(tablets):
    times = [[] for _ in tablets]
    turns = [middle(tablets[0].button(label)) for label in ("next turn", "undo") for _ in range(TAPS // 2)]
    for tablet in tablets:
        tablet.page.evaluate(STOPWATCH)
    for _ in range(ROUNDS):
        for tablet, its in zip(tablets, times, strict=True):
            its += timed_taps(tablet.page, turns)
    return map(median, times)


def _forecast_times(context, link):
    """On a page that has just been opened, so that no Worker is waiting."""
    page = Tablet(context, link).page
    page.evaluate(f"(runs) => void (window.forecast = ({FORECAST})(runs))", RUNS)
    page.keyboard.press("O")
    times = page.evaluate("forecast")
    page.keyboard.press("x")
    page.close()
    return times


def _forecasts(context, site, folder):
    times = []
    for number in range(sized(3, brief=1)):
        with Served(Path(shutil.copy(SAMPLES / "demo.jsonl", Path(folder, f"{number}.jsonl")))) as served:
            times.append([*_forecast_times(context, served.dm), *_forecast_times(context, site)])
    first_there, all_there, first, whole = map(median, zip(*times, strict=True))
    print(f"  a fight's first estimate: {first:.0f} ms, {first / first_there:.2f}× the {first_there:.0f} ms on `serve`")
    print(f"  and {RUNS} fights: {whole:.0f} ms, {whole / all_there:.2f}× the {all_there:.0f} ms on `serve`")


def _opening_times(tablet, names):
    """From the tap on a campaign in the list. The first is open already, so the last goes first."""
    times = {name: [] for name in names}
    for name in names[::-1] * ROUNDS:
        tablet.tap("campaigns", "open another")
        times[name] += timed_taps(tablet.page, [middle(tablet.page.locator("#menu button", has_text=name))])
    return map(median, times.values())


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, SALTMARSH_HOME=folder),
        Hosted(_with_floors(Path(folder, "site"))) as hosted,
        context_on_disk(Path(folder, "profile")) as context,
    ):
        tablet = Tablet(context, hosted.link)
        print(f"The site: {hosted.bytes_sent / 1e6:.1f} MB to download, from a host that compresses nothing")
        tablet.tap("demo")
        tablet.page.close()
        ours, published, compiled = _visits(context, hosted.link, ["", *(f"{name}.html" for name in FLOORS)])
        print(
            f"  ready on a repeat visit: {ours:.0f} ms, {ours / published:.2f}× the {published:.0f} ms of Pyodide alone"
        )
        print(f"  and {ours / compiled:.2f}× its {compiled:.0f} ms with our compiled standard library")
        _forecasts(context, hosted.link, folder)

        tablet = Tablet(context, hosted.link)
        with Served(Path(shutil.copy(SAMPLES / "demo.jsonl", folder))) as served:
            here, there = _tap_times([tablet, laptop := Tablet(context, served.dm)])
            laptop.page.close()
        print(f"  a tap to the repaint: {here:.1f} ms, {here / there:.2f}× the {there:.1f} ms on `serve`")

        tablet.tap("campaigns", "open another")
        tablet.upload("a save on this device", "long.jsonl", next(grow(Path(folder, "long.jsonl"))).read_bytes())
        tablet.tap(*{"go on here"}.intersection(tablet.labels))  # unless persistent storage was granted
        long, short = _opening_times(tablet, ["long", "demo"])
        print(f"  opening a save of {SIZES[0]:,} entries: {long:.0f} ms, {long / short:.1f}× the demo's {short:.0f} ms")


if __name__ == "__main__":
    main()
