// The panel's parts as elements. A button carries what it does, and main.js does it.

/** @import {Control, Livery, Picture, Row, Section, Stage, Stepper} from "./types.js" */
/** @import {Attributes, Child} from "./dom.js" */

import { classes, h } from "./dom.js";

/** Which places of a three by three grid have a pip. */
const PIPS = [[], [5], [3, 7], [3, 5, 7], [1, 3, 7, 9], [1, 3, 5, 7, 9], [1, 3, 4, 6, 7, 9]];

/**
 * @param {Control} control
 * @param {Attributes} attributes
 * @param {Child[]} content
 */
export function button(control, attributes = {}, ...content) {
  const face = control.die ? die(control.die) : control.label;
  return h(
    "button",
    {
      type: "button",
      class: classes({ lit: control.lit, face: control.die }),
      disabled: !(control.command || control.opens),
      "data-command": control.command && JSON.stringify(control.command),
      "data-opens": control.opens,
      "aria-haspopup": control.opens && "dialog",
      "aria-label": control.said,
      "aria-pressed": control.on === undefined ? undefined : String(control.on),
      ...attributes,
    },
    ...(content.length ? content : [face]),
  );
}

/** @param {number | null} face */
function die(face) {
  const pips = PIPS[face ?? 0].map((place) => h("i", { class: `pip-${place}` }));
  const label = { role: "img", "aria-label": face ?? "?" };
  return h("span", { class: classes({ die: true, empty: !face }), ...label }, ...pips);
}

/**
 * @param {Pick<Livery, "colour" | "emblem">} livery
 * @param {string} alt
 */
export function badge({ colour, emblem }, alt = "") {
  return h("img", { class: "badge", alt, src: `badge/${colour.slice(1)}/${emblem}.svg` });
}

/**
 * @param {string} kind
 * @param {string | undefined} text
 */
function line(kind, text) {
  return text && h("p", { class: kind, "data-key": kind }, text);
}

/** @param {string} name */
function photoAt(name) {
  return `photo?name=${encodeURIComponent(name)}`;
}

/** @param {Picture} picture */
function card(picture) {
  const { colour, emblem, photo } = picture;
  const art = `art/${colour.slice(1)}/${picture.art.join("+")}.svg`;
  // The name shrinks until its longest word fits: Russian ones would break in the middle.
  const letters = String(Math.max(...picture.name.split(/[\s-]/).map((word) => word.length)));
  return h(
    "span",
    { class: "card", "--colour": colour, "--on-colour": picture.ink, "--letters": letters },
    h("span", { class: "band" }, emblem && badge({ colour, emblem }), h("b", {}, picture.name)),
    h(
      "span",
      { class: "scene" },
      // Keyed, so that the last card's picture is never shown while the next one's loads.
      h("img", { alt: "", src: art, "data-key": art }),
      photo && h("img", { alt: "", src: photoAt(photo), "data-key": photo }),
      picture.status && h("b", { class: "status" }, picture.status),
      picture.secret && h("b", { class: "lock", role: "img", "aria-label": picture.secret }, "†"),
    ),
  );
}

/** @param {Picture} picture */
function held(picture) {
  if (picture.tap)
    return h("li", {}, button(picture.tap, { "aria-label": picture.tap.label }, card(picture)));
  const note = picture.note && h("span", { class: "unseen" }, picture.note);
  return h("li", { class: classes({ dim: note }) }, card(picture), note);
}

/** @param {Stage} stage */
export function stage(stage) {
  const picture = stage.card;
  return h(
    "section",
    { class: classes({ stage: true, carded: picture }), "data-key": "stage" },
    line("aloud", stage.aloud),
    picture && card(picture),
    h(
      "div",
      { class: "captions" },
      h("h2", {}, stage.headline),
      line("subline", stage.subline),
      line("details", stage.details.join("\n")),
    ),
    line("rule", picture?.words),
    line("news", stage.news.join("\n")),
    line("prompt", stage.prompt),
  );
}

/** @param {Row} row */
function row(row) {
  const { lit, done, under } = row;
  const words = [h("b", {}, row.name), row.facts && h("small", {}, row.facts)];
  const dice = row.beside.some((control) => control.die);
  return h(
    "li",
    {
      class: classes({ row: true, lit, done, under, dice }),
      "data-key": row.id,
      "aria-current": lit && "true",
    },
    row.livery &&
      h("span", { class: "place" }, badge(row.livery, row.livery.name), String(row.place ?? "")),
    row.tap ? button(row.tap, { class: "name" }, ...words) : h("span", { class: "name" }, ...words),
    row.dice.length > 0 &&
      h(
        "span",
        { class: "rolled" },
        h("b", {}, String(row.score ?? "")),
        h("span", {}, ...row.dice.map(die)),
      ),
    row.beside.length > 0 &&
      h("span", { class: "beside" }, ...row.beside.map((each) => button(each))),
  );
}

/** @param {Stepper} stepper */
function stepper({ label, value, steps }) {
  const [less, more] = steps.map((step) => button(step, { "data-repeats": true }));
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    h("span", {}, label),
    less,
    h("output", {}, String(value)),
    more,
  );
}

/**
 * His own come first, and other players' are folded.
 * @param {Section[]} all
 * @param {string} player
 */
export function sections(all, player) {
  const first = all.findIndex((each) => each.player);
  const own = all.filter((each) => each.player === player);
  const rest = all.filter((each) => !own.includes(each));
  rest.splice(Math.max(first, 0), 0, ...own);
  return rest.map((each) =>
    section(each, Boolean(each.folded || (player && each.player && each.player !== player))),
  );
}

/**
 * @param {Section} section
 * @param {boolean} folded
 */
function section(section, folded) {
  /** @type {<T>(tag: string, kind: string, all: T[], each: (one: T) => Child) => Child} */
  const list = (tag, kind, all, each) =>
    all.length > 0 && h(tag, { class: kind, "data-key": kind }, ...all.map((one) => each(one)));
  const heading =
    section.heading && h("h3", {}, section.livery && badge(section.livery), section.heading);
  const content = [
    list("ul", "lines", section.lines, (text) => h("li", {}, text)),
    section.map && h("img", { class: "map", alt: section.heading, src: photoAt(section.map) }),
    section.asks && h("input", { "aria-label": section.asks, placeholder: section.asks }),
    list("ul", "hand", section.cards, held),
    list("ul", "rows", section.rows, row),
    list("div", "steppers", section.steppers, stepper),
    list("div", "controls", section.controls, button),
  ];
  const key = { "data-key": `${section.id} ${folded}` };
  return heading && (folded || section.livery) && section.rows.length
    ? h("details", { ...key, open: !folded }, h("summary", {}, heading), ...content)
    : h("section", key, heading, ...content);
}
