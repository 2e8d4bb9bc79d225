"""Where the user's own files live: the platform's folders, or everything under SALTMARSH_HOME."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("SALTMARSH_HOME") or platformdirs.user_data_dir("saltmarsh", appauthor=False))


def config_folder() -> Path:
    return Path(os.environ.get("SALTMARSH_HOME") or platformdirs.user_config_dir("saltmarsh", appauthor=False))
