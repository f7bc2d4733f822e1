// What this browser has printed, so that a set's key can still be made after the form has changed.

import { button, fill, h, required } from "../core/dom.js";
import { recall, remember } from "../core/local-storage.js";

/** @typedef {import("./order.js").Order} Order */
/** @typedef {{ code: string, order: Order }} Printed */

const KEY = "worksheets:printed";
const MOST = 50;

/** @returns {Printed[]} the latest first */
const printed = () => recall(KEY, []);

/** @param {string} code @param {Order} order */
export function notePrinted(code, order) {
  const others = printed().filter((each) => JSON.stringify(each.order) !== JSON.stringify(order));
  remember(KEY, [{ code, order }, ...others].slice(0, MOST));
}

/** Another set that was printed with this seed, and so may share its questions. @param {string} code @param {number} seed */
export const otherWithSeed = (code, seed) =>
  printed().find((each) => each.order.seed === seed && each.code !== code);

/** @param {(order: Order) => void} reopen */
export function listPrinted(reopen) {
  const items = printed().map(({ code, order }) => {
    const versions = `${order.versions} ${order.versions === 1 ? "version" : "versions"}`;
    const label = [`Set ${code}`, order.title.trim(), versions].filter(Boolean).join(" · ");
    return h(
      "li",
      {},
      button(label, () => reopen(order), { class: "link" }),
    );
  });
  fill(required("#printed ul"), ...items);
  required("#printed").hidden = !items.length;
}
