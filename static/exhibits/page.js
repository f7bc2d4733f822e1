// The page of one chapter or lab: its settings live in the address.

import { fill, required } from "../core/dom.js";
import { presentButton } from "../core/present.js";
import { mountExhibit } from "./mount.js";
import { project } from "./projection.js";

const host = required("#exhibit");
const address = new URLSearchParams(location.search);
/** Safari refuses more than 100 changes of address in ten seconds, and a slider makes 600. */
const PAUSE_MILLISECONDS = 150;
let [timer, written] = [0, -Infinity];

function write() {
  written = performance.now();
  history.replaceState(history.state, "", `?${address}`);
}

/** A lone change is written at once, so that even a prompt reload keeps it. @param {Record<string, string | null>} changes */
function save(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) address.delete(name);
    else address.set(name, value);
  }
  clearTimeout(timer);
  const wait = written + PAUSE_MILLISECONDS - performance.now();
  if (wait > 0) timer = setTimeout(write, wait);
  else write();
}

// A change of address while a reload is under way makes Chromium drop `history.state`.
addEventListener("beforeunload", () => clearTimeout(timer));

/** @type {(() => void) | undefined} */
let stopProjecting;
/** @param {boolean} on */
function present(on) {
  stopProjecting?.();
  stopProjecting = on ? project(host) : undefined;
}

fill(required("#exhibit-tools"), presentButton(present));
await mountExhibit(host, host.dataset.path ?? "", Object.fromEntries(address), save);
