// Where this browser keeps drafts. IndexedDB has room for large boards, which localStorage has not.

import { forget, recall } from "./local-storage.js";
import { notify } from "./site.js";

/**
 * @template T
 * @typedef {import("./history.js").Snapshot<T> & object & DraftDetails} StoredDraft
 */
/**
 * @typedef {object} DraftDetails
 * @property {string} id
 * @property {string} kind such as "board" or "lesson"
 * @property {number} changed when, in milliseconds
 * @property {boolean} own false for something built in that has only been looked at
 * @property {string} [previous] the draft that was open before this one began
 * @property {string[]} [links] the ids under which it has been saved on the server
 */

const STORE = "drafts";
/** The one draft of each editor that localStorage may hold, with its kind. */
const IN_LOCAL_STORAGE = { "draft:golf": "board", "draft:chips": "board", lesson: "lesson" };

const otherTabs = new BroadcastChannel(STORE);
/** @type {IDBDatabase | undefined} */
let database;
/** @type {Promise<void> | undefined} */
let opening;
let warned = false;

export const newId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("gittins-playground", 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(STORE, { keyPath: "id" }).createIndex("kind", "kind");
  database = await answer(request);
  database.onversionchange = () => database?.close();
  for (const [i, [key, kind]] of Object.entries(IN_LOCAL_STORAGE).entries()) {
    const value = recall(key, null);
    const draft = { id: newId(), kind, value, changed: Date.now() - 9 + i, own: true };
    if (value && (await storeDraft(draft))) forget(key);
  }
}

/** @template T @param {string} kind @returns {Promise<StoredDraft<T>[]>} none, if storage is denied */
export async function storedDrafts(kind) {
  try {
    opening ??= open();
    await opening;
    const drafts = /** @type {IDBDatabase} */ (database).transaction(STORE).objectStore(STORE);
    return await answer(drafts.index("kind").getAll(kind));
  } catch {
    return [];
  }
}

/** @param {StoredDraft<unknown>} draft @returns {Promise<boolean>} whether it was stored */
export const storeDraft = (draft) => write(draft, (drafts) => drafts.put(draft));

/** @param {StoredDraft<unknown>} draft */
export const deleteDraft = (draft) => write(draft, (drafts) => drafts.delete(draft.id));

/**
 * Call `listener` when another tab has changed a draft of this kind, or may have.
 * @param {string} kind
 * @param {() => unknown} listener
 * @returns {() => void} its teardown
 */
export function onOtherTabs(kind, listener) {
  const stop = new AbortController();
  const { signal } = stop;
  otherTabs.addEventListener("message", ({ data }) => data === kind && listener(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
  return () => stop.abort();
}

/**
 * The write is sent off before this returns, so that it outlasts a page that closes at once.
 * @param {StoredDraft<unknown>} draft
 * @param {(drafts: IDBObjectStore) => unknown} change
 */
async function write({ kind, own }, change) {
  try {
    const transaction = /** @type {IDBDatabase} */ (database).transaction(STORE, "readwrite");
    change(transaction.objectStore(STORE));
    transaction.commit();
    await new Promise((resolve, reject) => {
      Object.assign(transaction, { oncomplete: resolve, onabort: reject });
    });
    otherTabs.postMessage(kind);
    return true;
  } catch {
    if (own && !warned) notify("This browser will not keep your work through a reload. Save it.");
    warned ||= own;
    return false;
  }
}
