"""Who gets in: each link has its own token, which a cookie then stands in for."""

from collections import defaultdict
from secrets import compare_digest
from time import monotonic

from aiohttp import web

from saltmarsh_tui.web.links import CODE_LENGTH, Links
from saltmarsh_tui.web.rendering import render

DM, PLAYERS = "dm", "players"
COOKIE_SECONDS = 7 * 24 * 60 * 60  # a tablet that closes its browser to save memory forgets a session cookie
GUESSES, GUESSING_MINUTES = 10, 10  # wrong codes from one address, and how long each counts


def _same(shown: str, secret: str) -> bool:
    return shown.isascii() and compare_digest(shown, secret)


class Access:
    def __init__(self, links: Links) -> None:
        self.links = links
        self.tokens = {DM: links.dm, PLAYERS: links.players}
        self._wrong: dict[str | None, dict[str, float]] = defaultdict(dict)  # by address: each code, and when

    def link(self, host: str, who: str) -> str:
        return f"http://{host}:{self.links.port}/{f'?token={self.links.dm}' if who == DM else self.links.code}"

    def identify(self, request: web.Request) -> str:
        """Who is asking. What is in the address outranks any cookie, so one browser can hold both links."""
        own = f"{request.scheme}://{request.host}"
        if request.headers.get("Origin", own) == own:
            if code := request.match_info.get("code"):
                if self._knows_the_code(request.remote, code.lower()):
                    return PLAYERS
            else:
                for who, token in self.tokens.items():
                    if _same(request.query.get("token", request.cookies.get(self._cookie(who), "")), token):
                        return who
        raise web.HTTPForbidden(text=render("refused", minutes=0), content_type="text/html")

    def _knows_the_code(self, address: str | None, code: str) -> bool:
        """After too many wrong ones even the right one is refused, or guessing could simply go on."""
        since = monotonic() - 60 * GUESSING_MINUTES
        wrong = self._wrong[address] = {each: at for each, at in self._wrong[address].items() if at > since}
        if len(wrong) >= GUESSES:
            raise web.HTTPTooManyRequests(text=render("refused", minutes=GUESSING_MINUTES), content_type="text/html")
        if not (right := _same(code, self.links.code)) and len(code) == CODE_LENGTH:
            wrong[code] = monotonic()
        return right

    def set_cookie(self, response: web.StreamResponse, who: str) -> None:
        response.set_cookie(self._cookie(who), self.tokens[who], max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")

    def _cookie(self, who: str) -> str:
        return f"saltmarsh-{who}-{self.links.port}"  # browsers share cookies between ports
