// Building elements. Strings become text nodes, so nothing a user types is ever read as markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * An HTML element. `onclick` and the like add listeners; false and null attributes are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, built as `h` builds HTML.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A line drawing on a square of side 20. @param {string} path */
export const icon = (path) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    svg("path", { d: path }),
  );

/** Words for screen readers alone. @param {string} words */
export const visuallyHidden = (words) => h("span", { class: "visually-hidden" }, words);

/**
 * Replace all that `element` holds.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * The element that the page's template provides.
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export function required(selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * A button. `key` is shown on it and told to screen readers; `onKeys` makes it work.
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{key?: string} & Record<string, Attribute>} [attributes]
 */
export function button(label, onclick, { key, ...attributes } = {}) {
  return h(
    "button",
    { type: "button", onclick, "aria-keyshortcuts": key, ...attributes },
    h("span", {}, label),
    key && h("kbd", { "aria-hidden": "true" }, key),
  );
}

/**
 * Follow a link within the page, unless the click asks for another tab or window.
 * @param {HTMLAnchorElement} link
 * @param {() => unknown} follow
 */
export function followInPage(link, follow) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  });
}

/** Controls that are marked `data-scripted` wait, disabled, until their script is ready. */
export function enableControls() {
  for (const control of document.querySelectorAll("[data-scripted]")) {
    control.removeAttribute("data-scripted");
    control.removeAttribute("disabled");
  }
}

let groups = 0;

/**
 * One choice among a few, as a row of radio buttons.
 * @template {string} Value
 * @param {string} legend
 * @param {Partial<Record<Value, string>>} labels
 * @param {(value: Value) => unknown} onChoose
 */
export function segmented(legend, labels, onChoose) {
  const name = `choice-${groups++}`;
  const values = /** @type {Value[]} */ (Object.keys(labels));
  const inputs = values.map((value) =>
    h("input", { type: "radio", name, value, onchange: () => onChoose(value) }),
  );
  const options = inputs.map((input, i) => h("label", {}, input, h("span", {}, labels[values[i]])));
  const element = h(
    "fieldset",
    { class: "segmented" },
    h("legend", {}, legend),
    h("div", {}, options),
  );
  /** @param {Value} value */
  const select = (value) => {
    for (const input of inputs) input.checked = input.value === value;
  };
  return { element, select };
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Load a stylesheet once. A module that others import must not await this at its top level: WebKit
 * lets a second importer run before the wait is over. Its importer awaits `stylesLoaded` instead.
 * @param {URL} url
 * @returns {Promise<unknown>} never rejects; a stylesheet that failed is tried again when next asked for
 */
export function loadStyle({ href }) {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  const loading =
    styles.get(href) ??
    new Promise((onload) => {
      const onerror = () => onload(styles.delete(href));
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  styles.set(href, loading);
  return loading;
}

/** Every stylesheet that has been asked for so far. */
export const stylesLoaded = () => Promise.all(styles.values());

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, Attribute>} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, `${value}`);
  }
  fill(element, ...children);
  return element;
}
