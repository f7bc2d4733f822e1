// The games that have an editor, as the server lists them.

import { required } from "../core/dom.js";

export const EDITABLE = required("[data-editable]").dataset.editable?.split(" ") ?? [];
