// A part that is a whole match of a casino game, with a choice of boards and a form to edit them.

import { menu } from "../../core/controls.js";
import { button, fill, h, required } from "../../core/dom.js";
import { createEditor, OWN_ARMS } from "../../games/arms/editor.js";
import { loadGame } from "../../games/load.js";
import { MatchClient } from "../../matches/match-client.js";
import { mountMatch } from "../../matches/match-view.js";
import { choiceSetting } from "../mount.js";
import { resumeMatch } from "../place.js";

/**
 * Its settings are named for the game: `arms` is a board, and `arms-numbers` the edits to it.
 * @param {string} game
 * @param {Record<string, string>} boards titles by name
 * @param {string} question
 * @returns {import("../mount.js").Exhibit}
 */
export const playPart = (game, boards, question) => async (host, settings, save) => {
  const [ui, { editable }] = await Promise.all([
    loadGame(game),
    import(`../../games/${game}/index.js`),
  ]);
  const client = new MatchClient(ui);
  const edits = `${game}-numbers`;
  const first = choiceSetting(settings[game], boards);
  /** The board chosen last, and the last numbers of one's own with the board that they fit. */
  let [chosen, own] = [settings[game] ?? first, { board: "", numbers: [0] }];
  const editor = createEditor(client, editable, showOwn);
  /** @param {number[]} numbers */
  function showOwn(numbers) {
    own = { board: chosen, numbers };
    save({ [edits]: numbers.join() });
    if (!ownOption.parentElement) select.append(ownOption);
    ownOption.selected = true;
  }
  const [rules, matchHost] = [h("span"), h("div", { class: "casino-match" })];
  const lead = h("p", { class: "lead" }, rules, " ", h("strong", {}, question));
  fill(host, h("div", { class: "stack" }, lead, matchHost), editor.element);

  const view = mountMatch(matchHost, client, {
    afterwards: () => [button("Play again", () => client.again(), { class: "primary" })],
    onRetry: (position) => client.start({ like: client.match?.match, position }),
  });
  const ownOption = h("option", { value: "" }, OWN_ARMS);
  const chooser = menu("Board", boards, first, async (name) => {
    chosen = name || own.board;
    save({ [game]: chosen, [edits]: null });
    await client.start({ game, board: chosen });
    if (!name) await editor.play(own.numbers);
  });
  const select = required("select", chooser);
  view.aside.prepend(chooser);
  client.subscribe((match) => {
    rules.textContent = ui.rules(match);
  });

  // A link may also name a board that someone has saved.
  const resumed = await resumeMatch(host, game, client);
  const opened = resumed || (await client.start({ game, board: chosen, coach: "after" }));
  if (!opened) {
    chosen = first;
    await client.start({ game, board: first, coach: "after" });
  }
  if (chosen !== first)
    select.append(h("option", { value: chosen, selected: true }, client.match?.title));
  if (settings[edits])
    await (resumed ? showOwn : editor.play)(settings[edits].split(",").map(Number));
  return () => {
    editor.destroy();
    view.destroy();
    client.destroy();
  };
};
