// What the viewer is told, and what it tells. The Rust side is `src/jobs/preview`. Lengths are millimeters.

/** @typedef {"error" | "warning" | "note"} Severity */

/** @typedef {[left: number, top: number, width: number, height: number]} Area From the trim's top left corner. */

/**
 * @typedef {object} Finding
 * @property {Severity} severity
 * @property {string} message What is wrong, and on further lines how to mend it.
 * @property {string} text As the terminal shows it, with its source line. No two findings have the same.
 * @property {string} [code]
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {number | null} [column]
 * @property {{page: number, area: Area}[]} [marks] Where it is on the pages.
 */

/**
 * @typedef {object} Page
 * @property {number} index From 0.
 * @property {string} id Pages with one id look the same.
 * @property {number} width Of the trim.
 * @property {number} height
 * @property {number} bleed
 * @property {number} safe How far inside the trim text must stay.
 * @property {number | null} [card] In a deck, the first copy that has this front, from 0.
 * @property {{severity: Severity, message: string, area: Area}[]} findings Those that have a place on this page.
 */

/** @typedef {{title: string, page: number, depth: number}} Entry A line of the contents. */

/**
 * @typedef {object} Settings What is known even while the file cannot be read.
 * @property {string[]} papers
 * @property {string} paper
 * @property {string} ink
 * @property {number | null} players
 * @property {string | null} seed
 */

/**
 * @typedef {object} Offered
 * @property {string} title
 * @property {{id: string, kind: string, title: string, label: string}[]} materials No two have the same label.
 * @property {string} material The one that is showing.
 * @property {{start: number, end: number} | null} party
 */

/** @typedef {Settings & Offered} Controls */

/**
 * @typedef {object} Reply
 * @property {boolean} failed
 * @property {Finding[]} diagnostics
 * @property {number} [count] How many pages there are in all.
 * @property {Page[]} [pages] At least those asked for; none if an error kept them from being laid out.
 * @property {boolean} [stale] Whether these are the last good pages, in place of none.
 * @property {boolean} [book] Whether the pages face each other.
 * @property {boolean} [rtl] Whether they go from right to left.
 * @property {Entry[] | null} [contents] A deck's come only with its last card.
 * @property {string} [file] A name for the PDF.
 * @property {Controls | null} [controls]
 * @property {Settings | null} [settings]
 */

/**
 * @typedef {object} Source
 * @property {(from: number, to: number) => Promise<Reply>} pages
 * @property {(page: Page, dpi: number) => Promise<Blob | Uint8Array<ArrayBuffer> | null>} picture A PNG.
 */

/**
 * @typedef {object} State
 * @property {"working" | "ready" | "failed" | "stale" | "lost"} phase `failed` has its own pages or none, `stale` the
 *   last good ones, and `lost` had no answer.
 * @property {string} summary The phase in words: "Up to date", "2 errors".
 * @property {Finding[]} findings All so far, errors first.
 * @property {number} count
 */

export {};
