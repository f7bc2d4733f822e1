// The page of one chapter or lab: its settings live in the address.

import { fill, required } from "../core/dom.js";
import { presentButton } from "../core/present.js";
import { mountExhibit } from "./mount.js";

const host = required("#exhibit");
const address = new URLSearchParams(location.search);
let timer = 0;

/** @param {Record<string, string | null>} changes */
function save(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) address.delete(name);
    else address.set(name, value);
  }
  // Safari refuses more than a few changes of address a second, and a slider makes sixty.
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", `?${address}`), 150);
}

fill(required("#exhibit-tools"), presentButton());
await mountExhibit(host, host.dataset.path ?? "", Object.fromEntries(address), save);
