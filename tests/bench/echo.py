"""The least that a page can do: send a tap over a socket, and show what comes back. It prints its address."""

import socket

from aiohttp import web

PAGE = """<!doctype html><meta name="viewport" content="width=device-width"><button>tap</button><p></p><script>
const socket = new WebSocket(`ws://${location.host}/ws`);
socket.onmessage = ({ data }) => (document.querySelector("p").textContent = data);
onclick = () => socket.send(JSON.stringify(["page", { heard: wire.sent + 1 }]));
</script>"""


async def page(_):
    return web.Response(text=PAGE, content_type="text/html")


async def echo(request):
    await (ws := web.WebSocketResponse(compress=False)).prepare(request)
    async for message in ws:
        await ws.send_str(message.data)
    return ws


if __name__ == "__main__":
    app, listener = web.Application(), socket.create_server(("127.0.0.1", 0))
    app.add_routes([web.get("/", page), web.get("/ws", echo)])
    web.run_app(app, sock=listener, print=lambda _: print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True))
