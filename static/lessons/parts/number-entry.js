// Typing a number on a phone, whose number pad may have no minus, slash, point or percent sign.

import { field } from "../../core/controls.js";
import { button, h } from "../../core/dom.js";
import { recall, remember } from "../../core/local-storage.js";
import { BEFOREHAND, ONCE_IN } from "./terms.js";

/** @import { Terms } from "./terms.js" */

const SIGNS = { "−": "Minus", ".": "Decimal point", "/": "Fraction bar", "%": "Percent" };
const DECIMAL = String.raw`(\d+\.?\d*|\.\d+)`;
const NUMBER = new RegExp(String.raw`^(-?)\$?(-?)${DECIMAL}(?:/${DECIMAL}|(%))?$`);

/**
 * @param {string} label
 * @param {string} question tells it from others, so that what is typed comes back to it alone
 * @param {(value: number) => Promise<unknown>} onSend
 */
export function createNumberForm(label, question, onSend) {
  const input = h("input", { inputmode: "decimal", autocomplete: "off", maxlength: 30 });
  keepTyped(input, question);
  const status = h("p", { class: "muted", role: "status" });
  let said = "";
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const value = readNumber(input.value);
    status.textContent = typeof value === "string" ? value : "Sending…";
    if (typeof value === "string") return;
    await onSend(value);
    status.textContent = said;
  }
  const controls = [
    field(label, input),
    h("button", { class: "primary" }, "Send"),
    signKeys(input),
  ];
  return {
    element: h("form", { class: "estimate-form", onsubmit }, controls, status),
    /** @param {string | undefined} own the answer that is in, as in "Your estimate of 4" @param {Terms} terms */
    show(own, terms) {
      const now = own ? `${own} is in. ${ONCE_IN[terms]}` : BEFOREHAND[terms];
      if (now !== said) status.textContent = said = now;
      for (const control of controls) control.hidden = terms === "locked";
    },
  };
}

/** Keys for the signs, which type into `input`. @param {HTMLInputElement} input */
function signKeys(input) {
  /** @param {string} sign */
  function type(sign) {
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const negative = /^[-−]/.test(input.value);
    if (sign !== "−") input.setRangeText(sign, start, end, "end");
    else input.value = negative ? input.value.slice(1) : `-${input.value}`;
    input.dispatchEvent(new Event("input"));
    input.focus();
  }
  /** The focus stays in the field, or the pad would close. @param {Event} event */
  const onmousedown = (event) => event.preventDefault();
  const keys = Object.entries(SIGNS).map(([sign, name]) =>
    button(sign, () => type(sign), { "aria-label": name, onmousedown }),
  );
  return h("div", { class: "sign-keys", role: "group", "aria-label": "Signs" }, keys);
}

/** Keep what is being typed through a reload. @param {HTMLInputElement} input @param {string} question */
function keepTyped(input, question) {
  const kept = recall("estimate", { question, typed: "" });
  if (kept.question === question) input.value = kept.typed;
  input.addEventListener("input", () => remember("estimate", { question, typed: input.value }));
}

/**
 * `3.5`, `3,5`, `-7/2`, `35%` or `$3.50`; otherwise what is wrong with it.
 * @param {string} typed
 * @returns {number | string}
 */
export function readNumber(typed) {
  const text = typed
    .trim()
    .replace(/[−–]/g, "-")
    .replace(/\s*([-$/%])\s*/g, "$1")
    .replace(/[０-９．，／％]/g, (wide) => wide.normalize("NFKC"));
  if (/^[-$]*[1-9]\d{0,2},\d{3}$/.test(text)) {
    return `Is that ${text.replace(",", "")} or ${text.replace(",", ".")}? Type one of those.`;
  }
  const [, before, after, top, bottom, percent] = NUMBER.exec(text.replaceAll(",", ".")) ?? [];
  const value = Number(`${before}${after}${top}`) / Number(bottom ?? (percent ? 100 : 1));
  return Number.isFinite(value) ? value : "Type a number, such as 3.5, 7/2 or 35%.";
}
