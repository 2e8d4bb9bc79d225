import pytest

from tests.remake import SCRIPTS, remade


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_a_sample_is_what_its_script_makes(script):
    assert script.with_suffix(".jsonl").read_bytes().splitlines() == remade(script).splitlines(), "Run: make samples"
