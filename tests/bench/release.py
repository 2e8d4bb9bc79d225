"""An earlier release, unpacked from git to be timed beside today's source."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASE = "a480b30"
SECOND_RELEASE = "8277374"  # the first that forecast a fight


def _in_history(release):
    """A shallow clone lacks it, and a source archive has no history."""
    look = ["git", "cat-file", "-e", release]
    return shutil.which("git") and subprocess.run(look, cwd=ROOT, capture_output=True).returncode == 0


def unpacked(folder, release=RELEASE):
    """The folder of its source, or None if git does not have it."""
    if not _in_history(release):
        return None
    archive = Path(folder, "release.zip")
    subprocess.run(["git", "archive", "-o", archive, release, "engine", "saltmarsh_tui", "saves"], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, tree := Path(folder, release))
    return tree
