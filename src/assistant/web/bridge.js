// Handles clicks on [data-action], and brings each new [data-reveal] into view. See bridge.py.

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
};

const revealed = new WeakMap();
// Screen readers speak a change only in a live region that was there beforehand.
const announcer = Object.assign(document.createElement("div"), { className: "announcer", ariaLive: "polite" });

function speak(words) {
  const spoken = document.createTextNode(words);
  announcer.replaceChildren(spoken);
  setTimeout(() => spoken.remove(), 1000); // so that nothing is left for the next customer
}

function reveal() {
  for (const marked of document.querySelectorAll("[data-reveal]")) {
    if (revealed.get(marked) === marked.dataset.reveal) continue;
    const { focus, block, announce } = marked.dataset;
    const target = focus ? document.querySelector(focus) : marked;
    if (!target) continue;
    revealed.set(marked, marked.dataset.reveal);
    target.scrollIntoView({ block: block ?? "nearest" });
    if (focus) target.focus({ preventScroll: true });
    if (announce) speak(marked.querySelector(announce).innerText);
  }
}

export default function ({ setTriggerValue }) {
  function onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target || (target.href && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
    event.preventDefault();
    const { action, value } = target.dataset;
    if (action in inBrowser) return inBrowser[action](target, value);
    if (target.href) document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
    setTriggerValue("clicked", [action, value]);
  }

  const observer = new MutationObserver(reveal);
  observer.observe(document.body, { childList: true, subtree: true });
  document.addEventListener("click", onClick);
  document.body.append(announcer);
  document.body.dataset.listening = "true";
  reveal();
  return () => {
    observer.disconnect();
    announcer.remove();
    document.removeEventListener("click", onClick);
  };
}
