// The address of each screen of a lesson.

import { siteUrl } from "../core/site.js";

/** @import { Place } from "./types.js" */

/** @param {Place} place */
export const addressOf = ({ lesson, step }) =>
  siteUrl(`learn/${lesson}${step ? `?step=${step}` : ""}`).href;

/** @param {{pathname: string, search: string}} address @returns {Place | undefined} none if it is no lesson's */
export function placeAt({ pathname, search }) {
  const lessons = siteUrl("learn/").pathname;
  if (!pathname.startsWith(lessons)) return undefined;
  const step = Number(new URLSearchParams(search).get("step"));
  const lesson = pathname.slice(lessons.length);
  return { lesson, step: Number.isSafeInteger(step) && step > 0 ? step : undefined };
}
