// The line to the laptop: a stream of whole states, and one tap at a time.

/** @import {Command, Refusal, State} from "./types.js" */

/** Two heartbeats and a half: iOS drops a stream without a word. */
const SILENCE_MS = 25_000;
const RETRY_MS = 1_500;
const PATIENCE_MS = 8_000;

/**
 * @typedef {object} Listener
 * @property {() => Record<string, string>} query Who is holding this phone.
 * @property {(state: State) => void} onState
 * @property {(live: boolean) => void} onLive
 * @property {(refusal: Refusal) => void} onRevoked
 */

export class Link {
  /** @type {EventSource | undefined} */
  #stream;
  #timer = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    window.addEventListener("online", () => this.open());
    window.addEventListener("offline", () => this.#broke());
  }

  /** The page is stale until the new stream has spoken. */
  open() {
    this.#close();
    const stream = new EventSource(this.#url("stream"));
    this.#stream = stream;
    this.#after(PATIENCE_MS, () => this.#broke());
    stream.addEventListener("ping", () => this.#heard());
    stream.addEventListener("error", () => this.#broke());
    stream.addEventListener("message", (event) => {
      this.#heard();
      this.#listener.onState(JSON.parse(event.data));
      this.#listener.onLive(true);
    });
  }

  /**
   * Resolves to the refusal, if there is one.
   * @param {number} revision
   * @param {Command} command
   * @param {(state: State) => boolean} isStillMeant Whether to send it again, if it was stale.
   * @returns {Promise<Refusal | undefined>}
   */
  async send(revision, command, isStillMeant) {
    try {
      const answer = await this.#fetch("command", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ revision, command }),
      });
      const body = await answer.json();
      if (!answer.ok && answer.status !== 409) return body;
      const state = answer.ok ? body : await (await this.#fetch("state")).json();
      if (!state.page) return state;
      this.#listener.onState(state);
      if (answer.ok) return undefined;
      return isStillMeant(state) ? await this.send(state.revision, command, isStillMeant) : body;
    } catch (error) {
      this.open();
      throw error;
    }
  }

  #heard() {
    this.#after(SILENCE_MS, () => this.open());
  }

  #close() {
    clearTimeout(this.#timer);
    this.#stream?.close();
    this.#listener.onLive(false);
  }

  /** A stream cannot say why it failed, so a plain request asks. */
  async #broke() {
    this.#close();
    const broken = this.#stream;
    const answer = await this.#fetch("state").catch(() => undefined);
    if (this.#stream !== broken) return;
    if (answer?.status === 404) this.#listener.onRevoked(await answer.json());
    else this.#after(RETRY_MS, () => this.open());
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }

  /**
   * @param {string} path
   * @param {RequestInit} request
   */
  #fetch(path, request = {}) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    return fetch(this.#url(path), { ...request, signal: patience.signal });
  }

  /** @param {string} path */
  #url(path) {
    return `${path}?${new URLSearchParams(this.#listener.query())}`;
  }
}
