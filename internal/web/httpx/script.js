// The games work without this. With it, a form marked data-live updates its page in place, one
// marked data-sealed hides its passwords, and the parts marked data-fresh keep themselves up to date.
// Scripts and styles use only what iOS 15.0 and Chrome 100 have, or else do without it.
"use strict";
document.documentElement.classList.add("script");

const refreshEvery = 3000;
const patience = 6000; // after which the page says that no answer has come
const find = (selector) => document.querySelector(selector);
const findAll = (selector) => [...document.querySelectorAll(selector)];

let sending = Promise.resolve(); // live forms go one after another
let unanswered = 0;
let leaving = false;
let overdue = null; // the AbortController of a form that has outlasted the patience
let pressed = null; // the button that was clicked last

// morph makes a node like another, and keeps what it can: so focus, scroll, typed
// text and open questions stay.
function morph(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  for (const { name } of [...node.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "aria-busy") node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  let next = node.firstChild;
  for (const child of [...fresh.childNodes]) {
    const isSame = (old) => old.nodeName === child.nodeName && old.id === child.id;
    let match = next;
    while (child.id && match && !isSame(match)) match = match.nextSibling;
    if (!match || !isSame(match)) {
      node.insertBefore(child, next);
      continue;
    }
    removeRange(next, match);
    morph(match, child);
    next = match.nextSibling;
  }
  removeRange(next, null);
}

function removeRange(first, end) {
  while (first !== end) {
    const after = first.nextSibling;
    first.remove();
    first = after;
  }
}

function parse(text) {
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!page.querySelector("main")) throw new Error("that is no page of ours");
  unlock(page);
  return page;
}

// read parses a response. If the request was sealed, open decrypts it.
async function read(response, open) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  const isSealed = response.headers.get("Content-Type") === "application/x-sealed";
  const page = parse(new TextDecoder().decode(isSealed ? open(bytes) : bytes));
  return { page, url: new URL(response.url), isTemporaryError: response.headers.has("Retry-After") };
}

// unlock lets passwords be typed, now that they can be sealed.
function unlock(page) {
  for (const fields of page.querySelectorAll("[data-locked]")) fields.disabled = false;
}

// The sealing is loaded only by a page that needs it. A browser never repeats an import that
// failed, so then the page must be loaded again.
function loadSealing() {
  return import("/static/seal.js").catch(() => {
    throw new Error("The page did not arrive whole. Check the Wi-Fi, and reload it.", { cause: "sealing" });
  });
}

// post sends a form's fields. A challenge is lost if breaker restarts, so it may take a second one.
async function post(address, fields, isSealed, signal, tries = 2) {
  if (!isSealed) return read(await fetch(address, { method: "POST", body: fields, signal }));
  const { body, open } = await (await loadSealing()).seal(fields, signal);
  const response = await fetch(address, { method: "POST", body, signal });
  const wasSpent = response.status === 409 && !response.redirected;
  return wasSpent && tries > 1 ? post(address, fields, isSealed, signal, tries - 1) : read(response, open);
}

function isSameView(page) {
  return page.querySelector("main").id === find("main").id && page.body.dataset.owner === document.body.dataset.owner;
}

function show({ page, url }) {
  const stays = isSameView(page);
  const hadFocus = document.activeElement !== document.body;
  morph(document.body, page.body);
  document.title = page.title;
  for (const name of ["note", "pick", "at", "ask"]) url.searchParams.delete(name); // each is shown once
  history.replaceState(null, "", url);
  if (!stays) scrollTo(0, 0);
  const lostFocus = hadFocus && document.activeElement === document.body;
  const question = find("details[open] > [autofocus]");
  if (question) question.focus();
  else if (!stays) find("[autofocus]")?.focus({ preventScroll: true });
  else if (lostFocus) find("#tools button, #move button")?.focus({ preventScroll: true });
  dispatchEvent(new Event("shown"));
}

addEventListener("shown", () => {
  if (find("[data-sealed]")) loadSealing().catch(() => {}); // sending says so
  requestAnimationFrame(revealProblem); // after the browser has scrolled to the field that has the focus
});

addEventListener("DOMContentLoaded", () => {
  unlock(document);
  find("[data-locked] [autofocus]")?.focus();
  dispatchEvent(new Event("shown"));
});

// revealProblem scrolls a refusal into the part of the screen that a phone's keyboard leaves.
function revealProblem() {
  const problem = find("#note .problem");
  if (!problem) return;
  const { top, bottom } = problem.getBoundingClientRect();
  const { offsetTop, height } = visualViewport;
  if (top < offsetTop || bottom > offsetTop + height) problem.scrollIntoView();
}

function problemOf(text) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: text });
  problem.setAttribute("role", "alert");
  return problem;
}

function sayProblem(text) {
  find("#note")?.replaceChildren(problemOf(text));
  revealProblem();
}

function sayOffline(error) {
  const noAnswer = "No answer came. Check the Wi-Fi, and try again: nothing is counted twice.";
  sayProblem(error.cause === "sealing" ? error.message : noAnswer);
}

function sayOverdue(button) {
  sayProblem("No answer has come yet. Wait, or check the Wi-Fi and try again: nothing is counted twice.");
  button?.removeAttribute("aria-busy");
}

// send posts a live form. The server handles a form once, however often it is sent,
// unless each sending has a serial of its own. A form that is overdue makes way for the next.
function send(form, button, serial = "") {
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.append(button.name, button.value);
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const fields = [...form.querySelectorAll("input:not([type=hidden]), textarea")].map((field) => [field, field.value]);
  const isSealed = form.hasAttribute("data-sealed");
  body.set("form", body.get("form") + serial);
  unanswered++;
  overdue?.abort();
  sending = sending.then(async () => {
    const request = new AbortController();
    const timer = setTimeout(() => {
      overdue = request;
      sayOverdue(button);
    }, patience);
    let failed = false;
    try {
      const answer = await post(address, body, isSealed, request.signal);
      if (form.parentElement?.matches("details.ask")) form.parentElement.open = false;
      show(answer);
      for (const [field, sent] of fields) if (field.value === sent) field.value = field.defaultValue;
    } catch (error) {
      failed = true;
      sayOffline(error);
    }
    clearTimeout(timer);
    unanswered--;
    button?.removeAttribute("aria-busy");
    dispatchEvent(new CustomEvent("answered", { detail: { button, failed } }));
  });
}

function showPasswords(form, shown) {
  for (const field of form.querySelectorAll("[autocomplete$=-password]")) field.type = shown ? "text" : "password";
  for (const tick of form.querySelectorAll("[data-reveal]")) tick.checked = shown;
}

// submitterOf stands in for event.submitter. Enter in a field clicks its form's first button too.
const submitterOf = (event) => (pressed?.form === event.target ? pressed : null);

addEventListener("click", ({ target }) => {
  pressed = target.closest("button");
  if (target.hasAttribute("data-print")) print();
}, { capture: true });

addEventListener("submit", (event) => {
  const form = event.target;
  const button = submitterOf(event);
  showPasswords(form, false); // or the browser would remember it as text
  if (!form.hasAttribute("data-live")) {
    leaving = true;
    button?.setAttribute("aria-busy", "true"); // the server makes a second tap harmless
    setTimeout(sayOverdue, patience, button);
    return;
  }
  event.preventDefault();
  if (!button?.hasAttribute("aria-busy")) {
    button?.setAttribute("aria-busy", "true");
    send(form, button);
  }
});

addEventListener("input", ({ target }) => {
  if (target.hasAttribute("data-reveal")) showPasswords(target.form, target.checked);
});

// A browser tells of Caps Lock only with a key or a click.
function warnOfCapsLock(event) {
  const field = event.target;
  if (!field.matches?.("[autocomplete$=-password]") || !event.getModifierState) return;
  const isOn = event.getModifierState("CapsLock");
  const warning = find("#caps");
  if (isOn && warning?.previousSibling === field.parentElement) return;
  warning?.remove();
  if (isOn) field.parentElement.after(Object.assign(problemOf("Caps Lock is on."), { id: "caps" }));
}
for (const type of ["keydown", "keyup", "click"]) addEventListener(type, warnOfCapsLock);

// A page that the browser has kept may hold a password, or be another pupil's.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

// fetchAgain returns the page as the server draws it now, or null. The next try may do better.
async function fetchAgain() {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), patience);
  const headers = { "Breaker-Refresh": document.body.dataset.owner };
  const answer = await fetch(location.href, { headers, signal: request.signal }).then(read).catch(() => null);
  clearTimeout(timer);
  if (answer) find("#stale")?.remove();
  if (request.signal.aborted && !find("#note .problem")) {
    const stale = problemOf("No answer has come, so this page may be out of date. Check the Wi-Fi.");
    find("#note")?.append(Object.assign(stale, { id: "stale" }));
  }
  return answer;
}

async function refresh() {
  const isTyping = () => findAll("textarea, [type=file]").some((field) => field.value);
  const isQuiet = () => !leaving && unanswered === 0;
  if (find("[data-refresh]") && isQuiet() && !document.hidden) {
    const sendingBefore = sending;
    let answer = await fetchAgain();
    if (sending !== sendingBefore) answer = null; // a form's answer has overtaken it
    if (answer && isQuiet() && isSameView(answer.page)) {
      for (const part of findAll("[data-fresh]")) morph(part, answer.page.getElementById(part.id) ?? part);
    } else if (answer && isQuiet() && !answer.isTemporaryError && !isTyping()) {
      show(answer);
    }
  }
  setTimeout(refresh, refreshEvery);
}
setTimeout(refresh, refreshEvery);
