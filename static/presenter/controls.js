// The commands as a bar of buttons, as keys, and as the list that ? opens.

import { button, fill, h } from "../core/dom.js";
import { onKeys } from "../core/keys.js";

/** @import { Command } from "./commands.js" */
/** @import { Demo } from "./demo.js" */

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→", PageUp: "PgUp", PageDown: "PgDn" };
const CLICKER_KEYS = ["PageUp", "PageDown"];

/**
 * @param {HTMLElement} host
 * @param {Demo} demo
 * @param {Record<string, Command[]>} groups
 * @returns {() => void} brings the buttons up to date
 */
export function mountControls(host, demo, groups) {
  const commands = Object.values(groups).flat();
  const allowed = (/** @type {Command} */ { can }) => can?.() ?? true;
  const run = (/** @type {Command} */ command) => demo.run(() => allowed(command) && command.run());

  const bar = commands
    .filter(({ label }) => label)
    .map((command) => {
      const next = command.keys.includes("PageDown");
      const control = h("button", { type: "button", class: next && "primary next" });
      control.setAttribute("aria-keyshortcuts", command.keys[0]);
      control.addEventListener("click", () => run(command));
      return { command, control };
    });

  const listed = commands.map((command) => {
    const keys = command.keys.slice(0, 2).map((key) => h("kbd", {}, KEY_NAMES[key] ?? key));
    const onclick = () => {
      help.close();
      run(command);
    };
    const control = h("button", { type: "button", onclick }, h("span", {}, keys), command.about);
    return { command, control };
  });
  const sections = Object.entries(groups).map(([title, members]) =>
    h(
      "section",
      {},
      h("h3", {}, title),
      listed.filter(({ command }) => members.includes(command)).map(({ control }) => control),
    ),
  );
  /** @type {HTMLDialogElement} */
  const help = h(
    "dialog",
    {
      class: "keys panel",
      "aria-label": "Keys",
      onkeydown: ({ key }) => key === "?" && help.close(),
    },
    h(
      "header",
      {},
      h("h2", {}, "Keys"),
      button("Close", () => help.close(), { key: "Escape" }),
    ),
    h("p", { class: "muted" }, "A clicker’s two buttons are enough. A letter makes that move."),
    h("div", {}, sections),
    h("a", { href: host.dataset.manual, target: "_blank" }, "Read about presenting in the manual"),
  );
  const showHelp = () => help.showModal();
  fill(host, ...bar.map(({ control }) => control), button("Keys", showHelp, { key: "?" }), help);

  /** @param {string} key */
  function commandFor(key) {
    const command = commands.find(({ keys }) => keys.includes(key));
    return command && (() => run(command));
  }
  onKeys((key, { repeat }) => {
    if (key === "?") return showHelp;
    // A held key would queue presses faster than they are shown.
    return repeat && commandFor(key) ? () => {} : commandFor(key);
  });
  // A presenter across the hall cannot move the focus, so the clicker works wherever it is.
  addEventListener(
    "keydown",
    (event) => {
      if (!CLICKER_KEYS.includes(event.key) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (help.open) help.close();
      else if (!event.repeat) commandFor(event.key)?.();
    },
    true,
  );

  return () => {
    for (const { command, control } of [...bar, ...listed]) control.disabled = !allowed(command);
    for (const { command, control } of bar) {
      control.textContent = command.label?.() ?? "";
      if (command.on) control.setAttribute("aria-pressed", `${command.on()}`);
    }
  };
}
