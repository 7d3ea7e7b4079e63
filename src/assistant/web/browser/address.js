// Keeps the project in the address without adding to the history, and keeps Back from an earlier customer.
// Each history entry is stamped with how many times this tab had been cleared. A saved link has no stamp.

const PARAMETER = "p";
let timesClearedHere = 0;

function timesCleared() {
  try {
    return Number(sessionStorage.cleared ?? 0);
  } catch {
    return timesClearedHere; // the browser forbids storage
  }
}

function markCleared() {
  timesClearedHere = timesCleared() + 1;
  try {
    sessionStorage.cleared = timesClearedHere;
  } catch {}
}

function holdsAnEarlierCustomer() {
  const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  const stamp = history.state?.cleared ?? (cameBack ? 0 : timesCleared());
  return stamp < timesCleared() && new URLSearchParams(location.search).has(PARAMETER);
}

// Streamlit follows the address whenever the history moves.
function goTo(href, link) {
  const [from, to] = [new URL(location.href), new URL(href, location.href)];
  from.searchParams.delete(PARAMETER);
  if (to.href !== from.href) history.pushState(null, "", to);
  showInAddress(link);
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}

function showInAddress(link) {
  const address = new URL(location.href);
  if (link) address.searchParams.set(PARAMETER, link);
  else if (link === "") address.searchParams.delete(PARAMETER);
  if (address.href !== location.href || history.state?.cleared !== timesCleared()) {
    history.replaceState({ cleared: timesCleared() }, "", address);
  }
}
