// Handing a link or a file to the user.

import { button, h } from "./dom.js";

/**
 * A field that shows a link, with a button that copies it.
 * @param {string} label
 * @param {URL | string} link
 */
export function linkField(label, link) {
  const field = h("input", {
    readonly: true,
    value: `${link}`,
    onfocus: ({ target }) => target.select(),
  });
  const said = h("span", { role: "status", class: "muted" });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(`${link}`);
      said.textContent = "Copied.";
    } catch {
      // Pages on plain http, as in most halls, have no clipboard.
      said.textContent = "Selected: copy it now.";
    }
  };
  return h(
    "div",
    { class: "link-field" },
    h("label", {}, label, field),
    button("Copy", copy),
    said,
  );
}

/** Save a file, named after its subject. @param {Blob} file @param {{title: string}} subject @param {string} extension */
export function download(file, { title }, extension) {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}’']+/gu)
      ?.join("-") ?? "untitled";
  const href = URL.createObjectURL(file);
  h("a", { href, download: `${name.replace(/[’']/g, "")}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
