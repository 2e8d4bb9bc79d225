"""Turns an emulated terminal screen into a PNG, with Chromium."""

import shutil
from contextlib import contextmanager
from html import escape
from itertools import product

from playwright.sync_api import sync_playwright

CELL = (9, 18)
PAGE = """<meta charset="utf-8"><body style="margin:0"><div id="screen" style="display:inline-grid;padding:10px;
background:#{ground};grid-template-columns:repeat({columns},{width}px);grid-auto-rows:{height}px;white-space:pre;
font:15px/{height}px 'DejaVu Sans Mono',monospace">{cells}</div>"""


def _cell(char, under_the_cursor):
    ink, ground = (char.bg, char.fg) if char.reverse != under_the_cursor else (char.fg, char.bg)
    look = "font-weight:bold;" * char.bold + "font-style:italic;" * char.italics
    look += "text-decoration:line-through;" * char.strikethrough
    return f'<span style="color:#{ink};background:#{ground};{look}">{escape(char.data)}</span>'


@contextmanager
def camera(scale=1):
    """Gives a function of a pyte screen and a path."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(device_scale_factor=scale)

        def photograph(screen, path):
            cursor = None if screen.cursor.hidden else (screen.cursor.y, screen.cursor.x)
            places = product(range(screen.lines), range(screen.columns))
            cells = "".join(_cell(screen.buffer[y][x], (y, x) == cursor) for y, x in places)
            ground = screen.buffer[screen.lines - 1][0].bg
            page.set_content(
                PAGE.format(ground=ground, columns=screen.columns, width=CELL[0], height=CELL[1], cells=cells)
            )
            page.locator("#screen").screenshot(path=path)

        yield photograph
        browser.close()
