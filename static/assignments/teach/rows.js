// Lists whose data is refreshed while someone is using them.

import { whenChanged } from "../../lessons/parts/when-changed.js";

/**
 * Each key keeps its element, so that a refresh takes away neither the focus nor a half-made press.
 * @template Data
 * @param {HTMLElement} host
 * @param {(key: string) => {element: HTMLElement, show: (data: Data) => void}} create
 * @returns {(entries: [key: string, data: Data][]) => void}
 */
export function keyedRows(host, create) {
  /** @param {string} key */
  function row(key) {
    const { element, show } = create(key);
    return { element, show: whenChanged(show) };
  }
  /** @type {Map<string, ReturnType<typeof row>>} */
  const rows = new Map();

  return (entries) => {
    const [focused, wanted] = [document.activeElement, new Map(entries)];
    for (const [key, { element }] of rows) {
      if (wanted.has(key)) continue;
      element.remove();
      rows.delete(key);
    }
    let next = host.firstElementChild;
    for (const [key, data] of wanted) {
      const kept = rows.get(key) ?? row(key);
      rows.set(key, kept);
      kept.show(data);
      if (kept.element === next) next = next.nextElementSibling;
      else host.insertBefore(kept.element, next);
    }
    // An element that is moved loses the focus.
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      focused.focus({ preventScroll: true });
    }
  };
}
