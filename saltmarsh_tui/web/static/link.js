// The socket to the server. It reconnects by itself, unless another tab has taken its place.

const TAKEN_OVER = 4001;
const PING_MS = 1000, PATIENCE_MS = 4000, RETRY_MS = 500;
const { WebSocket } = window;

export class Link {
  // `show` is given each page. The body's `data-link` says "live", "lost", "taken" or "stale".
  constructor(show) {
    this.show = show;
    this.id = Math.random().toString(36).slice(2);
    setInterval(() => this.probe(), PING_MS);
    document.addEventListener("visibilitychange", () => this.probe());
    addEventListener("online", () => this.probe());
  }

  take() {
    this.wasLive = false;
    this.connect();
  }

  // Whether the page that is showing answers all that has been sent.
  get settled() {
    return this.heard >= this.sent;
  }

  send(kind, detail) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify([kind, detail]));
    if (kind !== "ping") this.sent += 1;
  }

  // The desk says what came of it, a refusal included.
  upload(file) {
    return fetch(this.address("/file", { name: file.name }), { method: "POST", body: file }).catch(() => null);
  }

  report(state) {
    document.body.dataset.link = state;
  }

  address(path, more) {
    return `//${location.host}${path}?${new URLSearchParams({ token: document.body.dataset.token, ...more })}`;
  }

  connect() {
    this.drop();
    const again = this.wasLive && { again: 1 }; // a tab that is only coming back yields to a newer one
    this.socket = new WebSocket(`ws:${this.address("/ws", { tab: this.id, ...again })}`);
    this.sent = this.heard = 0;
    this.asked = Date.now();
    this.socket.onmessage = ({ data }) => {
      this.asked = null;
      this.wasLive = true;
      this.report("live");
      const [kind, page] = JSON.parse(data);
      if (kind !== "page") return;
      this.heard = page.heard;
      this.show(page);
    };
    this.socket.onclose = ({ code }) => {
      this.drop();
      if (code === TAKEN_OVER) this.report("taken");
      else this.reconnect();
    };
  }

  drop() {
    clearTimeout(this.retry);
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = null;
  }

  // A connection that died in the tablet's sleep still looks open, so an unanswered ping counts as a close.
  probe() {
    if (!this.socket) return;
    if (this.asked && Date.now() - this.asked > PATIENCE_MS) return this.reconnect();
    this.asked ??= Date.now();
    this.send("ping", "");
  }

  async reconnect() {
    this.drop();
    this.report("lost");
    // A socket does not say why it was refused, so ask in a way that does.
    const asking = fetch(this.address("/static/link.js"), { method: "HEAD", cache: "no-store" }).catch(() => null);
    this.retry = setTimeout(() => this.connect(), RETRY_MS);
    if ((await asking)?.status === 403) {
      this.drop();
      this.report("stale");
    }
  }
}
