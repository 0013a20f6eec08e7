
// The board. A word is picked while it stands in the field, so a pick costs no request.

const unsavedMarks = []; // taps that are shown already
const lostMarks = new Set(); // the words of those that did not arrive
let taps = 0;

const wordOf = (tile) => tile.value.split(" ")[1];

function drawMarks() {
  const typed = find("#guess")?.value.trim().toLowerCase();
  for (const tile of findAll(".board [name=mark]")) {
    const word = wordOf(tile);
    const unsaved = unsavedMarks.findLast((mark) => mark.word === word);
    const crossed = unsaved ? unsaved.crossed : tile.className === "crossed";
    let [state, mark, label] = ["", "pick", word];
    if (crossed) [state, mark, label] = ["crossed", "clear", word + ", crossed out"];
    else if (word === typed) [state, mark, label] = ["picked", "cross", word + ", picked"];
    tile.className = state;
    tile.value = mark + " " + word;
    tile.setAttribute("aria-label", label);
  }
}

function tapWord(form, tile) {
  const [mark, word] = tile.value.split(" ");
  lostMarks.delete(word);
  if (mark !== "clear") find("#guess").value = mark === "pick" ? word : "";
  if (mark !== "pick") {
    unsavedMarks.push({ word, crossed: mark === "cross" });
    send(form, tile, ++taps);
  }
  drawMarks();
}

addEventListener("submit", (event) => {
  if (event.submitter?.name !== "mark") return lostMarks.clear();
  event.preventDefault();
  event.stopPropagation();
  tapWord(event.target, event.submitter);
}, { capture: true });

// A mark that got no answer is taken back. That is said until its word is tapped, or a move is made.
addEventListener("answered", ({ detail: { button, failed } }) => {
  const mark = button?.name === "mark" && unsavedMarks.shift();
  if (mark && failed) lostMarks.add(mark.word);
  if (lostMarks.size > 0) {
    sayProblem(`No answer came, so this was not saved: ${[...lostMarks].join(", ")}. Check the Wi-Fi, and tap again.`);
  }
  drawMarks();
});

// A question opens below its button, which may be at the very bottom.
addEventListener("toggle", ({ target }) => {
  if (target.matches(".ask[open]")) target.scrollIntoView({ block: "nearest" });
}, { capture: true });

addEventListener("input", ({ target }) => {
  if (target.id === "guess") drawMarks();
});

// The leak. Each choice asks for its price, and the choices on show are always those that were priced.

const attackChoices = ".attack select, [name=who]";

addEventListener("input", ({ target }) => {
  if (target.matches(attackChoices)) send(target.form, null, ++taps);
});

addEventListener("answered", () => {
  if (unanswered > 0) return;
  for (const option of findAll(".attack option")) option.selected = option.defaultSelected;
  for (const user of findAll("[name=who]")) user.checked = user.defaultChecked;
});

// The passwords that were checked or made are nowhere but on this page. The tab keeps a copy
// for a reload, until it shows another page, or the pupil logs out in any tab.

const viewers = new BroadcastChannel("viewer");
const whichPage = () => document.body.dataset.viewer + location.pathname;

addEventListener("shown", () => {
  const kept = sessionStorage.getItem(whichPage());
  sessionStorage.clear();
  if (find("[data-private]")) {
    sessionStorage.setItem(whichPage(), document.documentElement.outerHTML.replaceAll(' aria-busy="true"', ""));
  } else if (kept && performance.getEntriesByType("navigation")[0]?.type === "reload") {
    show({ page: parse(kept), url: new URL(location) });
  } else {
    find("[data-at-once]")?.click();
  }
  viewers.postMessage(document.body.dataset.viewer);
});

addEventListener("answered", ({ detail: { button } }) => {
  if (button?.name === "check") button.closest("section")?.scrollIntoView(); // its verdict stands below
});

viewers.onmessage = ({ data: viewer }) => {
  if (viewer === document.body.dataset.viewer) return;
  sessionStorage.clear();
  if (find("[data-private]")) location.reload();
};
