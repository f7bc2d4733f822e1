// The address of each screen of an assignment.

import { required } from "../../core/dom.js";
import { siteUrl } from "../../core/site.js";

/** @import { Place } from "./types.js" */

export const assignment = required("[data-assignment]").dataset.assignment;
export const home = siteUrl(`assignments/${assignment}`).href;

/** Set if the instructor is trying it out, to the phase that they want to see. */
export const trial = ["open", "solutions"].find(
  (phase) => phase === new URLSearchParams(location.search).get("trial"),
);

/** @param {Place} place */
export function addressOf({ step, solution, practice }) {
  const given = Object.entries({ trial, step, solution, practice }).filter(([, value]) => value);
  const query = given.map(([name, value]) => `${name}=${value}`).join("&");
  return query ? `${home}?${query}` : home;
}

/** @returns {Place} */
export function placeInAddress() {
  const query = new URLSearchParams(location.search);
  const [step, practice] = ["step", "practice"].map((name) =>
    /^\d{1,6}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : 0,
  );
  if (practice) return { step, practice };
  return query.has("solution") ? { step, solution: true } : { step };
}
