// The projector's page. In an instructor's browser it also takes the clicker.

import { button, required } from "../core/dom.js";
import { toggleTheme } from "../core/theme.js";
import { loadKinds } from "../lessons/kinds.js";
import { createCommands } from "./commands.js";
import { mountControls } from "./controls.js";
import { followRoom } from "./feed.js";
import { createScreen, room, screen, showGone } from "./screen.js";

const IDLE_MILLISECONDS = 3000;

await loadKinds();

const [page, bar] = [required("#projector"), required("#controls")];
const controls = "drives" in page.dataset ? mountControls(bar, createCommands(room)) : undefined;
const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.().catch(() => {});
bar.append(button("Full screen", toggleFullScreen), button("Light or dark", toggleTheme));

// The buttons leave the stage when the mouse rests.
let idleTimer = 0;
function wake() {
  page.classList.remove("idle");
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => page.classList.add("idle"), IDLE_MILLISECONDS);
}
addEventListener("pointermove", wake);
addEventListener("pointerdown", wake);
wake();

const show = createScreen(() => refresh());
/** @type {() => Promise<void>} */
const refresh = followRoom(
  "room:project",
  { room, screen },
  async (view) => {
    const drawing = show(view);
    controls?.show(view);
    await drawing;
  },
  showGone,
);
