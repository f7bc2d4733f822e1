// What every page has: its address, its menu, the theme button, notices, and a voice for screen readers.

import { h, required } from "./dom.js";
import "./presses.js";
import { toggleTheme } from "./theme.js";

/** An address on this playground, wherever it is mounted. @param {string} path */
export const siteUrl = (path) => new URL(`../../${path}`, import.meta.url);

const dialogNotice = h("p", { class: "dialog-notice", role: "alert" });
let noticeTimer = 0;

/** Show a passing message. @param {string} message */
export function notify(message) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  // A dialog covers the page's own notices, so it gets one of its own.
  const notice = dialog ? dialogNotice : required("#notice");
  clearNotices();
  if (message) dialog?.append(dialogNotice);
  notice.textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotices, 4000 + 40 * message.length);
}

function clearNotices() {
  dialogNotice.remove();
  required("#notice").replaceChildren();
}

/** Tell screen readers what just happened. @param {string} message */
export function announce(message) {
  required("#announcer").textContent = message;
}

// The menu's lists close on Escape, and when a press or the focus lands elsewhere.
for (const list of document.querySelectorAll(".site details")) {
  const close = () => list.removeAttribute("open");
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => event.composedPath().includes(list) || close());
  }
  addEventListener("pagehide", close);
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !list.hasAttribute("open")) return;
      event.preventDefault();
      close();
      required("summary", list).focus();
    },
    { capture: true },
  );
}
document.querySelector("#theme")?.addEventListener("click", toggleTheme);
