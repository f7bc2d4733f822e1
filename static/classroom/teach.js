// The page that opens rooms. With a game and a board in its address, it offers that position as a vote.

import { enableControls, fill, h, required } from "../core/dom.js";
import { dated, draftList } from "../core/draft-list.js";
import { notify, siteUrl } from "../core/site.js";
import { requestNow, requestUntilAnswered } from "../core/socket.js";
import { loadGame } from "../games/load.js";
import { createPicture } from "../lessons/parts/picture.js";
import { describeLesson, lessonDrafts } from "./my-lessons.js";
import { openRoom } from "./opening.js";

/** @param {Element} control @param {() => Promise<string | undefined>} act gives back any error */
function onPress(control, act) {
  control.addEventListener("click", async () => {
    control.toggleAttribute("disabled", true);
    const error = await act();
    control.toggleAttribute("disabled", false);
    if (error) notify(error);
  });
  return control;
}

for (const control of document.querySelectorAll("[data-lesson]")) {
  onPress(control, () => openRoom(control.getAttribute("data-lesson") ?? ""));
}
onPress(required("#empty-room"), () => openRoom({ title: "Gittins Playground", steps: [] }));
enableControls();
for (const time of document.querySelectorAll("time")) {
  time.textContent = dated(1000 * Number(time.dataset.seconds));
}
const drafts = await lessonDrafts();
if (drafts.own.length) {
  const edit = (/** @type {string} */ id) => location.assign(siteUrl(`teach/editor?draft=${id}`));
  required("#own-title").parentElement?.append(
    h("h3", {}, "My lessons"),
    draftList(drafts, describeLesson, edit),
  );
}

const address = new URLSearchParams(location.search);
if (address.has("game") || address.has("board")) await offerVote(required("#offer"));

/** @param {HTMLElement} host */
async function offerVote(host) {
  host.hidden = false;
  /** @param {string} cause */
  const refuse = (cause) =>
    fill(host, h("p", { class: "fault" }, `This link’s position cannot be asked. ${cause}`));
  const [game, board] = [address.get("game") ?? "chips", address.get("board")];
  let position;
  try {
    position = JSON.parse(address.get("position") ?? "null");
  } catch {
    return refuse("It may have been cut short.");
  }
  const step = { kind: "vote", title: "Which move is best?", game, board, position };
  const reply = await requestUntilAnswered("lesson:preview", { step });
  if (!reply.ok) return refuse(reply.error);

  const picture = createPicture(await loadGame(game), reply.step, { compact: true });
  picture.show(reply.step.questions[0].position, []);
  const rooms = [...document.querySelectorAll("[data-room]")].slice(0, 3).map((item) => {
    const room = item.getAttribute("data-room");
    return onPress(h("button", { type: "button" }, `Ask it now in room ${room}`), async () => {
      const inserted = await requestNow("room:insert", { room, step });
      if (inserted.ok) location.assign(siteUrl(`teach/${room}`));
      return inserted.error;
    });
  });
  const fresh = onPress(
    h("button", { type: "button", class: "primary" }, "Ask it in a new room"),
    () => openRoom({ title: "Which move is best?", steps: [step] }, true),
  );
  const words =
    "The class votes on its phones. Then you reveal the best move and the price of each choice.";
  fill(
    host,
    picture.element,
    h(
      "div",
      {},
      h("h2", {}, "Put this position to a vote"),
      h("p", {}, words),
      h("div", { class: "row" }, fresh, rooms),
    ),
  );
}
