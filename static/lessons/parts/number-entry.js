// Typing a number on a phone, whose number pad may have no minus, slash, point or percent sign.

import { field } from "../../core/controls.js";
import { button, h } from "../../core/dom.js";
import { recall, remember } from "../../core/local-storage.js";
import { createStatus } from "./terms.js";

/** @import { Part } from "../types.js" */
/** @import { Terms } from "./terms.js" */

const SIGNS = { "−": "Minus", ".": "Decimal point", "/": "Fraction bar", "%": "Percent" };
const DECIMAL = String.raw`(\d+\.?\d*|\.\d+)`;
const NUMBER = new RegExp(String.raw`^(-?)\$?(-?)${DECIMAL}(?:/${DECIMAL}|(%))?$`);
const MIXED = /^(-?)\$?(\d+) +(\d+)\/(\d+)$/;

/**
 * @param {Part[]} parts
 * @param {string} question tells it from others, so that what is typed comes back to it alone
 * @param {(value: number | string) => Promise<unknown>} onSend given a number, or parts between semicolons
 */
export function createNumberForm(parts, question, onSend) {
  const inputs = parts.map(({ options }) =>
    options
      ? h(
          "select",
          {},
          ["", ...options].map((value) => h("option", { value }, value || "Choose…")),
        )
      : h("input", { inputmode: "decimal", autocomplete: "off", maxlength: 30 }),
  );
  const status = createStatus();
  const markSent = keepTyped(inputs, question, status.setUnsent);

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const values = [];
    for (const [i, input] of inputs.entries()) {
      const value = parts[i].options ? input.value : readNumber(input.value);
      if (parts[i].options ? !value : typeof value === "string") {
        const which = parts.length > 1 ? `${parts[i].label}: ` : "";
        status.element.textContent = `${which}${value || "Choose one."}`;
        return input.focus();
      }
      values.push(value);
    }
    return status.during(markSent(onSend(values.length > 1 ? values.join(";") : values[0])));
  }
  const controls = [
    ...parts.map(({ label }, i) => field(label, inputs[i])),
    h("button", { class: "primary" }, "Send"),
    signKeys(inputs.filter((input) => input instanceof HTMLInputElement)),
  ];
  const kind = parts.length > 1 ? "estimate-form in-parts" : "estimate-form";
  return {
    element: h("form", { class: kind, onsubmit }, controls, status.element),
    /** @param {string | undefined} own the answer that is in, as in "Your estimate of 4" @param {Terms} terms */
    show(own, terms) {
      status.show(own, terms);
      for (const control of controls) control.hidden = Boolean(terms.locked);
    },
  };
}

/** Keys for the signs, which type into the field that was last in use. @param {HTMLInputElement[]} inputs */
function signKeys(inputs) {
  let [input] = inputs;
  for (const each of inputs) {
    each.addEventListener("focus", () => {
      input = each;
    });
  }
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

/**
 * Keep what is being typed through a reload.
 * @param {(HTMLInputElement | HTMLSelectElement)[]} inputs
 * @param {string} question
 * @param {(unsent: boolean) => void} tell whether the fields hold something that is not sent
 * @returns {(sending: Promise<unknown>) => Promise<void>} to be given each sending of the fields
 */
function keepTyped(inputs, question, tell) {
  const typed = () => inputs.map(({ value }) => value).join("\n");
  const stored = () => recall("estimate", { question, typed: "", unsent: false });
  /** @param {boolean} unsent */
  function keep(unsent) {
    remember("estimate", { question, typed: typed(), unsent });
    tell(unsent);
  }
  const kept = stored();
  for (const [i, input] of inputs.entries()) {
    if (kept.question === question) input.value = kept.typed.split("\n")[i] ?? "";
    input.addEventListener("input", () => keep(typed().trim() !== ""));
  }
  tell(kept.question === question && kept.unsent);
  return async (sending) => {
    const sent = typed();
    await sending;
    if (typed() !== sent) return;
    // By now they may be typing in another question.
    if (stored().question === question) keep(false);
    else tell(false);
  };
}

/**
 * `3.5`, `3,5`, `-7/2`, `3 1/2`, `35%` or `$3.50`; otherwise what is wrong with it.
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
  const [, sign, whole, part, of] = MIXED.exec(text) ?? [];
  if (Number(part) < Number(of))
    return (sign ? -1 : 1) * (Number(whole) + Number(part) / Number(of));
  const [, before, after, top, bottom, percent] = NUMBER.exec(text.replaceAll(",", ".")) ?? [];
  const value = Number(`${before}${after}${top}`) / Number(bottom ?? (percent ? 100 : 1));
  return Number.isFinite(value) ? value : "Type a number, such as 3.5, 7/2 or 35%.";
}
