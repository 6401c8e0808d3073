// The index page. It shows which games can be played offline.

import { waitBriefly } from "./download.js";
import { cachedPage } from "./offline-copy.js";
import { protectSavesBetweenGames } from "./saves.js";
import { downloadPage } from "./versions.js";
import { ROOT, keepOffline, reloadIfOutdated, preventReloadAfterInput } from "./updates.js";

const cards = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("nav a")]);
let isOnline = true;

async function markCards() {
  for (const card of cards) {
    const isReady = Boolean(await cachedPage(ROOT, new URL(".", card.href).href));
    card.className = isReady ? "ready" : isOnline ? "" : "unavailable";
    /** @type {Element} */ (card.querySelector("small")).textContent = isReady ? "Ready offline" : isOnline ? "" : "Needs a connection";
  }
}

/** @param {Promise<boolean>} answer Whether the server answered. A silent server counts as offline until it answers. */
async function showConnection(answer) {
  let hasAnswered = false;
  await waitBriefly(async () => (hasAnswered = await answer));
  isOnline = hasAnswered;
  await markCards();
  isOnline = await answer;
  await markCards();
}

/** @type {(address: string) => Promise<boolean>} */
const isReachable = (address) => downloadPage(address).then(() => true, () => false);

for (const card of cards) {
  // If a game cannot be opened, the service worker shows an explanation. Without a service worker, the
  // browser would show its own error page.
  card.onclick = async (event) => {
    if (card.className !== "unavailable" || navigator.serviceWorker?.controller) return;
    event.preventDefault();
    if (await isReachable(card.href)) location.assign(card.href);
  };
}

const checkConnection = () => showConnection(isReachable(location.href));
addEventListener("online", checkConnection);
addEventListener("offline", checkConnection);
addEventListener("pageshow", ({ persisted }) => persisted && checkConnection());

void markCards();
protectSavesBetweenGames();
if (location.protocol !== "file:") {
  preventReloadAfterInput();
  void checkConnection();
  await reloadIfOutdated();
  await keepOffline(markCards);
}
