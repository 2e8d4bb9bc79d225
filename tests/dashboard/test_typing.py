"""Typing a number or a command line."""


def test_a_pasted_control_character_never_reaches_the_screen(demo):
    demo.desk.paste("note a\x1b[2Jb\nc")
    assert "a\ufffd[2Jb c" in demo("\n")
    assert "\x1b" not in demo.screen


def test_backspace_mends_a_number_and_closes_an_empty_line(demo):
    demo("f13\b2\n")
    assert demo.lines[-1] == "12"
    demo(":\bu")
    assert demo.lines[-1] == "fire"


def test_tab_completes_and_the_arrow_recalls(demo):
    demo(":dam\tWid\tcann\t\t 20\n")
    assert demo.lines[-1] == "damage Widow.cannon1 20"
    demo(":")
    demo.desk.press("up")
    demo("\n")
    assert demo.hp("Widow", "cannon1") == 20


def test_a_line_that_is_not_understood_names_the_nearest_word_and_changes_nothing(demo):
    before = demo.state
    assert "Did you mean bail?" in demo(":bial\n")
    assert demo.state == before
