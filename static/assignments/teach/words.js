// How the instructor's pages put times and states into words.

import { h } from "../../core/dom.js";
import { counted } from "../../core/format.js";

/** @import { Terms } from "./types.js" */

const CLOCK = /** @type {const} */ ({
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZone: "UTC", // The server has already put the time into the assignment's zone.
});
const [minutes, seconds] = [CLOCK, /** @type {const} */ ({ ...CLOCK, second: "2-digit" })].map(
  (options) => new Intl.DateTimeFormat([], options),
);

/** @param {{local: string}} time */
export const when = ({ local }) => minutes.format(new Date(`${local}Z`));

/** @param {{local: string}} time */
export const toTheSecond = ({ local }) => seconds.format(new Date(`${local}Z`));

/** @param {string} zone */
export const zoneName = (zone) => zone.replaceAll("_", " ");

/** @param {{varies: boolean}} question */
export const whoseNumbers = ({ varies }) => (varies ? "Own numbers" : "Same for everyone");

/** @param {string} text @param {string} [tone] */
export const badge = (text, tone = "") => h("span", { class: `badge ${tone}` }, text);

/** @param {Terms} terms */
export function stateBadge({ phase, extended }) {
  if (phase === "open") return badge("Open", "open");
  if (extended) return badge(`Open for ${counted(extended, "extension")}`, "partly");
  return badge(phase === "closed" ? "Closed" : "Solutions open");
}

/** Empty once nobody can answer any more. @param {Terms} terms */
export function notFinal({ phase, extended }) {
  if (phase === "open") return "These marks are not final, because the assignment is still open.";
  const open = extended === 1 ? "an extension is" : `${extended} extensions are`;
  return extended ? `These marks are not final, because ${open} still open.` : "";
}

export const SEEN_STAY_CLOSED =
  "A question whose solution or mark a student has already seen stays closed for them.";
