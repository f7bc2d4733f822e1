// The worksheets page. The server writes the paper; this previews it, and prints it in place.

import { enableControls, fill, required, segmented } from "../core/dom.js";
import { latest } from "../core/latest.js";
import { recall, remember } from "../core/local-storage.js";
import { siteUrl } from "../core/site.js";
import { readOrder, seed, showOrder } from "./order.js";
import { listPrinted, notePrinted, otherWithSeed } from "./printed.js";

/** @typedef {import("./order.js").Order} Order */
/** @typedef {"sheets" | "key"} Paper */
/** @typedef {{ html: string, seed: number, code: string, versions: number }} Made */

const STORED = "worksheets:order";
const TYPING_MILLISECONDS = 250;
/** @type {Order} */
const FIRST = { counts: { "hitting-time": 1, grade: 1 }, versions: 4, title: "" };

const [form, paper, problem] = [required("#order"), required("#paper"), required("#problem")];
const newest = latest();
const switcher = segmented("Preview", { sheets: "Sheets", key: "Key" }, (which) => show(which));
/** @type {Paper} */
let shown = "sheets";
/** @type {Paper | undefined} */
let aboutToPrint;
let typing = 0;

/**
 * @param {string} path @param {Order} order @param {AbortSignal} signal
 * @returns {Promise<Made | { error: string }>}
 */
const post = (path, order, signal) =>
  fetch(siteUrl(`teach/worksheets/${path}`), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(order),
    signal,
  })
    .then((reply) => reply.json())
    .catch(() => ({ error: "The server cannot be reached. Your choices are kept; try again." }));

/**
 * Put the sheets or the key on the page: the first few versions, or all of them to print.
 * @param {Paper} which
 */
async function show(which, { printing = false } = {}) {
  if (printing && aboutToPrint === which) return;
  clearTimeout(typing);
  const [signal, order] = [newest(), readOrder()];
  shown = which;
  aboutToPrint = printing ? which : undefined;
  switcher.select(which);
  paper.setAttribute("aria-busy", "true");
  if (printing) fill(required("#partial"), "Making every version…");
  const made = await post(printing ? which : `${which}?preview`, order, signal);
  if (signal.aborted) return;
  aboutToPrint = undefined;
  paper.removeAttribute("aria-busy");
  if ("error" in made) {
    fill(problem, made.error);
    for (const stale of [paper, required("#partial"), required("#reused")]) fill(stale);
    return;
  }
  if (order.seed === undefined) seed.value ||= String(made.seed);
  remember(STORED, readOrder());
  display(made, Number(order.versions));
  if (!printing) return;
  notePrinted(made.code, { ...order, seed: made.seed });
  listPrinted(reopen);
  print();
}

/** @param {Made} made @param {number} versions how many were asked for */
function display(made, versions) {
  const earlier = otherWithSeed(made.code, made.seed);
  fill(problem);
  paper.innerHTML = made.html; // The server has escaped the title.
  fill(
    required("#partial"),
    made.versions < versions &&
      `This preview has ${made.versions} of the ${versions} versions. The Print buttons print them all.`,
  );
  fill(
    required("#reused"),
    earlier &&
      `Set ${earlier.code} was printed with this seed, so questions may repeat. For a new paper, press New numbers.`,
  );
}

/** @param {Order} order */
function reopen(order) {
  showOrder(order);
  show(shown);
}

form.addEventListener("input", ({ target }) => {
  remember(STORED, readOrder());
  newest();
  aboutToPrint = undefined;
  clearTimeout(typing);
  // An emptied seed gets a new one, so that waits until the field is left.
  if (target !== seed || seed.value) typing = setTimeout(() => show(shown), TYPING_MILLISECONDS);
});
seed.addEventListener("blur", () => seed.value || show(shown));
required("#new-numbers").addEventListener("click", () => reopen({ ...readOrder(), seed: "" }));
for (const which of /** @type {const} */ (["sheets", "key"])) {
  required(`#print-${which}`).addEventListener("click", () => show(which, { printing: true }));
}
addEventListener("online", () => problem.textContent && show(shown));

fill(required("#shown"), switcher.element);
listPrinted(reopen);
reopen(recall(STORED, FIRST));
enableControls();
