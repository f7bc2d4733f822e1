// Fields that several kinds of step have in the lesson editor.

/** @import { GameUi } from "../../games/types.js" */
/** @import { Form } from "../types.js" */

/** @param {Form} form @param {GameUi | undefined} ui */
export const overlayField = (form, ui) =>
  form.choice("Show on the board", "overlay", { "": "Nothing more", ...ui?.overlays });

/** Whose figure a step is about. @param {Form["choice"]} choice @param {string[]} actions */
export const actionField = (choice, actions) =>
  choice("Of", "action", Object.fromEntries(actions.map((each) => [each, each])));
