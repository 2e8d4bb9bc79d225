"""HTML in which a plain string is always text."""

from html import escape

from markupsafe import Markup

from engine.words import printable


def tag(name: str, *children: str, **attributes: object) -> Markup:
    """`p.note` is a paragraph of the class `note`, and `aria_label` the attribute `aria-label`."""
    name, *classes = name.split(".")
    given = {"class": " ".join(filter(None, classes))} | attributes
    said = "".join(
        f' {key.replace("_", "-")}="{escape(printable(str(value)))}"' for key, value in given.items() if value
    )
    inside = "".join(each if isinstance(each, Markup) else escape(printable(each), quote=False) for each in children)
    return Markup(f"<{name}{said}>{inside}</{name}>")
