// A part that is a whole match of a game of arms, with a choice of boards and a form to edit them.

import { menu } from "../../core/controls.js";
import { button, fill, h, loadStyle, required } from "../../core/dom.js";
import { createEditor, OWN_ARMS } from "../../games/arms/editor.js";
import { loadGame } from "../../games/load.js";
import { MatchClient } from "../../matches/match-client.js";
import { mountMatch } from "../../matches/match-view.js";
import { introduction, stack } from "./layout.js";
import { resumeMatch } from "./resume-match.js";
import { choiceSetting } from "./settings.js";

loadStyle(new URL("./arms-match.css", import.meta.url));

/**
 * Its settings are named for the game: `arms` is a board, and `arms-numbers` the edits to it.
 * @param {string} game
 * @param {Record<string, string>} boards titles by name
 * @param {string} question
 * @returns {import("./scope.js").Exhibit}
 */
export const armsMatch = (game, boards, question) => async (scope) => {
  const { host, settings, save } = scope;
  const [ui, { editable }] = await Promise.all([
    loadGame(game),
    import(`../../games/${game}/index.js`),
  ]);
  if (scope.signal.aborted) return;
  const client = scope.own(new MatchClient(ui));
  const edits = `${game}-numbers`;
  const linked = settings[edits];
  const first = choiceSetting(settings[game], boards);
  /** The board chosen last, and the last numbers of one's own with the board that they fit. */
  let [chosen, own] = [settings[game] ?? first, { board: "", numbers: [0] }];
  const editor = scope.own(createEditor(client, editable, showOwn));
  /** @param {number[]} numbers */
  function showOwn(numbers) {
    own = { board: chosen, numbers };
    save({ [edits]: numbers.join() });
    if (!ownOption.parentElement) select.append(ownOption);
    ownOption.selected = true;
  }
  const [rules, matchHost] = [h("span"), h("div", { class: "arms-match" })];
  const lead = introduction(rules, " ", h("strong", {}, question));
  fill(host, stack(lead, matchHost), editor.element);

  const view = mountMatch(matchHost, client, {
    afterwards: () => [button("Play again", () => client.again(), { class: "primary" })],
    onRetry: (position) => client.again(position),
  });
  scope.own(view);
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
  const resumed = await resumeMatch(scope, game, client);
  const opened = resumed || (await client.start({ game, board: chosen, coach: "after" }));
  if (!opened) {
    chosen = first;
    await client.start({ game, board: first, coach: "after" });
  }
  if (chosen !== first)
    select.append(h("option", { value: chosen, selected: true }, client.match?.title));
  if (linked) await (resumed ? showOwn : editor.play)(linked.split(",").map(Number));
};
