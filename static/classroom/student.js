// A student's page: joins the room in its address, and shows whatever step it is on.

import { field } from "../core/controls.js";
import { h, required } from "../core/dom.js";
import { recall, remember } from "../core/local-storage.js";
import { requestNow } from "../core/socket.js";
import { loadKinds } from "../lessons/kinds.js";
import { whenChanged } from "../lessons/parts/when-changed.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { DELETED, followRoom } from "./feed.js";
import { mountOwnReview } from "./own-review.js";
import { createRoomSteps } from "./room-steps.js";
import { roomContext } from "./step-context.js";

/** @import { RoomView } from "./types.js" */

const ROOMS_REMEMBERED = 20;
const joinedRooms = () => recall("joined-rooms", /** @type {string[]} */ ([]));

await loadKinds();

const desk = required("#desk");
const room = desk.dataset.room ?? "";
/** @param {HTMLElement} host @returns {() => void} */
const mountReview = (host) => mountOwnReview(host, room, context);
const context = { ...roomContext(room, () => refresh()), mountReview };
const showStep = createRoomSteps(context);
const [profile, review] = ["#profile", "#review"].map((id) => required(id));
/** @type {RoomView["you"]} */
let you;

profile.addEventListener("click", () => {
  const name = h("input", {
    value: you?.name,
    required: true,
    maxlength: 80,
    autocomplete: "nickname",
  });
  const id = h("input", { value: you?.student_id, maxlength: 80, autocomplete: "off" });
  const fields = [
    field("Name, which may appear on the leaderboard", name),
    field("Student ID, if your instructor asks for it. Only they see it", id),
  ];
  openDialog("About you", fields, "Save", async () => {
    const reply = await requestNow("room:profile", {
      room,
      name: name.value,
      student_id: id.value,
    });
    if (reply.ok) await refresh();
    return reply.error;
  });
});

/** @type {HTMLDialogElement | undefined} */
let reviewDialog;
review.addEventListener("click", () => {
  const host = h("div");
  reviewDialog = openDialog("My review", host, null);
  reviewDialog.addEventListener("close", mountReview(host));
});
const closeErasedReview = whenChanged((/** @type {number} */ _run) => reviewDialog?.close());

/** @param {RoomView} view */
async function show(view) {
  if (!you)
    remember("joined-rooms", [...new Set([room, ...joinedRooms()])].slice(0, ROOMS_REMEMBERED));
  you = view.you;
  profile.hidden = review.hidden = false;
  profile.textContent = you?.name ?? "";
  profile.ariaLabel = `${you?.name}: change your name or student ID`;
  const inside = view.place > 0 && view.place <= view.length;
  required("#place").textContent = inside ? `${room} · ${view.place} of ${view.length}` : room;
  closeErasedReview(view.step.run);
  await showStep(view);
}

/** @param {{code: string, error: string}} refusal */
function showDoor({ code, error }) {
  // The server keeps nothing of a deleted room, so only this browser knows that the code was right.
  const deleted =
    code === DELETED.code || (code === "missing" && (you || joinedRooms().includes(room)));
  closeDialogs();
  desk.hidden = true;
  required("#door").hidden = false;
  required("#refusal").textContent = deleted ? DELETED.error : error;
  if (deleted || code === "removed") {
    required("#door h1").textContent = "Join another room";
    required("#door input").removeAttribute("value");
  }
}

const ticket = new URLSearchParams(location.search).get("t");
/** @type {() => Promise<void>} */
const refresh = followRoom("room:join", { room, ticket }, show, showDoor);
