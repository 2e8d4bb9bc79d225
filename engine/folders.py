"""Where the user's own files live: the platform's folders, or everything under SALTMARSH_HOME."""

import os
import re
from pathlib import Path

import platformdirs

WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")
LONGEST_STEM = 60  # characters, which is at most 240 bytes


def data_folder() -> Path:
    return Path(os.environ.get("SALTMARSH_HOME") or platformdirs.user_data_dir("saltmarsh", appauthor=False))


def config_folder() -> Path:
    return Path(os.environ.get("SALTMARSH_HOME") or platformdirs.user_config_dir("saltmarsh", appauthor=False))


def file_stem(name: str) -> str:
    """`Sea Wolf` as `sea-wolf`, which any system takes as a file's name. Empty if it has no letter or digit."""
    stem = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.casefold())))[:LONGEST_STEM].rstrip("-")
    return f"{stem}-1" if WINDOWS_DEVICE.fullmatch(stem) else stem
