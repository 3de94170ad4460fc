// Keeps one game and its log up to date, and sends moves so that none is lost or doubled.

import { get, insist, poll } from "../lib/api.js";
import { kept, Store } from "../lib/store.js";

export const isClosed = (game) => ["finished", "cancelled"].includes(game.status);

/** Its value is { game, log, busy, refusal }. */
export class Follower extends Store {
  #path;
  #query;
  #unanswered;
  #writes = 0;

  constructor(id, inviteCode) {
    super({ game: null, log: [], busy: false, refusal: null });
    this.#path = `/games/${id}`;
    this.#query = new URLSearchParams(inviteCode ? { invite_code: inviteCode } : {});
    this.#unanswered = kept("sessionStorage", `dominion.unanswered.${id}`);
  }

  /** Until the game is closed. It waits for events, because a wait for the game ends at once in one's own turn. */
  async follow(signal) {
    await this.#read(signal);
    const beforeReload = this.#unanswered.read();
    if (beforeReload) this.act(...beforeReload);
    while (this.value.game.status === "lobby") {
      this.#adopt(await poll(`${this.#path}?${this.#query}&after=${this.value.game.cursor}`, signal));
    }
    for (let seen = 0; this.value.game.board || !isClosed(this.value.game); ) {
      const { events, cursor } = await (seen ? poll : get)(`${this.#path}/events?after=${seen}`, signal);
      if (!events.length || cursor > this.value.game.cursor) await this.#read(signal);
      this.#change({ log: withEvents(this.value.log, events) });
      seen = cursor;
      if (isClosed(this.value.game) && seen >= this.value.game.cursor) return;
    }
  }

  move(move) {
    return this.act("moves", { decision: this.value.game.decision.id, ...move });
  }

  /** A POST under the game. The API takes each of them twice without harm, so it is sent until there is an answer. */
  async act(action, body = {}) {
    if (this.value.busy) return;
    this.#change({ busy: true, refusal: null });
    this.#unanswered.write([action, body]);
    try {
      this.#adopt(await insist("POST", `${this.#path}/${action}`, body));
    } catch (refusal) {
      this.#change({ refusal });
      await this.#read().catch(() => null);
    } finally {
      this.#writes++;
      this.#unanswered.write(null);
      this.#change({ busy: false });
    }
  }

  async #read(signal) {
    const writes = this.#writes;
    const game = await get(`${this.#path}?${this.#query}`, signal);
    // A private choice leaves the cursor as it is, so an answer that a move has overtaken may have the same one.
    if (writes === this.#writes || game.cursor > this.value.game.cursor) this.#adopt(game);
  }

  #adopt(game) {
    if (game.cursor >= (this.value.game?.cursor ?? 0)) this.#change({ game });
  }

  #change(changes) {
    this.set({ ...this.value, ...changes });
  }
}

function withEvents(log, events) {
  const standing = [...log];
  for (const event of events) {
    if (event.type === "undo") standing.length -= event.count;
    else standing.push(event);
  }
  return standing;
}
