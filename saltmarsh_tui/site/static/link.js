// In place of the socket: the DM's page talks to a Worker, and the players' listens to that Worker.

import { stayAwake } from "./device.js";
import { PlayersLink } from "./players-link.js";
import { WorkerLink } from "./worker-link.js";

export const Link = document.getElementById("loading") ? WorkerLink : PlayersLink;

stayAwake();
