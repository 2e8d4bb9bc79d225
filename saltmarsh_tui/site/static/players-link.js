// The players' window runs no Python and opens no save. It is sent their page, and nothing else.

export const playersChannel = () => new BroadcastChannel("saltmarsh players");

export class PlayersLink {
  constructor(show) {
    this.channel = playersChannel();
    this.channel.onmessage = ({ data: [kind, html] }) => {
      if (kind === "page") show({ html });
      if (kind === "who is watching") this.take();
    };
    document.addEventListener("visibilitychange", () => this.take()); // it may have slept through some
  }

  take() {
    this.channel.postMessage(["watching"]);
  }
}
