// A chapter or a lab whose parts are taken one at a time.

import { button, fill, h } from "../../core/dom.js";
import { onKeys } from "../../core/keys.js";
import { latest } from "../../core/latest.js";
import { isPresenting } from "../../core/present.js";
import { Scope } from "./scope.js";
import { choiceSetting } from "./settings.js";

/** @import { Exhibit } from "./scope.js" */

/**
 * An exhibit made of parts, shown one at a time. Page Down and Page Up, a clicker's keys, turn them.
 * @param {Record<string, {title: string, mount: Exhibit}>} parts by their name in the link
 * @returns {Exhibit}
 */
export function inParts(parts) {
  const names = Object.keys(parts);
  return (scope) => {
    const body = h("div");
    const tabs = names.map((name) => button(parts[name].title, () => turnTo(name)));
    const next = h("div", { class: "part-next" });
    fill(scope.host, h("nav", { class: "parts", "aria-label": "Parts" }, tabs), body, next);
    let current = choiceSetting(scope.settings.part, parts);
    const newest = latest(scope.signal);

    /** @param {string} name */
    function show(name) {
      current = name;
      tabs.forEach((tab, i) => {
        tab.setAttribute("aria-current", names[i] === name ? "step" : "false");
      });
      const tab = tabs[names.indexOf(name)];
      tab.parentElement?.scrollTo(tab.offsetLeft - tabs[0].offsetLeft - 40, 0);
      const following = names[names.indexOf(name) + 1];
      const onward = () => turnTo(following);
      fill(
        next,
        following && button(`Next: ${parts[following].title}`, onward, { class: "primary" }),
      );
      const part = h("div", { class: "part", "data-part": name });
      const signal = newest();
      fill(body, part);
      return parts[name].mount(new Scope(part, scope, signal));
    }

    /** @param {string} name */
    function turnTo(name) {
      scope.save({ part: name });
      show(name);
      tabs[names.indexOf(name)].focus();
    }

    const stopKeys = onKeys((key) => {
      const name = names[names.indexOf(current) + ({ PageDown: 1, PageUp: -1 }[key] ?? Number.NaN)];
      const alone = isPresenting() && scope.isOnOwnPage;
      return Boolean(alone && name) && (() => turnTo(name));
    });
    scope.onClose(stopKeys);
    return show(current);
  };
}
