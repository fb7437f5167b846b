// The state that the server sends. turncard/core/play/panel.py says what each field means.

/**
 * @typedef {Record<string, unknown>} Command
 * @typedef {{name: string, colour: string, emblem: string}} Livery
 * @typedef {{label: string, command?: Command, opens?: string, said?: string, on?: boolean,
 *   lit?: boolean, die?: number}} Control
 * @typedef {{label: string, value: number, steps: Control[]}} Stepper
 * @typedef {{id: string, name: string, facts: string, tap?: Control, beside: Control[],
 *   livery?: Livery, place?: number, dice: (number | null)[], score?: number, lit?: boolean,
 *   done?: boolean, under?: boolean}} Row
 * @typedef {{name: string, caption: string, words: string, colour: string, ink: string,
 *   art: string[], emblem?: string, photo?: string, status?: string, secret?: string,
 *   tap?: Control, note?: string}} Picture
 * @typedef {{id: string, heading: string, livery?: Livery, player?: string, folded?: boolean,
 *   lines: string[], map?: string, asks?: string, cards: Picture[], rows: Row[], steppers: Stepper[],
 *   controls: Control[]}} Section
 * @typedef {{title: string, sections: Section[], stays: boolean}} Sheet
 * @typedef {{id: string, name: string, sections: Section[]}} Tab
 * @typedef {{headline: string, subline: string, details: string[], news: string[],
 *   prompt: string, card?: Picture, aloud?: string}} Stage
 * @typedef {{title: string, turn: string, seat: string, livery?: Livery, players: string[],
 *   up: string[], called: string[], call: string, spoken: string,
 *   stage: Stage, tabs: Tab[], bar: Control[],
 *   sheets: Record<string, Sheet>, words: Record<string, string>}} Panel
 * @typedef {{revision: number, page: Panel, language: string,
 *   languages: Record<string, string>}} State
 * @typedef {{error: string, offer?: Control}} Refusal
 */

export {};
