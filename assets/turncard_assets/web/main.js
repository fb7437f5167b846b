// A seat's page. It has no rules and no words of its own: it shows the panel that it is sent.

/** @import {Command, Panel, Refusal, State} from "./types.js" */

import { classes, fill, h } from "./dom.js";
import { Link } from "./link.js";
import { badge, button, sections, stage } from "./parts.js";

/** A second tap as soon as this would land on whatever the first one brought up. */
const DOUBLE_TAP_MS = 450;
const THUMB = 40;
const SETTINGS = "settings";

const [page, spoken] = ["page", "spoken"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));

/** @type {{phone: string, lang: string, player?: string}} */
const holder = { phone: Math.random().toString(36).slice(2), lang: "", ...remembered() };
/** @type {State | undefined} */
let state;
/** @type {Refusal | undefined} */
let refusal;
let [tab, sheet] = ["now", ""];
let [live, sending] = [false, false];
let lastTap = { at: -DOUBLE_TAP_MS, x: 0, y: 0 };

const link = new Link({
  query: () => ({ ...holder, player: holder.player ?? "" }),
  onState,
  onLive(now) {
    live = now;
    show();
  },
  onRevoked({ error }) {
    state = undefined;
    dialog.close();
    fill(spoken);
    fill(dialog);
    fill(page, h("p", { class: "revoked", role: "alert" }, error));
    document.body.className = "";
  },
});

function remembered() {
  try {
    return JSON.parse(localStorage.getItem(location.pathname) ?? "{}");
  } catch {
    return {}; // A browser may refuse storage. It then asks the name each time.
  }
}

/** @param {Partial<typeof holder>} choice */
function choose(choice) {
  Object.assign(holder, choice);
  try {
    localStorage.setItem(location.pathname, JSON.stringify({ ...holder, phone: undefined }));
  } catch {
    // As above.
  }
  sheet = "";
  link.open();
}

/** @param {string[]} players */
function isFor(players) {
  return players.some((name) => !(name && holder.player) || name === holder.player);
}

/** @param {State} next */
function onState(next) {
  const before = state?.page;
  if (state && live && next.revision < state.revision) return;
  state = next;
  const panel = next.page;
  if (!before && panel.players.length && holder.player === undefined) sheet = SETTINGS;
  if (before && before.call !== panel.call) {
    if (isFor(panel.called) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    if (tab === "now") page.querySelector("main")?.scrollTo(0, 0);
    refusal = undefined;
  }
  fill(spoken, isFor(panel.called) && `${panel.words.up}. `, panel.spoken);
  show();
  // Nobody scrolls a television.
  if (before?.call !== panel.call && matchMedia("(min-width: 56rem)").matches) {
    for (const row of page.querySelectorAll(".row.lit")) row.scrollIntoView({ block: "nearest" });
  }
}

function show() {
  if (!state) return;
  const panel = state.page;
  document.documentElement.lang = state.language;
  document.title = `${panel.seat} · ${panel.title}`;
  document.body.className = classes({ stale: !live });
  fill(page, header(panel), main(panel), footer(panel));
  showSheet(state);
}

/** @param {Panel} panel */
function complaint(panel) {
  if (!live) return [h("p", { class: "lost", "data-key": "lost" }, panel.words.lost)];
  return [refusal && h("p", {}, refusal.error), refusal?.offer && button(refusal.offer)];
}

/** @param {Panel} panel */
function header(panel) {
  const isUp = isFor(panel.up);
  const who = [holder.player, panel.seat].filter(Boolean).join(" · ");
  return h(
    "header",
    { class: classes({ called: isFor(panel.called) }) },
    h("h1", {}, panel.turn, h("small", {}, isUp ? panel.words.up : panel.title)),
    button(
      { label: who, opens: SETTINGS, said: `${who}: ${panel.words.settings}` },
      {},
      panel.livery && badge(panel.livery),
      h("span", {}, holder.player || panel.seat),
    ),
  );
}

/** @param {Panel} panel */
function main(panel) {
  return h(
    "main",
    { "data-key": tab, tabindex: 0 },
    ...panel.tabs.map((each) =>
      h(
        "div",
        { class: classes({ tab: true, [each.id]: true, current: each.id === tab }) },
        each.id === "now" ? stage(panel.stage) : h("h2", { class: "unseen" }, each.name),
        ...sections(each.sections, holder.player ?? ""),
      ),
    ),
  );
}

/** @param {Panel} panel */
function footer(panel) {
  const tabs = panel.tabs.map(({ id, name }) =>
    h("button", { type: "button", "data-tab": id, "aria-current": id === tab && "page" }, name),
  );
  return h(
    "footer",
    {},
    h("div", { class: "notice", role: "alert", "data-key": "notice" }, ...complaint(panel)),
    h(
      "div",
      { class: "bar" },
      ...panel.bar.map((each) => button(each, { "data-key": each.lit ? "draw" : each.label })),
    ),
    h("nav", { "aria-label": panel.words.tabs }, ...tabs),
  );
}

/** @param {State} state */
function showSheet(state) {
  const panel = state.page;
  const own = panel.sheets[sheet];
  if (!own && sheet !== SETTINGS) {
    sheet = "";
    dialog.close();
    return;
  }
  const title = own?.title ?? (panel.players.length ? panel.words.who : panel.words.language);
  fill(
    dialog,
    h("div", { class: "notice", role: "alert" }, ...complaint(panel)),
    h("h2", { id: "sheet-title", tabindex: -1, autofocus: true }, title),
    h("div", { class: "content" }, ...(own ? sections(own.sections, "") : settings(state))),
    h("button", { type: "button", class: "close", "data-opens": "" }, panel.words.close),
  );
  if (!dialog.open) dialog.showModal();
}

/** @param {State} state */
function settings({ page: panel, language, languages }) {
  /** @type {(key: string, value: string, label: string, on: boolean) => HTMLElement} */
  const choice = (key, value, label, on) =>
    h("button", { type: "button", [`data-${key}`]: value, "aria-pressed": String(on) }, label);
  const names = [...panel.players, ""].map((name) =>
    choice("player", name, name || panel.words.anyone, name === holder.player),
  );
  const tongues = Object.entries(languages).map(([code, name]) =>
    choice("lang", code, name, code === language),
  );
  return [
    panel.players.length > 0 && h("section", { class: "controls" }, ...names),
    h("section", { class: "controls" }, ...tongues),
  ];
}

/**
 * A tap is sent now or never.
 * @param {HTMLElement} target
 * @param {Command} command
 * @param {{x: number, y: number}} where
 */
async function send(target, command, { x, y }) {
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < THUMB;
  const isEcho = isNear && performance.now() - lastTap.at < DOUBLE_TAP_MS;
  if (!state || !live || (isEcho && !("repeats" in target.dataset))) return;
  const { revision, page: panel } = state;
  if (sending) {
    refusal = { error: panel.words.busy };
    show();
    return;
  }
  const text = target.closest("section, details")?.querySelector("input")?.value;
  const whole = text && !target.closest(".beside") ? { ...command, text } : command;
  // Players enter their dice all at once. Each still counts while the same dice are awaited.
  /** @type {(now: State) => boolean} */
  const isStillMeant = (now) => target.matches(".face") && now.page.call === panel.call;
  [sending, refusal, lastTap] = [true, undefined, { at: performance.now(), x, y }];
  const answer = await link
    .send(revision, whole, isStillMeant)
    .catch(() => ({ error: panel.words.unsure }));
  [sending, refusal] = [false, answer ?? refusal];
  if (!answer && !panel.sheets[sheet]?.stays) sheet = "";
  show();
}

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target.closest("button") : null;
  const { command, opens, player, lang, tab: chosen } = target?.dataset ?? {};
  if (target && command) return send(target, JSON.parse(command), event);
  if (player !== undefined) return choose({ player });
  if (lang) return choose({ lang });
  refusal = undefined;
  tab = chosen ?? tab;
  sheet = event.target === dialog ? "" : (opens ?? sheet);
  return show();
});

dialog.addEventListener("cancel", () => {
  sheet = "";
  show();
});

link.open();
