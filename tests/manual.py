"""The manual's text, for tests that run its examples."""

from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


def section(page, heading):
    """All that stands under a `##` heading."""
    _, text = (DOCS / page).read_text(encoding="utf-8").split(f"\n## {heading}\n")
    return text.partition("\n## ")[0]
