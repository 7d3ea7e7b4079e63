// Sends what the visitor does to the server, and paints what comes back. See bridge.py.

const DOUBLE_TAP = { ms: 500, msAfterItsEffect: 250, pixels: 24 };
const outbox = new Outbox();
const typing = new Set(); // fields changed since they were last sent
const painted = new WeakMap();
let [isPressing, isLeaving, lastTap, focused, moved, saved] = [false, false, null, 0, 0, ""];

function sendField(field) {
  typing.delete(field);
  outbox.add("set", field.dataset.field, field.type === "checkbox" ? (field.checked ? "yes" : "") : field.value);
}

// Not every browser leaves a field when a button is tapped.
function sendTyping() {
  for (const field of typing) field.isConnected ? sendField(field) : typing.delete(field);
}

// The page may have changed under the finger, so the second tap of two could land on anything.
function isSecondTap({ detail, clientX: x, clientY: y }) {
  const { ms, pixels } = DOUBLE_TAP;
  if (!detail) return false; // the keyboard
  const isNear = lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < pixels;
  if (isNear && (detail > 1 || Date.now() < lastTap.until)) return true;
  lastTap = { x, y, until: Date.now() + ms, number: outbox.serial + typing.size + 1 };
  return false;
}

function onClick(event) {
  if (event.detail > 1 && event.target.closest(".choice, [data-region] summary")) return event.preventDefault();
  const target = event.target.closest("[data-action]");
  if (!target || (target.href && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
  event.preventDefault();
  const { action, value } = target.dataset;
  if (action in inBrowser) return inBrowser[action](target, value);
  if (outbox.holds(action, value) || (!target.href && isSecondTap(event))) return;
  sendTyping();
  outbox.add(action, value);
}

function onInput(field) {
  lastTap = null; // a tap that follows an entry is meant, however soon it comes
  field.matches("[type=text]") ? typing.add(field) : sendField(field);
}

function receive() {
  const state = window.assistantState;
  if (!state || isLeaving || state === outbox.known) return;
  const customer = outbox.known?.screen.customer;
  if (!outbox.accept(state)) return;
  if (customer !== undefined && customer !== state.screen.customer) {
    markCleared();
    typing.clear();
  }
  if (lastTap?.number <= state.handled) {
    lastTap = { ...lastTap, number: NaN, until: Math.max(lastTap.until, Date.now() + DOUBLE_TAP.msAfterItsEffect) };
  }
  showInAddress(state.address);
  if (state.move?.number > moved) {
    moved = state.move.number;
    goTo(state.move.to, state.address);
  }
  if (state.file && state.file.key !== saved) {
    saved = state.file.key;
    save(state.file);
    outbox.add("saved", saved);
  }
  signOutAt = state.signedInFor ? Date.now() + state.signedInFor * 1000 : Infinity;
  paint();
}

// Nothing moves between a press and its click, which would otherwise miss.
function paint() {
  const state = outbox.known;
  if (!state || isPressing) return;
  const isUnsaved = (field) => typing.has(field) || outbox.holds("set", field.dataset.field);
  const active = document.activeElement;
  for (const region of document.querySelectorAll("[data-region]")) {
    const html = state.regions[region.dataset.region];
    if (html === undefined || painted.get(region) === state) continue;
    painted.set(region, state);
    const wanted = Object.assign(document.createElement("template"), { innerHTML: html });
    morph(region, wanted.content, isUnsaved);
  }
  const wanted = state.focus?.number > focused && document.querySelector(state.focus.on);
  if (wanted) {
    focused = state.focus.number;
    if (!typing.size) focusOn(wanted);
  } else if (active?.id && !active.isConnected) {
    document.getElementById(active.id)?.focus();
  }
  reveal();
  catchTheFocus();
  fetchStaffFiles();
  document.body.dataset.ready = String(!outbox.events.length);
}

let signOutAt = Infinity;

function watchTheSignIn() {
  if (Date.now() < signOutAt) return;
  signOutAt = Infinity;
  outbox.add("look");
}

function leaveAnEarlierCustomer() {
  isLeaving = holdsAnEarlierCustomer();
  if (isLeaving) location.replace(location.pathname);
}

function release() {
  setTimeout(() => ((isPressing = false), paint()), 60);
}

function watchTheConnection() {
  const app = document.querySelector("[data-test-connection-state]");
  const resume = () => app.dataset.testConnectionState === "CONNECTED" && outbox.add("resume");
  if (app) new MutationObserver(resume).observe(app, { attributeFilter: ["data-test-connection-state"] });
}

function start() {
  const onField = (act) => (event) => event.target.dataset?.field && act(event.target, event);
  const listeners = {
    click: onClick,
    input: onField(onInput),
    focusin: ({ target }) => (lastFocused = target),
    focusout: onField(sendTyping),
    keydown: onField((_, { key }) => key === "Enter" && sendTyping()),
    visibilitychange: sendTyping,
    pointerdown: ({ target, button }) => (isPressing = !button && !target.closest("select")),
    pointerup: release,
    pointercancel: release,
    contextmenu: release,
    "assistant-state": receive,
  };
  for (const [name, listener] of Object.entries(listeners)) document.addEventListener(name, listener);
  addEventListener("popstate", () => outbox.known && showInAddress(outbox.known.address));
  addEventListener("pageshow", ({ persisted }) => persisted && leaveAnEarlierCustomer());
  new MutationObserver(paint).observe(document.body, { childList: true, subtree: true });
  setInterval(watchTheSignIn, 1000);
  watchTheConnection();
  document.body.append(announcer);
  leaveAnEarlierCustomer();
  receive();
}

// Streamlit may load this module again, and the first copy then keeps the work.
export default function ({ setTriggerValue }) {
  const isFirst = !window.assistantOutbox;
  window.assistantOutbox ??= outbox;
  window.assistantOutbox.deliver = (batch) => {
    document.body.dataset.ready = "false";
    setTriggerValue("sent", batch);
  };
  if (isFirst) start();
}
