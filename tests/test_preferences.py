import pytest

from saltmarsh_tui.preferences import Preferences, config_path


@pytest.mark.parametrize(("found", "kept"), [("\n", "\n"), ("\r\n", "\r\n"), ("\r\r\n", "\r\n")])
def test_changing_settings_keeps_the_rest_and_the_line_ends(home, found, kept):
    home.mkdir()
    config_path().write_bytes(f"# Mine.{found}buttons = true{found}".encode())
    for theme in ("dark", "light"):
        Preferences.load().keep("theme", theme)
    assert config_path().read_bytes() == kept.join(["# Mine.", "buttons = true", 'theme = "light"', ""]).encode()
    assert Preferences.load() == Preferences(theme="light", buttons=True)
    assert list(home.iterdir()) == [config_path()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_config_is_read_however_it_was_saved_and_its_comments_are_kept(home, encoding):
    home.mkdir()
    config_path().write_bytes('# Chloè’s\ntheme = "light"'.encode(encoding))
    assert Preferences.load() == Preferences(theme="light")
    Preferences.load().keep("theme", "dark")
    assert config_path().read_text("cp1252" if encoding == "cp1252" else "utf-8") == '# Chloè’s\ntheme = "dark"'


def test_curly_quotes_in_the_config_are_named(home):
    home.mkdir()
    config_path().write_text("theme = “light”", encoding="utf-8")
    assert "curly quotes" in Preferences.load().problems[0]
