// The players' window runs no Python and opens no save. It is sent their page, and nothing else.

export const LOCK = "saltmarsh"; // held by the tab that has the campaigns
const LOOK_MS = 2000;

export const playersChannel = () => new BroadcastChannel("saltmarsh players");

export class PlayersLink {
  constructor(show) {
    this.channel = playersChannel();
    this.channel.onmessage = ({ data: [kind, html] }) => {
      if (kind === "page") show({ html });
      if (kind === "who is watching") this.take();
    };
    document.addEventListener("visibilitychange", () => this.take()); // it may have slept through some
    if (navigator.locks) setInterval(() => this.lookForTheDm(), LOOK_MS);
  }

  // A tab that is closed or killed says nothing, but it does let go of the lock.
  async lookForTheDm() {
    const { held } = await navigator.locks.query();
    document.body.dataset.link = held.some(({ name }) => name === LOCK) ? "live" : "lost";
  }

  take() {
    this.channel.postMessage(["watching"]);
  }
}
