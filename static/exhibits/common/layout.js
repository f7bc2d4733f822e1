// The blocks that exhibits are laid out in. Their rules are in exhibits/style.css.

import { h } from "../../core/dom.js";

/** @import { Child } from "../../core/dom.js" */

/** The words at the top of a part. @param {...Child} words */
export const introduction = (...words) => h("p", { class: "lead" }, words);

/** One thing above another. @param {...(Child | Child[])} children */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/** A picture with its words and controls beside it, or under it on a phone. @param {Node} picture @param {Node} side */
export const twoColumns = (picture, side) => h("div", { class: "scene" }, picture, side);
