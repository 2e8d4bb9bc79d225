"""Photograph the real program: python -m screenshots.make"""

import tempfile
from pathlib import Path

from screenshots import tablet
from screenshots.camera import camera
from tests.remake import SAMPLES, played
from tests.terminal import SALTMARSH, Terminal

FOLDER = Path(__file__).parent
LARGE, SMALL = (120, 36), (80, 24)
ORDER = "Kraken=25 Brannoc=20 Ysolde=18 Widow=15 Rusk=14 Wren=12 Pip=9 Gannet=7"
KRAKEN = f":foe kraken\r:place Kraken 20 w\r:fight start {ORDER}\r"

# The sample, the line of its script to stop before, the size, the keys to press, and what they should bring up.
SCENES = {
    "fight": ("demo", "", LARGE, "f", "to pass"),
    "chart": ("fleet", "", LARGE, "M", "north ↑"),
    "small": ("demo", "", SMALL, "j", "attacks"),
    "kraken": ("demo", "fight start", LARGE, KRAKEN, "entacle"),
    "battle": ("battle", "12\n+4", LARGE, "", "7 holes"),
    "leg": ("voyage", "20\n6\namend", LARGE, "", "night navigation"),
    "light": ("voyage", "11\n13\nyes", LARGE, "Ct", "day navigation"),
    "correction": ("battle", "strike", LARGE, "ekkkkkkkkkx", "no longer applies"),
    "replay": ("battle", "", LARGE, "r100\r", "entry 100"),
    "campaigns": ("voyage", "", SMALL, "CcBefore the kraken\r:campaign The Salt Road\rCo", "open now"),
    "forecast": ("battle", "ship add Widow", LARGE, ":role hands lookout night\r:voyage 9\rO", "1,000 of 1,000"),
}


def main():
    with camera(scale=2) as photograph:
        for name, (sample, stop, size, keys, marker) in SCENES.items():
            script = ((FOLDER if sample == "fleet" else SAMPLES) / f"{sample}.txt").read_text(encoding="utf-8")
            script = script.partition(f"\n{stop}")[0] if stop else script
            with tempfile.TemporaryDirectory() as home:
                (save := Path(home, f"{sample}.jsonl")).write_bytes(played(script))
                with Terminal([*SALTMARSH, "play", save], size, SALTMARSH_HOME=home) as terminal:
                    terminal.wait_for("Flooding")
                    terminal.send(keys)
                    terminal.wait_for(marker)
                    terminal.settle()
                    photograph(terminal.screen, FOLDER / f"{name}.png")
    tablet.make(FOLDER)


if __name__ == "__main__":
    main()
