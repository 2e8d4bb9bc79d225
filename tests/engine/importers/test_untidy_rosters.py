import pytest

from engine.errors import NotUnderstood


@pytest.fixture
def bring(table, tmp_path):
    def import_rows(text):
        (tmp_path / "my crew.csv").write_text(text, encoding="utf-8")
        return table("ship add P brig", rf"import {tmp_path}/my\ crew.csv")

    return import_rows


def test_a_second_table_is_not_read_by_the_first_ones_headings(bring):
    with pytest.raises(NotUnderstood, match="second table"):
        bring("Name,HP\nOda,10\n\nEnemies\nName,AC\nOrc,13\n")


def test_a_skill_that_is_denied_is_not_granted(bring, table):
    assert "not athletics" in bring('Name,Skills\nOda,"Perception, not Athletics"\n')
    [oda] = table.game.campaign.people.values()
    assert oda.proficient == {"perception": 1}
