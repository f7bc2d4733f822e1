// Showing a chapter or a lab, on its own page or inside a lesson.
//
// Its folder holds a `style.css`, a `picture.svg`, and an `index.js` whose default export is an
// `Exhibit`. It imports what exhibits share from common/, and nothing from another exhibit.

import { h, loadStyle, stylesLoaded } from "../core/dom.js";
import { reachable } from "../core/reachable.js";
import { Scope } from "./common/scope.js";

/** @import { Changes } from "./common/settings.js" */
/** @typedef {import("./common/settings.js").Settings} Settings */

/**
 * @param {HTMLElement} host
 * @param {string} path as in "why/teaser"
 * @param {Settings} given
 * @param {(changes: Changes) => void} [onSave] keeps settings in the link
 * @returns {Promise<() => void>} the teardown
 */
export async function mountExhibit(host, path, given, onSave) {
  await reachable();
  const name = path.split("/")[1];
  const styles = ["../matches/style.css", "./style.css", `./${name}/style.css`];
  for (const style of styles) loadStyle(new URL(style, import.meta.url));
  /** @type {{default: import("./common/scope.js").Exhibit}} */
  const module = await import(`./${name}/index.js`);
  await stylesLoaded();

  const [settings, closing] = [{ ...given }, new AbortController()];
  /** @param {Changes} changes */
  function save(changes) {
    for (const [setting, value] of Object.entries(changes)) {
      if (value === null) delete settings[setting];
      else settings[setting] = value;
    }
    onSave?.(changes);
  }
  const element = h("div", { class: `exhibit exhibit-${name}` });
  host.replaceChildren(element);
  await module.default(new Scope(element, { settings, save }, closing.signal));
  return () => {
    closing.abort();
    element.remove();
  };
}
