// All that a person has made of one kind, such as boards, with one of them open. Each change is kept
// at once, with its undo steps. Nothing that is opened replaces anything: it is one more draft, and
// Undo goes back to the one before.

import { deleteDraft, newId, onOtherTabs, storeDraft, storedDrafts } from "./draft-store.js";
import { History } from "./history.js";

/** @import { StoredDraft } from "./draft-store.js" */

const STEPS_STORED = 40;
/** A drag changes a drawing sixty times a second, and a large one takes a while to store. */
const PAUSE_PER_MILLISECOND_OF_WORK = 20;

/** @template T @extends {History<T>} */
export class Drafts extends History {
  /** @type {Map<string, StoredDraft<T>>} */
  #all;
  /** @type {StoredDraft<T>} */
  #open;
  /** The drafts that Undo has left, for Redo. @type {string[]} */
  #left = [];
  #timer = 0;
  #quietUntil = 0;
  #chained;
  #stop;

  /**
   * @template T
   * @param {string} kind
   * @param {T} blank what is open until `begin` or `resume`
   * @param {{chained?: boolean}} [options] whether Undo goes on into the draft that was open before
   */
  static async of(kind, blank, { chained = true } = {}) {
    return new Drafts(
      kind,
      blank,
      /** @type {StoredDraft<T>[]} */ (await storedDrafts(kind)),
      chained,
    );
  }

  /** @param {string} kind @param {T} blank @param {StoredDraft<T>[]} stored @param {boolean} chained */
  constructor(kind, blank, stored, chained) {
    super(blank);
    this.#chained = chained;
    this.#all = new Map(stored.map((draft) => [draft.id, draft]));
    this.#open = { id: newId(), kind, value: blank, changed: 0, own: false };
    const flush = () => this.#timer && this.#store();
    const stopListening = onOtherTabs(kind, () => this.#catchUp());
    addEventListener("pagehide", flush);
    document.addEventListener("visibilitychange", flush);
    this.#stop = () => {
      flush();
      stopListening();
      removeEventListener("pagehide", flush);
      document.removeEventListener("visibilitychange", flush);
    };
  }

  get id() {
    return this.#open.id;
  }

  /** Whether the open draft is the person's own, and not something built in as it came. */
  get isOwn() {
    return this.#open.own;
  }

  /** The person's own drafts, the latest first. */
  get own() {
    return [...this.#all.values()].filter(({ own }) => own).sort((a, b) => b.changed - a.changed);
  }

  /**
   * Open `value` as a new draft, or else the draft that is just the same.
   * @param {T} value
   * @param {{own?: boolean}} [options] it becomes the person's own in any case once it is changed
   */
  begin(value, { own = false } = {}) {
    const spelt = JSON.stringify(value);
    const same = [...this.#all.values()].find(
      (each) => (each.own === own || each.links) && JSON.stringify(each.value) === spelt,
    );
    const fresh = { id: newId(), kind: this.#open.kind, value, changed: Date.now(), own };
    this.#turnTo(same ?? fresh);
  }

  /** @param {string | null | undefined} id @returns {boolean} whether there is such a draft */
  resume(id) {
    const draft = this.#all.get(id ?? "");
    if (draft) this.#turnTo(draft);
    return Boolean(draft);
  }

  /** Note that `value`, which need not be open, is saved under `link`. @param {T} value @param {string} link */
  noteSaved(value, link) {
    if (value !== this.value) {
      const { kind } = this.#open;
      if (this.own.some(({ links }) => links?.includes(link))) return;
      return this.put({ id: newId(), kind, value, changed: Date.now(), own: true, links: [link] });
    }
    const links = [...new Set([...(this.#open.links ?? []), link])];
    this.#makeOwn();
    this.#open = { ...this.#open, links };
    this.#store();
    this.tell();
  }

  /** @param {StoredDraft<T>} draft */
  put(draft) {
    this.#all.set(draft.id, draft);
    storeDraft(draft);
  }

  /** @param {StoredDraft<T>} draft one that is not open */
  delete(draft) {
    this.#all.delete(draft.id);
    deleteDraft(draft);
  }

  /** @param {T} value @param {unknown} [gesture] */
  commit(value, gesture) {
    if (value === this.value) return;
    this.#left = [];
    this.#makeOwn();
    this.#open = { ...this.#open, value, changed: Date.now() };
    this.#all.set(this.id, this.#open);
    super.commit(value, gesture);
    this.#changed();
  }

  /** @param {string} key @param {string | null} text */
  type(key, text) {
    if (text === null && !(key in this.typed)) return;
    const wasOwn = this.isOwn;
    this.#makeOwn();
    super.type(key, text);
    this.#changed();
    if (!wasOwn) this.tell();
  }

  /** Undo stops in a draft that it has returned to, so that a held key cannot take other work apart. */
  get canUndo() {
    return super.canUndo ? !this.#left.length : this.#all.has(this.#open.previous ?? "");
  }

  get canRedo() {
    return super.canRedo || this.#all.has(this.#left.at(-1) ?? "");
  }

  undo() {
    const previous = this.#all.get(this.#open.previous ?? "");
    if (!this.canUndo) return;
    if (super.canUndo) {
      super.undo();
      this.#changed();
    } else if (previous) {
      this.#left.push(this.id);
      this.#show(previous);
    }
  }

  redo() {
    const next = this.#all.get(this.#left.at(-1) ?? "");
    if (next) {
      this.#left.pop();
      this.#show(next);
    } else if (super.canRedo) {
      super.redo();
      this.#changed();
    }
  }

  destroy() {
    this.#stop();
  }

  /** Something built in may be open in other tabs too, so a change to it goes into a copy. */
  #makeOwn() {
    if (!this.isOwn) this.#open = { ...this.#open, id: newId(), own: true };
  }

  /** @param {StoredDraft<T>} draft */
  #turnTo(draft) {
    this.#left = [];
    if (draft.id === this.id) return this.tell();
    // When a page first opens there is nothing to go back to, but what it would have opened.
    const left = this.#all.has(this.id) ? this.id : (draft.previous ?? this.own[0]?.id);
    this.#show({ ...draft, previous: this.#chained && left !== draft.id ? left : undefined });
    this.put(this.#open);
  }

  /** @param {StoredDraft<T>} draft */
  #show(draft) {
    if (this.#timer) this.#store();
    this.#open = draft;
    this.#all.set(draft.id, draft);
    this.opened++;
    this.restore(draft);
  }

  #changed() {
    this.#open = { ...this.#open, ...this.snapshot(STEPS_STORED), changed: Date.now() };
    this.#all.set(this.id, this.#open);
    const wait = this.#quietUntil - performance.now();
    if (wait <= 0) this.#store();
    else this.#timer ||= setTimeout(() => this.#store(), wait);
  }

  #store() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const began = performance.now();
    this.put(this.#open);
    const work = performance.now() - began;
    this.#quietUntil = work > 4 ? began + PAUSE_PER_MILLISECOND_OF_WORK * work : 0;
  }

  async #catchUp() {
    const stored = /** @type {StoredDraft<T>[]} */ (await storedDrafts(this.#open.kind));
    const theirs = stored.find(({ id }) => id === this.id);
    this.#all = new Map(stored.map((draft) => [draft.id, draft]));
    if (theirs?.own && theirs.changed > this.#open.changed && !this.#timer) {
      [this.#open, this.#left] = [theirs, []];
      this.restore(theirs);
    } else this.#all.set(this.id, this.#open);
  }
}
