// Has the service worker keep what this page needs: a game's page its own game, and the index them all.

const isSavingData = /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData;

/** @param {string} folder Its address. */
export async function keepOffline(folder) {
  try {
    await navigator.serviceWorker.register(new URL("worker.js", import.meta.url));
    (await navigator.serviceWorker.ready).active?.postMessage(folder);
  } catch {
    // It takes HTTPS or localhost. Elsewhere the games play only online.
  }
}

if (document.body.classList.contains("index") && !isSavingData) void keepOffline(new URL(".", location.href).href);
