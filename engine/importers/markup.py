"""Markdown, with what Homebrewery, GM Binder and Obsidian add to it, as the text that copying the page would give."""

import html
import re
import unicodedata

from engine.importers.json_values import tidy

BREAK = "\f"  # a line that says that a frame has ended, or that a heading follows
LONGEST_LINE = 6000
COMMENT = re.compile(r"(?s)<!--(?:(?!<!--).){0,2000}?-->")
NEW_LINE = re.compile(r"(?i)</?(?:p|div|br|li|tr|h\d)\b[^<>\n]{0,200}>")
# A PDF joins the foot of one column to the head of the next.
RUN_ON = re.compile(r"(?<=[a-z]{2}\.)(?=[A-Z][a-z]{2})|(?<=[a-z\d)])(?=(?:Traits|(?:Legendary |Bonus )?Actions)$)")
ASIDE = r"\([^()]{0,80}\)"
BOLD_NAME = re.compile(
    rf"(?:[-+*] +)?[*_]{{2,3}}([^\W\d_][^*_(]{{0,60}}?) ?({ASIDE})?([.:]?) ?[*_]{{2,3}} ?({ASIDE}(?=[.:]))?[.:]?"
)
# Each pattern, and what is left of it.
INLINE = {
    r"!\[[^\[\]]*\]\([^()]*\)(?:\{[^{}]*\})?|!\[\[[^\[\]]*\]\]": "",
    r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\([^()]*\)": r"\1\2",
    r"</?[a-zA-Z][^<>]*>|\||::|\{\{[^ {}]*|\}\}": " ",
    r"[*`]|(?<![^\W_])_++|_++(?![^\W_])|^\\(?:page|column)\w*|\\": "",
    r"^[-+•] (?!\d{1,3}\))|^[-:= ]+$": "",
}


def inline(text: str) -> str:
    for pattern, left in INLINE.items():
        text = re.sub(pattern, left, text)
    text = re.sub("[\u00ad\u200b\ufeff]", "", html.unescape(re.sub(r"&#\d{8,}", "", text)))
    text = re.sub("[ﬀ-ﬆ]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    return tidy(text, LONGEST_LINE).replace("⁄", "/")


def plain_lines(text: str) -> list[str]:
    lines: list[str] = []
    quoted, depth = False, 0
    for written in COMMENT.sub("", text).split("\n"):
        written = written[:LONGEST_LINE].strip()
        if quoted and not written:
            lines.append(BREAK)
        quoted = written.startswith(">") or (quoted and bool(written))
        for line in NEW_LINE.split(written.lstrip("> \t")):
            lines += _unmarked(line.strip())
        depth = max(depth + written.count("{{") - written.count("}}"), 0)
        if written == "}}" and not depth:
            lines.append(BREAK)
    return lines


def _unmarked(line: str) -> list[str]:
    if line.startswith("#"):
        return [BREAK, inline(line.strip("# "))]
    if (bold := BOLD_NAME.match(line)) and (rest := inline(line[bold.end() :])):
        name = re.sub(r"(?<!\S)\w", lambda letter: letter[0].upper(), bold[1])  # so that it is a name without its bold
        name = inline(f"{name} {bold[2] or bold[4] or ''}")
        return ["", f"{name}{bold[3] or '.'} {rest}"]
    return RUN_ON.split(inline(line)) if line else [""]
