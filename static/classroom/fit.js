// Nobody can scroll a projector, so words that overflow their place are made smaller.

const SMALLEST = 0.5;
const STEP = 0.05;

/**
 * Keep shrinking whatever matches `selector` inside `root` until it fits, as its content changes.
 * @param {HTMLElement} root
 * @param {string} selector
 */
export function keepFitting(root, selector) {
  let frame = 0;
  function fit() {
    for (const box of root.querySelectorAll(selector)) {
      if (!(box instanceof HTMLElement)) continue;
      for (let size = 1; size > SMALLEST - STEP; size -= STEP) {
        box.style.fontSize = `${size}em`;
        if (box.scrollHeight <= box.clientHeight + 1) break;
      }
    }
  }
  function soon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  }
  new MutationObserver(soon).observe(root, { childList: true, subtree: true });
  new ResizeObserver(soon).observe(root);
  document.fonts.addEventListener("loadingdone", soon);
}
