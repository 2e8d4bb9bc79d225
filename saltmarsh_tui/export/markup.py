"""HTML in which a plain string is always text."""

from html import escape

from engine.words import printable


class Html(str):
    """Markup that is safe as it stands."""

    def __html__(self) -> str:
        """By which a template knows that."""
        return self


def tag(name: str, *children: str, **attributes: object) -> Html:
    """`p.note` is a paragraph of the class `note`, and `aria_label` the attribute `aria-label`."""
    name, *classes = name.split(".")
    given = {"class": " ".join(filter(None, classes))} | attributes
    said = "".join(
        f' {key.replace("_", "-")}="{escape(printable(str(value)))}"' for key, value in given.items() if value
    )
    inside = "".join(each if isinstance(each, Html) else escape(printable(each), quote=False) for each in children)
    return Html(f"<{name}{said}>{inside}</{name}>")
