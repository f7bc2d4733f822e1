// A lab's subject, such as its chain: kept as a draft, and spelt out in the link where it fits.

import { field } from "../../core/controls.js";
import { fill, h } from "../../core/dom.js";
import { dated, showDrafts } from "../../core/draft-list.js";
import { Drafts } from "../../core/drafts.js";
import { notify } from "../../core/site.js";
import { recallPlace, rememberPlace } from "../place.js";

/** @import { Settings } from "../mount.js" */
/** @import { Workbench } from "./workbench.js" */
/** @typedef {Record<string, string | null>} Changes */

/**
 * @template T
 * @typedef {object} Spelling
 * @property {string} kind
 * @property {(settings: Settings) => T} read
 * @property {(value: T) => Changes} spell every setting that `read` looks at
 * @property {(value: T) => string | undefined} builtInName if it is something built in, unchanged
 * @property {number} longest how many characters of a link it may take
 */

/** No draft and nothing built in has this name. */
const WHOLE_LIST = " ";

/**
 * The drafts of a subject, open at the one that the bench's settings spell or name.
 * @template T
 * @param {Workbench} bench
 * @param {Spelling<T>} spelling
 */
export async function linkedDrafts(bench, { kind, read, spell, builtInName, longest }) {
  const setting = `${kind}-draft`;
  const [linked, named] = [read(bench.settings), bench.settings[setting]];
  const drafts = await Drafts.of(kind, linked);
  const [own, spelt] = [!builtInName(linked), JSON.stringify(spell(linked))];
  const same = own && drafts.own.find(({ value }) => JSON.stringify(spell(value)) === spelt);
  // After a reload or Back, the draft that was open may be ahead of the address.
  const wasOpen = recallPlace(bench.host, setting);
  if (!drafts.resume(wasOpen) && !drafts.resume(same ? same.id : named)) {
    drafts.begin(linked, { own });
    if (named)
      notify(`This link’s ${kind} was too large for it, and stayed in the browser that made it.`);
  }
  let shown = JSON.stringify(spell(drafts.value)) === spelt ? drafts.value : linked;
  drafts.subscribe((value) => {
    rememberPlace(bench.host, setting, drafts.isOwn ? drafts.id : undefined);
    if (value === shown) return;
    shown = value;
    const changes = spell(value);
    const given = Object.entries(changes).flatMap(([name, text]) => (text ? [[name, text]] : []));
    const none = Object.fromEntries(Object.keys(changes).map((name) => [name, null]));
    const fits = `${new URLSearchParams(given)}`.length <= longest;
    bench.save(fits ? { ...changes, [setting]: null } : { ...none, [setting]: drafts.id });
  });
  bench.onClose(() => drafts.destroy());
  return drafts;
}

/**
 * A menu of what is built in, and then of the person's own drafts.
 * @template T
 * @param {string} label
 * @param {Drafts<T>} drafts
 * @param {Spelling<T>} spelling
 * @param {object} choices
 * @param {Record<string, string>} choices.builtIn titles, by name
 * @param {(name: string) => T} choices.open
 * @param {(value: T) => {title: string, about: string}} choices.describe one of the person's own
 */
export function draftMenu(label, drafts, { kind, builtInName }, { builtIn, open, describe }) {
  const select = h("select", { onchange: choose });

  function choose() {
    const chosen = select.value;
    if (chosen === WHOLE_LIST) {
      const list = showDrafts(`My ${kind}s`, drafts, ({ value }) => describe(value));
      list.addEventListener("close", show);
    } else if (!drafts.resume(chosen)) drafts.begin(open(chosen));
    show();
  }

  function show() {
    const titles = new Set();
    const own = drafts.own
      .filter(({ value }) => !builtInName(value))
      .map(({ id, value, changed }) => {
        const { title } = describe(value);
        const shown = titles.has(title) ? `${title} (${dated(changed)})` : title;
        titles.add(title);
        return [id, shown];
      });
    const more = own.length ? [[WHOLE_LIST, `My ${kind}s…`]] : [];
    const options = [...Object.entries(builtIn), ...own, ...more];
    fill(
      select,
      options.map(([value, text]) => h("option", { value }, text)),
    );
    select.value = builtInName(drafts.value) ?? drafts.id;
  }

  drafts.subscribe(show);
  return field(label, select);
}
