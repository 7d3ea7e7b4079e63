// Every entry and tap goes to the server in order, and again until the server says that it has arrived.

const RESEND_MS = 3000;

class Outbox {
  events = [];
  serial = 0;
  known = null; // the last state painted; a server that has lost the visit is given its screen back

  constructor() {
    setInterval(() => this.events.length && Date.now() - this.sentAt > RESEND_MS && this.flush(), 500);
  }

  add(action, value = "", text = "") {
    this.events.push({ number: ++this.serial, action, value, text });
    queueMicrotask(() => this.flushed === this.serial || this.flush());
  }

  holds(action, value) {
    return this.events.some((event) => event.action === action && event.value === value);
  }

  flush() {
    if (!this.known) return;
    [this.sentAt, this.flushed] = [Date.now(), this.serial];
    this.deliver({ visit: this.known.visit, screen: this.known.screen, events: this.events });
  }

  // False for the state of a new visit, which is not painted until it has been given the old one's screen.
  accept(state) {
    if (this.known && this.known.visit !== state.visit) {
      this.add("resume");
      return false;
    }
    this.known = state;
    this.events = this.events.filter((event) => event.number > state.handled);
    return true;
  }
}
