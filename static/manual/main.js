// The manual's search box. While it holds a query, the results take the place of the page.

import { fill, h, required } from "../core/dom.js";
import { onKeys } from "../core/keys.js";
import { latestInTurn } from "../core/latest.js";
import { siteUrl } from "../core/site.js";
import { createSearch } from "./search.js";

const MOST_SHOWN = 40;

const box = /** @type {HTMLInputElement} */ (required("#search-query"));
const status = required("#search-status");
const list = required("#search-hits");
// Safari refuses more than 100 changes of address in 30 seconds.
const inTurn = latestInTurn(400);

/** @type {Promise<ReturnType<typeof createSearch> | undefined> | undefined} */
let loading;

/** Nothing if the server cannot be reached, and the next call then tries again. */
function loadSearch() {
  loading ??= fetch(siteUrl("manual/sections.json"))
    .then((response) => response.json())
    .then(createSearch)
    .catch(() => {
      loading = undefined;
      return undefined;
    });
  return loading;
}

/** @param {import("./search.js").Piece[]} pieces */
const withMarks = (pieces) =>
  pieces.map(({ text, matches }) => (matches ? h("mark", {}, text) : text));

/** @param {import("./search.js").Hit} hit */
function hitItem({ address, page, heading, excerpt }) {
  const link = h(
    "a",
    { href: siteUrl(`manual/${address}`).href },
    page.length > 0 && h("span", { class: "muted" }, withMarks(page), " › "),
    h("b", {}, withMarks(heading)),
  );
  return h("li", {}, link, h("p", {}, withMarks(excerpt)));
}

/** @param {number} count @param {string} query */
function summary(count, query) {
  if (count === 0) return `Nothing matches “${query}”. Try fewer words, or other ones.`;
  if (count === 1) return `1 section matches “${query}”.`;
  const cut = count > MOST_SHOWN ? ` These are the best ${MOST_SHOWN}.` : "";
  return `${count} sections match “${query}”.${cut}`;
}

async function showResults() {
  const query = box.value.trim();
  required("#manual-body").hidden = query !== "";
  required("#search-results").hidden = query === "";
  if (!query) {
    fill(list);
    fill(status);
    return;
  }
  if (!status.textContent) fill(status, "Searching…");
  const search = await loadSearch();
  if (query !== box.value.trim()) return;
  if (!search) {
    fill(status, "The playground cannot be reached. Press Enter to search again.");
    return;
  }
  const hits = search(query);
  fill(list, hits.slice(0, MOST_SHOWN).map(hitItem));
  fill(status, summary(hits.length, query));
}

function writeAddress() {
  const address = new URL(location.href);
  if (box.value.trim()) address.searchParams.set("q", box.value);
  else address.searchParams.delete("q");
  history.replaceState(null, "", address);
}

function queryChanged() {
  showResults();
  inTurn(async () => writeAddress());
}

/** The arrows go through the box and the results, and Escape ends the search. @param {KeyboardEvent} event */
function steer(event) {
  if (event.isComposing) return;
  const stops = [box, ...list.querySelectorAll("a")];
  const at = stops.findIndex((stop) => stop.matches(":focus"));
  if (event.key === "ArrowDown") stops[at + 1]?.focus();
  else if (event.key === "ArrowUp") stops[at - 1]?.focus();
  else if (event.key === "Escape") {
    box.value = "";
    box.focus();
    queryChanged();
  } else return;
  event.preventDefault();
}

box.addEventListener("focus", loadSearch);
box.addEventListener("input", queryChanged);
box.addEventListener("keydown", steer);
list.addEventListener("keydown", steer);
list.addEventListener("click", writeAddress); // So that Back returns to these very results.
required("#search-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  await showResults();
  list.querySelector("a")?.focus();
});
onKeys((key) => key === "/" && (() => box.focus()));
showResults();

// The page's headings are folded away on a narrow screen, where they stand above the text.
const wide = matchMedia("(min-width: 48rem)");
const unfold = () =>
  document.querySelector("#manual-outline")?.toggleAttribute("open", wide.matches);
wide.addEventListener("change", unfold);
unfold();
