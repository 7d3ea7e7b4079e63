// What only the browser can do: copy, save a file, move the focus and speak.

async function copy(button, text) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // Served over plain HTTP, the page has no clipboard API.
    const holder = Object.assign(document.createElement("textarea"), { value: text });
    button.after(holder);
    holder.select();
    document.execCommand("copy");
    holder.remove();
    button.focus();
  }
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 2000);
}

const inBrowser = {
  copy,
  "copy-link": (button, href) => copy(button, new URL(href, location.href).href),
  explain: (term) => term.setAttribute("aria-expanded", term.getAttribute("aria-expanded") !== "true"),
  skip: () => focusOn(document.querySelector("h1")),
};

function save({ name, type, content }) {
  const bytes = Uint8Array.from(atob(content), (char) => char.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const fetched = new Set();

// See Desk.download.
function fetchStaffFiles() {
  for (const button of document.querySelectorAll('[class*="st-key-file-"] button')) {
    const [key] = button.closest('[class*="st-key-file-"]').className.match(/st-key-file-\w+/);
    if (!fetched.has(key) && fetched.add(key)) button.click();
  }
}

function focusOn(target, options) {
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus(options);
}

// Screen readers speak a change only in a live region that was there beforehand.
const announcer = Object.assign(document.createElement("div"), { className: "announcer", ariaLive: "polite" });

function speak(words) {
  const spoken = document.createTextNode(words);
  announcer.replaceChildren(spoken);
  setTimeout(() => spoken.remove(), 1000); // so that nothing is left for the next customer
}

let lastFocused = null;

// When Streamlit takes away the control that had the focus, it goes to the outcome, or else to the title.
function catchTheFocus() {
  if (document.activeElement !== document.body || !lastFocused || lastFocused.isConnected) return;
  focusOn(document.querySelector("[role=status][data-reveal]") ?? document.querySelector("h1"), { preventScroll: true });
}

const revealed = new WeakMap();

// Brings each new [data-reveal] into view.
function reveal() {
  for (const marked of document.querySelectorAll("[data-reveal]")) {
    if (revealed.get(marked) === marked.dataset.reveal) continue;
    const { focus, block, announce } = marked.dataset;
    const target = focus ? document.querySelector(focus) : marked;
    if (!target) continue;
    revealed.set(marked, marked.dataset.reveal);
    if (announce) showAnswer(marked, marked.querySelector(announce));
    else target.scrollIntoView({ block: block ?? "nearest" });
    if (focus) target.focus({ preventScroll: true });
  }
}

function showAnswer(turn, words) {
  // On a touch screen, leaving the message box puts away the keyboard that would cover the answer.
  if (document.activeElement.matches("body, h1") || matchMedia("(pointer: coarse)").matches) {
    focusOn(words, { preventScroll: true });
  } else {
    speak(words.innerText);
  }
  turn.scrollIntoView({ block: "nearest" });
  turn.querySelector(".result-and-replies").scrollIntoView({ block: "nearest" });
}
