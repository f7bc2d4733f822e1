// An exhibit for the back row: the largest type at which it fits the screen, a picture that takes
// the room left over, and no small print. Exhibits are measured in rem, so they need do nothing.

import { loadStyle } from "../core/dom.js";
import { setLeastType } from "../core/paint.js";

/** Sizes of type to try, in hundredths of the height of a 16:9 screen. */
const SIZES = [2.85, 2.75, 2.65, 2.55, 2.45, 2.35, 2.25];
/** Type grows again only by this many sizes, so that it does not change with every move. */
const STEADINESS = 3;
/** In rem. At the last of the sizes this is a fiftieth of the screen's height. */
const LEAST_TYPE = 0.9;
/** The share of the frame's height that the picture keeps. */
const LEAST_PICTURE = 0.5;
/** What must fit. The settings and further reading that follow it are reached by scrolling. */
const MAIN_SCENE = ".scene, .match-view";

const root = document.documentElement;
const wide = matchMedia("(min-width: 56.01rem)");
const typeOf = (/** @type {Element} */ element) =>
  Number.parseFloat(getComputedStyle(element).fontSize);

/**
 * @param {HTMLElement} frame holds the exhibit, now or later, and has its height from CSS
 * @returns {() => void} the teardown
 */
export function project(frame) {
  let [size, request, stopped] = [0, 0, false];

  /** How far down the main scene reaches with a picture of this height. @param {number} picture */
  function heightWith(picture) {
    frame.style.setProperty("--picture", `${Math.floor(picture)}px`);
    const main = frame.querySelector(MAIN_SCENE) ?? frame.firstElementChild;
    const top = frame.getBoundingClientRect().top - frame.scrollTop;
    return main ? main.getBoundingClientRect().bottom - top : 0;
  }

  /** @param {number} candidate */
  function fitsAt(candidate) {
    root.style.setProperty("--projected-type", `${SIZES[candidate]}`);
    const tables = [...frame.querySelectorAll(".data-table")];
    return (
      heightWith(LEAST_PICTURE * frame.clientHeight) <= frame.clientHeight &&
      tables.every((table) => table.scrollWidth <= table.clientWidth)
    );
  }

  function fit() {
    request = 0;
    if (stopped) return;
    root.toggleAttribute("data-projected", wide.matches);
    if (!wide.matches) return setLeastType(0);
    const { scrollTop } = frame;
    for (const each of frame.querySelectorAll("[data-small-print]")) {
      each.removeAttribute("data-small-print");
    }
    raiseSmallPrint(frame);
    const largest = SIZES.findIndex((_, i) => fitsAt(i) || i === SIZES.length - 1);
    if (largest > size || largest <= size - STEADINESS) size = largest;
    fitsAt(size);
    const room = frame.clientHeight;
    const overflow = Math.max(0, heightWith(room) - room);
    heightWith(Math.max(LEAST_PICTURE * room, room - overflow - 1));
    setLeastType(LEAST_TYPE * typeOf(root));
    frame.scrollTo({ top: scrollTop, behavior: "instant" });
  }

  const soon = () => {
    if (!request) request = requestAnimationFrame(fit);
  };
  const resizes = new ResizeObserver(soon);
  const observeSizes = () => {
    for (const element of [frame, ...frame.children]) resizes.observe(element);
  };
  const changes = new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      if (target === frame) observeSizes();
      for (const node of addedNodes) if (node instanceof HTMLElement) raiseSmallPrint(node);
    }
  });
  changes.observe(frame, { childList: true, subtree: true });
  loadStyle(new URL("./projection.css", import.meta.url)).then(soon);
  observeSizes();

  return () => {
    stopped = true;
    resizes.disconnect();
    changes.disconnect();
    setLeastType(0);
    root.removeAttribute("data-projected");
  };
}

/** Marks what is set too small, parents first. Mathematics keeps its small exponents. @param {HTMLElement} top */
function raiseSmallPrint(top) {
  if (!root.hasAttribute("data-projected")) return;
  const least = LEAST_TYPE * typeOf(root) - 0.1;
  for (const element of [top, ...top.querySelectorAll(":not(svg *, .katex *, sub, sup)")]) {
    if (typeOf(element) < least) element.setAttribute("data-small-print", "");
  }
}
