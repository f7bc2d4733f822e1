// The page that shows this device's private link, and lets the device part from the others.

import { enableControls, fill, h, required } from "../core/dom.js";
import { counted } from "../core/format.js";
import { remember } from "../core/local-storage.js";
import { linkField } from "../core/share.js";
import { notify, siteUrl } from "../core/site.js";
import { listen, NOT_SENT, requestNow, requestUntilAnswered } from "../core/socket.js";
import { forgetRounds, syncRounds } from "../games/golf/rounds.js";
import { leaveForCourse, onPress } from "./press.js";

const status = required("#others");
let shownLink = "";

/** @param {{link: string, qr: string, others: number}} view */
function show({ link, qr, others }) {
  if (link !== shownLink) {
    shownLink = link;
    fill(required("#qr"), h("img", { src: qr, alt: "QR code of your private link" }));
    fill(required("#link"), linkField("Your private link", link));
  }
  status.textContent = others
    ? `Linked with ${counted(others, "other device")}.`
    : "No other device is linked with this one.";
  status.classList.toggle("good", others > 0);
  for (const part of document.querySelectorAll("[data-linked]")) {
    part.toggleAttribute("hidden", !others);
  }
}

async function refresh() {
  // The card must be on the server before another device can follow the link.
  await syncRounds();
  const reply = await requestUntilAnswered("devices:view", {});
  if (reply.ok) show(reply);
  else notify(reply.error);
}

/** @param {string} event @param {string} done what to say afterwards @returns {Promise<boolean>} */
async function change(event, done) {
  const reply = await requestNow(event, {});
  if (reply.ok) show(reply);
  notify(reply.ok ? done : reply.error);
  return reply.ok;
}

async function signOut() {
  const response = await fetch(siteUrl("devices"), { method: "DELETE" }).catch(() => null);
  if (!response) return notify(NOT_SENT);
  if (!response.ok) return notify("This browser could not be signed out. Reload, and try again.");
  forgetRounds();
  remember("token", null);
  leaveForCourse();
}

onPress("#renew", () =>
  change("devices:renew", "This is your new link. The old ones have stopped."),
);
onPress("#unlink", async () => {
  if (await change("devices:unlink", "This device is separate again.")) status.focus();
});
onPress("#sign-out", signOut);
listen("devices", refresh);
await refresh();
listen("connect", refresh);
enableControls();
