
// The board. A word is picked while it stands in the field, so a pick costs no request.

const unsavedMarks = []; // taps that are shown already
const lostMarks = new Map(); // for each word whose last tap did not arrive, whether it is crossed out
let taps = 0;

const wordOf = (tile) => tile.value.split(" ")[1];

function drawMarks() {
  const typed = find("#guess")?.value.trim().toLowerCase();
  for (const tile of findAll(".board [name=mark]")) {
    const word = wordOf(tile);
    const unsaved = unsavedMarks.filter((mark) => mark.word === word).pop();
    const crossed = unsaved?.crossed ?? lostMarks.get(word) ?? tile.className === "crossed";
    let [state, mark, label] = ["", "pick", word];
    if (crossed) [state, mark, label] = ["crossed", "clear", word + ", crossed out"];
    else if (word === typed) [state, mark, label] = ["picked", "cross", word + ", picked"];
    tile.className = state;
    tile.value = mark + " " + word;
    tile.setAttribute("aria-label", label);
  }
}

function sendMark(tile, crossed) {
  const word = wordOf(tile);
  unsavedMarks.push({ word, crossed });
  tile.value = (crossed ? "cross " : "clear ") + word;
  send(tile.form, tile, ++taps);
}

function tapWord(tile) {
  const [mark, word] = tile.value.split(" ");
  if (mark !== "clear") find("#guess").value = mark === "pick" ? word : "";
  if (mark !== "pick") sendMark(tile, mark === "cross");
  drawMarks();
}

addEventListener("submit", (event) => {
  const button = submitterOf(event);
  if (button?.name !== "mark") return;
  event.preventDefault();
  event.stopPropagation();
  tapWord(button);
}, { capture: true });

// A mark that got no answer stays on the board, and is sent again until it arrives.
addEventListener("answered", ({ detail: { button, failed } }) => {
  const mark = button?.name === "mark" && unsavedMarks.shift();
  if (mark && failed) {
    lostMarks.set(mark.word, mark.crossed);
    sayProblem(`Not saved yet: ${[...lostMarks.keys()].join(", ")}. Check the Wi-Fi, and stay on this page.`);
  } else if (mark) {
    lostMarks.delete(mark.word);
  }
  drawMarks();
});

setInterval(() => {
  if (lostMarks.size === 0 || unanswered > 0) return;
  const tiles = findAll(".board [name=mark]");
  for (const [word, crossed] of lostMarks) {
    const tile = tiles.find((other) => wordOf(other) === word);
    if (tile) sendMark(tile, crossed);
    else lostMarks.delete(word); // it was guessed, or the game is over
  }
  drawMarks();
}, refreshEvery);

// A question opens below its button, which may be at the very bottom.
addEventListener("toggle", ({ target }) => {
  if (target.matches(".ask[open]")) target.scrollIntoView({ block: "nearest" });
}, { capture: true });

addEventListener("input", ({ target }) => {
  if (target.id === "guess") drawMarks();
});

// The leak. Each choice asks for its price, and the choices on show are always those that were priced.

const attackChoices = ".attack select, [name=who]";

const doubleTapTime = 700;
let runAnsweredAt = -Infinity;

addEventListener("input", ({ target }) => {
  runAnsweredAt = -Infinity;
  if (target.matches(attackChoices)) send(target.form, null, ++taps);
});

// The answer to Run may put another price on the button, which a second tap was not meant for.
addEventListener("answered", ({ detail: { button, failed } }) => {
  if (button?.id === "run" && !failed) runAnsweredAt = performance.now();
});

addEventListener("submit", (event) => {
  if (submitterOf(event)?.id !== "run" || performance.now() - runAnsweredAt > doubleTapTime) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

addEventListener("answered", () => {
  if (unanswered > 0) return;
  for (const option of findAll(".attack option")) option.selected = option.defaultSelected;
  for (const user of findAll("[name=who]")) user.checked = user.defaultChecked;
});

// The passwords that were checked or made are nowhere but on this page. The tab keeps a copy
// for a reload, until it shows another page, or the pupil logs out in any tab.

const wasReloaded = () => performance.navigation.type === performance.navigation.TYPE_RELOAD; // as iOS 15.0 has it
const whichPage = () => document.body.dataset.owner + location.pathname;

addEventListener("shown", () => {
  const kept = sessionStorage.getItem(whichPage());
  sessionStorage.clear();
  if (find("[data-private]")) {
    sessionStorage.setItem(whichPage(), document.documentElement.outerHTML.replaceAll(' aria-busy="true"', ""));
  } else if (kept && wasReloaded()) {
    show({ page: parse(kept), url: new URL(location) });
  } else {
    find("[data-at-once]")?.click();
  }
  localStorage.setItem("owner", document.body.dataset.owner); // which tells the other tabs
  localStorage.removeItem("owner");
});

addEventListener("answered", ({ detail: { button } }) => {
  if (button?.name === "check") button.closest("section")?.scrollIntoView(); // its verdict stands below
});

addEventListener("storage", ({ key, newValue: owner }) => {
  if (key !== "owner" || !owner || owner === document.body.dataset.owner) return;
  sessionStorage.clear();
  if (find("[data-private]")) location.reload();
});
