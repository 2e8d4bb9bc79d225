"""Who gets in: each link has its own token, which a cookie then stands in for."""

from secrets import compare_digest, token_hex

from aiohttp import web

DM, PLAYERS = "dm", "players"
COOKIE_SECONDS = 7 * 24 * 60 * 60  # a tablet that closes its browser to save memory forgets a session cookie
FORBIDDEN = "This link does not open Saltmarsh. Each start of the server makes new links: ask the DM for yours."


class Access:
    def __init__(self, port: int) -> None:
        self.port = port
        self.tokens = {who: token_hex(16) for who in (DM, PLAYERS)}

    def link(self, host: str, who: str) -> str:
        return f"http://{host}:{self.port}/?token={self.tokens[who]}"

    def identify(self, request: web.Request) -> str:
        """Who is asking. A token in the address outranks any cookie, so one browser can hold both links."""
        own = f"{request.scheme}://{request.host}"
        if request.headers.get("Origin", own) == own:
            for who, token in self.tokens.items():
                shown = request.query.get("token", request.cookies.get(self._cookie(who), ""))
                if shown.isascii() and compare_digest(shown, token):
                    return who
        raise web.HTTPForbidden(text=FORBIDDEN)

    def set_cookie(self, response: web.StreamResponse, who: str) -> None:
        response.set_cookie(self._cookie(who), self.tokens[who], max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")

    def _cookie(self, who: str) -> str:
        return f"saltmarsh-{who}-{self.port}"  # browsers share cookies between ports
