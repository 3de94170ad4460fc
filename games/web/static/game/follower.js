// Keeps one game and its log up to date, and sends moves so that none is lost or doubled.

import { get, insist } from "../lib/api.js";
import { kept, Store } from "../lib/store.js";
import { keepUp } from "../lib/stream.js";

const isClosed = (game) => ["finished", "cancelled"].includes(game.status);

/**
 * Its value is { game, log, busy, refusal }. The log always ends where the game stands: a game that has arrived
 * ahead of its events is held back until they are there, and meanwhile the follower is `busy`.
 */
export class Follower extends Store {
  #path;
  #query;
  #unanswered;
  #newestGame = null;
  #events = [];
  #sending = false;
  #requestsAnswered = 0;
  #decisionsAnswered = new Set();

  constructor(id, inviteCode) {
    super({ game: null, log: [], busy: false, refusal: null });
    this.#path = `/games/${id}`;
    this.#query = new URLSearchParams(inviteCode ? { invite_code: inviteCode } : {});
    this.#unanswered = kept("sessionStorage", `dominion.unanswered.${id}`);
  }

  /** Until the game is closed. */
  async follow(signal) {
    let beforeReload = this.#unanswered.read();
    const catchUp = async () => {
      await this.#readGame(signal);
      if (beforeReload) this.#send(...beforeReload);
      beforeReload = null;
      while (this.#lacksEvents) await this.#readEvents(signal);
    };
    const path = () => `${this.#path}/stream?${this.#query}&after=${this.#lastSeq}`;
    const isOver = () => isClosed(this.#newestGame) && !this.#lacksEvents;
    await keepUp({ path, catchUp, isOver, receive: (updates) => this.#receive(updates) }, signal);
  }

  /** Answers the decision on the table. Resolves to whether the move was accepted. */
  move(move) {
    return this.act("moves", { decision: this.value.game.decision.id, ...move });
  }

  /** A POST under the game's address, unless one is under way. Resolves to whether it was accepted. */
  async act(action, body = {}) {
    return !this.#sending && this.#send(action, body);
  }

  /** The API takes each of these requests twice without harm, so it is sent until there is an answer. */
  async #send(action, body) {
    this.#sending = true;
    this.#publish({ refusal: null });
    this.#unanswered.write([action, body]);
    let refusal = null;
    try {
      this.#keepIfNewer(await insist("POST", `${this.#path}/${action}`, body));
      if (action === "moves") this.#decisionsAnswered.add(body.decision);
    } catch (error) {
      refusal = error;
      await this.#readGame().catch(() => null);
    }
    this.#requestsAnswered++;
    this.#unanswered.write(null);
    this.#sending = false;
    this.#publish({ refusal });
    // The stream brings these events too, but its connection may have died unnoticed.
    if (this.#lacksEvents) await this.#readEvents().catch(() => null);
    return refusal === null;
  }

  get #lastSeq() {
    return this.#events.at(-1)?.seq ?? 0;
  }

  get #lacksEvents() {
    return Boolean(this.#newestGame.board) && this.#lastSeq < this.#newestGame.cursor;
  }

  #receive(updates) {
    for (const { game, events } of updates) {
      this.#addEvents(events);
      // A private choice leaves the cursor as it is. So an update that was overtaken by a move is known by its decision.
      if (!this.#decisionsAnswered.has(game.decision?.id) || game.cursor > this.#newestGame.cursor) {
        this.#keepIfNewer(game);
      }
    }
    this.#publish();
  }

  #addEvents(events) {
    this.#events = [...this.#events, ...events.filter((event) => event.seq > this.#lastSeq)];
  }

  async #readEvents(signal) {
    this.#addEvents((await get(`${this.#path}/events?after=${this.#lastSeq}`, signal)).events);
    this.#publish();
  }

  async #readGame(signal) {
    const answeredBefore = this.#requestsAnswered;
    const game = await get(`${this.#path}?${this.#query}`, signal);
    // A private choice leaves the cursor as it is. So if a move was answered meanwhile, an equal cursor may be stale.
    if (answeredBefore === this.#requestsAnswered || game.cursor > this.#newestGame.cursor) this.#adopt(game);
  }

  #adopt(game) {
    this.#keepIfNewer(game);
    this.#publish();
  }

  #keepIfNewer(game) {
    if (game.cursor >= (this.#newestGame?.cursor ?? 0)) this.#newestGame = game;
  }

  #publish(changes) {
    const game = this.#newestGame;
    const isNews = game !== this.value.game && !this.#lacksEvents;
    const news = isNews ? { game, log: standingEvents(this.#events.filter(({ seq }) => seq <= game.cursor)) } : {};
    this.set({ ...this.value, ...changes, ...news, busy: this.#sending || this.#lacksEvents });
  }
}

/** The events that no undo has taken back. */
export function standingEvents(events) {
  const standing = [];
  for (const event of events) {
    if (event.type === "undo") standing.length -= event.count;
    else standing.push(event);
  }
  return standing;
}
