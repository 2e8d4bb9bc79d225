// The data folder, which Python has only in memory, kept in IndexedDB.
// A file is stored as pieces, each under its path and offset, so a new entry never rewrites a long save.

import { HOME, putFiles } from "./files.js";
import { LOCK } from "./players-link.js";

const NOT_KEPT = [`${HOME}/transfers`];
const piecesOf = (path) => IDBKeyRange.bound([path, 0], [path, Infinity]);

export class TakenOver extends Error {}

// The pieces come in order. `ragged` says that one is missing, or is not the size that it was.
export function filesFrom(pieces) {
  const files = new Map();
  for (const { path, at, bytes, modified } of pieces) {
    if (!files.has(path)) files.set(path, { path, parts: [], size: 0, ragged: false });
    const file = files.get(path);
    file.ragged ||= at !== file.size;
    file.parts.push(bytes);
    file.size += bytes.length;
    file.modified = modified;
  }
  return [...files.values()];
}

function joined({ parts, size }) {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function* filesUnder(FS, folder, except = []) {
  for (const name of FS.readdir(folder)) {
    const path = `${folder}/${name}`;
    if (name === "." || name === ".." || except.includes(path)) continue;
    const { mode, ino, size, mtime } = FS.stat(path);
    if (FS.isDir(mode)) yield* filesUnder(FS, path, except);
    else yield [path, { ino, size, modified: mtime.getTime() }];
  }
}

function readFrom(FS, path, at, size) {
  const bytes = new Uint8Array(size - at), file = FS.open(path, "r");
  FS.read(file, bytes, 0, bytes.length, at);
  FS.close(file);
  return bytes;
}

export class Store {
  seen = new Map(); // each file, as it was when it was last stored

  connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open("saltmarsh", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("pieces", { keyPath: ["path", "at"] });
        request.result.createObjectStore("writes");
      };
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  // All of it or none, and on the disk when it returns.
  async transact(mode, work) {
    this.database ??= await this.connect();
    try {
      const transaction = this.database.transaction(["pieces", "writes"], mode, { durability: "strict" });
      return await new Promise((resolve, reject) => {
        const giveUp = (error) => (reject(error), transaction.abort());
        transaction.onabort = () => reject(transaction.error);
        try {
          const request = work(transaction.objectStore("pieces"), transaction.objectStore("writes"), giveUp);
          transaction.oncomplete = () => resolve(request?.result);
        } catch (error) {
          giveUp(error);
        }
      });
    } catch (error) {
      this.database.close(); // Safari loses connections while it sleeps
      this.database = null;
      throw error;
    }
  }

  // Takes over from any other tab, and gives what is stored. The lock tells that tab at once.
  async take(taken) {
    await new Promise((granted) => {
      if (!navigator.locks) return granted();
      navigator.locks.request(LOCK, { steal: true }, () => new Promise(granted)).catch(taken);
    });
    return this.read();
  }

  read() {
    return this.transact("readonly", (pieces, writes) => {
      writes.get("count").onsuccess = ({ target }) => (this.writes = target.result ?? 0);
      return pieces.getAll();
    });
  }

  // Makes the folder hold those pieces, and nothing else.
  restore(FS, pieces) {
    for (const [path] of Array.from(filesUnder(FS, HOME))) FS.unlink(path);
    const files = filesFrom(pieces);
    putFiles(FS, files.map((file) => [file.path, joined(file)]));
    for (const { path, modified } of files) FS.utime(path, modified, modified);
    this.seen = new Map(filesUnder(FS, HOME, NOT_KEPT));
    for (const { path, ragged } of files) if (ragged) this.seen.set(path, {}); // so that it is stored afresh
  }

  // What has changed since the last call: each is a piece, or only the path of a file that has gone.
  changes(FS) {
    const before = this.seen;
    this.seen = new Map(filesUnder(FS, HOME, NOT_KEPT));
    const changes = [...before.keys()].filter((path) => !this.seen.has(path)).map((path) => ({ path }));
    for (const [path, { ino, size, modified }] of this.seen) {
      const was = before.get(path), sameFile = was?.ino === ino;
      if (sameFile && was.size === size && was.modified === modified) continue;
      const at = sameFile && path.endsWith(".jsonl") && size > was.size ? was.size : 0; // a save is only added to
      changes.push({ path, at, modified, bytes: readFrom(FS, path, at, size) });
    }
    return changes;
  }

  // Only on top of what this tab has read: another may have been asleep, or in mid-command, when it lost the lock.
  async write(changes) {
    await this.transact("readwrite", (pieces, writes, giveUp) => {
      writes.get("count").onsuccess = ({ target }) => (target.result ?? 0) === this.writes || giveUp(new TakenOver());
      writes.put(this.writes + 1, "count");
      for (const change of changes) {
        if (!change.at) pieces.delete(piecesOf(change.path));
        if (change.bytes) pieces.put(change);
      }
    });
    this.writes += 1;
  }
}
