// The index page. It shows which games can be played without the host.

import { waitBriefly } from "./download.js";
import { keptPage } from "./kept.js";
import { protectSavesBetweenGames } from "./saves.js";
import { downloadPage } from "./versions.js";
import { ROOT, keepOffline, reloadIfOutdated, stayOnceUsed } from "./visit.js";

const cards = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("nav a")]);
let isOnline = true;

async function markCards() {
  for (const card of cards) {
    const isReady = Boolean(await keptPage(ROOT, new URL(".", card.href).href));
    card.className = isReady ? "ready" : isOnline ? "" : "unavailable";
    /** @type {Element} */ (card.querySelector("small")).textContent = isReady ? "Ready offline" : isOnline ? "" : "Needs a connection";
  }
}

/** @param {Promise<boolean>} answer Whether the host answered. A silent host counts as absent until it does. */
async function showConnection(answer) {
  let hasAnswered = false;
  await waitBriefly(async () => (hasAnswered = await answer));
  isOnline = hasAnswered;
  await markCards();
  isOnline = await answer;
  await markCards();
}

/** @type {(address: string) => Promise<boolean>} */
const answers = (address) => downloadPage(address).then(() => true, () => false);

for (const card of cards) {
  // The service worker explains a game that cannot be opened. Without it, the browser would show its own error page.
  card.onclick = async (event) => {
    if (card.className !== "unavailable" || navigator.serviceWorker?.controller) return;
    event.preventDefault();
    if (await answers(card.href)) location.assign(card.href);
  };
}

const lookAgain = () => showConnection(answers(location.href));
addEventListener("online", lookAgain);
addEventListener("offline", lookAgain);
addEventListener("pageshow", ({ persisted }) => persisted && lookAgain());

void markCards();
protectSavesBetweenGames();
if (location.protocol !== "file:") {
  stayOnceUsed();
  void lookAgain();
  await reloadIfOutdated();
  await keepOffline(markCards);
}
