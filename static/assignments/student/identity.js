// Saying who one is: an ID that is given once, and the private link that stands for it.

import { field } from "../../core/controls.js";
import { button, h } from "../../core/dom.js";
import { linkField } from "../../core/share.js";
import { notify } from "../../core/site.js";
import { home } from "./address.js";

/** @import { Moves, Overview } from "./types.js" */

/** @param {Moves} moves */
export function claimForm(moves) {
  const plain = { maxlength: 80, autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const id = h("input", { ...plain, required: true, autocapitalize: "off" });
  const name = h("input", plain);
  const fault = h("p", { class: "fault", role: "alert" });
  const start = h("button", { class: "primary" }, "Start");
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    const refusal = await moves.become("claim", { student_id: id.value, name: name.value });
    start.disabled = false;
    fault.textContent = refusal?.error ?? "";
  }
  return h(
    "form",
    { class: "panel identity", onsubmit },
    field("Your student ID", id),
    field("Your name (optional)", name),
    fault,
    start,
    h(
      "p",
      { class: "muted" },
      "Your mark goes to this ID. If you have begun on another device, open your private link instead.",
    ),
  );
}

/** @param {NonNullable<Overview["student"]>} student @param {Moves} moves @param {boolean} untouched whether they have done nothing yet */
export function privateLink({ id, key }, moves, untouched) {
  const ask = button(`Not ${id}, or on a shared computer? Sign out`, showWarning, {
    class: "link",
  });
  const leaving = h("div", {}, ask);
  function showWarning() {
    const leave = async () => notify((await moves.become("leave"))?.error ?? "");
    const stay = button("Stay", () => leaving.replaceChildren(ask));
    leaving.replaceChildren(
      h(
        "p",
        {},
        untouched
          ? "You have answered nothing, so your ID is set free and this link stops working. Give your ID again when you come back."
          : "Your answers are kept, but you will need your private link to come back to them.",
      ),
      h("div", { class: "row" }, button("Sign out", leave), stay),
    );
    stay.focus();
  }
  return h(
    "section",
    { class: "panel identity" },
    h("h2", {}, "Keep your private link"),
    h("p", {}, "It opens your work on any device. Anyone who has it can answer as you."),
    linkField("Your private link", `${home}#${key}`),
    leaving,
  );
}

/** Open the private link in the address, which must not stay there. @param {Moves} moves */
export async function followLink(moves) {
  const key = location.hash.slice(1, 81);
  history.replaceState(null, "", home);
  let refusal = await moves.become("link", { key });
  if (refusal?.code === "other") {
    const agreed = confirm(`${refusal.error} Switch to the link’s ID?`);
    refusal = agreed ? await moves.become("link", { key, replace: true }) : undefined;
  }
  if (refusal) notify(refusal.error);
}
