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


def test_the_config_is_utf_8_with_or_without_its_mark(home):
    home.mkdir()
    config_path().write_bytes('# Chloè’s\ntheme = "light"'.encode("utf-8-sig"))
    assert Preferences.load() == Preferences(theme="light")
    config_path().write_bytes('theme = "light"'.encode("utf-16"))
    assert "Save it as UTF-8" in Preferences.load().problems[0]
