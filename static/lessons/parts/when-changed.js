// Drawing only what has changed.

/**
 * A function that does nothing when given the same data as last time. Views come several times a
 * second, and redrawing what has not changed would lose the focus and restart animations.
 * @template {unknown[]} Data
 * @param {(...data: Data) => unknown} draw
 * @returns {(...data: Data) => void}
 */
export function whenChanged(draw) {
  /** @type {string | undefined} */
  let shown;
  return (...data) => {
    const key = JSON.stringify(data);
    if (key === shown) return;
    shown = key;
    draw(...data);
  };
}
