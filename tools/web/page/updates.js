// Shows the newest version if the server works, and the offline copy if the server does not work.
//
// This page may have come from the offline copy or from the HTTP cache. So it first asks the server. If the
// server has another version, the page downloads that whole version, and only then reloads.

import { download, waitBriefly } from "./download.js";
import { deleteCachedPage, cachedFolders, cachedPage } from "./offline-copy.js";
import { oldSiteCaches } from "./old-site.js";
import { WrongModule, contentsOf, downloadFiles, downloadPage, getModule, updateOfflineCopy } from "./versions.js";

/** @import { DownloadError, OnProgress, SiteFile } from "./download.js" */
/** @import { Contents, Page } from "./versions.js" */

/** How many milliseconds the service worker may take to replace the service worker of an old site. */
const TAKEOVER_TIME = 4000;

/** @type {Contents} */
const CONTENTS = JSON.parse(document.getElementById("contents")?.textContent ?? "");
const FOLDER = new URL(".", location.href).href;
export const ROOT = new URL(CONTENTS.root, FOLDER).href;
const isSavingData = /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData;

/** @type {Promise<Page | undefined>} The server's page, if the server answers and this version is the newest. */
let confirmation = Promise.resolve(undefined);
/** @type {SiteFile | undefined} */
let ownModule;
/** A new version that comes late must not interrupt a player. */
let mayReload = true;

/** A service worker needs HTTPS or localhost. Without it, there is no offline copy. */
const registerWorker = async () => navigator.serviceWorker.register(`${ROOT}worker.js`);

/**
 * Reloads the page, and then never returns. It reloads only once for each version, because a site can
 * have several servers that serve different versions for a while.
 * @param {string} version
 */
async function reloadFor(version) {
  const tried = history.state?.triedVersions ?? [];
  if (!mayReload || tried.includes(version)) return;
  history.replaceState({ triedVersions: [...tried, version] }, "");
  location.reload();
  await new Promise(() => {});
}

/** @type {(onProgress?: OnProgress) => Promise<Page | undefined>} */
async function checkServer(onProgress) {
  const page = await downloadPage(location.href, onProgress);
  if (page.contents?.version === CONTENTS.version) {
    history.replaceState(null, "");
    return page;
  }
  try {
    if (await cachedPage(ROOT, FOLDER)) {
      await updateOfflineCopy(ROOT, FOLDER, { page, onProgress });
    } else {
      // These downloads fill the HTTP cache, for the reload.
      await downloadFiles(ROOT, FOLDER, page, { onProgress });
      await download(location.href, "reload", () => onProgress?.());
    }
  } catch (cause) {
    // Yet another version may have been published meanwhile.
    if (!(cause instanceof WrongModule) || (await downloadPage(location.href)).contents?.version === page.contents?.version) throw cause;
    return checkServer(onProgress);
  }
  await reloadFor(page.contents?.version ?? "");
}

/**
 * Reloads the page if the server has another version. Otherwise it returns after a short wait.
 * @param {OnProgress} [onProgress]
 */
export async function reloadIfOutdated(onProgress) {
  if ((await oldSiteCaches(ROOT)).length > 0) {
    // The new service worker reloads this page when it has taken over.
    registerWorker().then((registration) => registration.update()).catch(() => {});
    await new Promise((done) => setTimeout(done, TAKEOVER_TIME));
  }
  await waitBriefly((onData) => {
    confirmation = checkServer((share) => {
      onData();
      onProgress?.(share);
    }).catch(() => undefined);
    return confirmation;
  });
}

/** After this call, a key or a touch means that the player has started to play, so the page must not reload. */
export function preventReloadAfterInput() {
  for (const name of ["keydown", "pointerdown", "gamepadconnected"]) addEventListener(name, () => (mayReload = false), { capture: true, once: true });
}

/** @type {(onProgress: OnProgress) => Promise<ArrayBuffer>} */
export async function loadModule(onProgress) {
  await reloadIfOutdated(onProgress);
  try {
    ownModule = await getModule(ROOT, FOLDER, /** @type {[number, number]} */ (CONTENTS.module), onProgress);
  } catch (cause) {
    if (cause instanceof WrongModule) await checkServer(onProgress);
    throw cause;
  }
  preventReloadAfterInput();
  return ownModule.body.arrayBuffer();
}

/** @param {string} folder Another page of the site, which should have this page's version. */
async function cacheOtherPage(folder) {
  if (contentsOf((await cachedPage(ROOT, folder)) ?? "")?.version === CONTENTS.version) return;
  try {
    await updateOfflineCopy(ROOT, folder);
  } catch (cause) {
    const isListed = folder === ROOT || CONTENTS.folders.includes(folder.slice(ROOT.length));
    if (!isListed && /** @type {DownloadError} */ (cause).status === 404) await deleteCachedPage(ROOT, folder);
  }
}

/**
 * Stores offline copies of this page and the index page, and updates all other offline copies to this version.
 * The index page also stores every game.
 * @param {() => void} [onCached] It is called after each page.
 */
export async function keepOffline(onCached) {
  const [page, registration] = await Promise.all([confirmation, registerWorker().catch(() => undefined)]);
  if (!page || !registration) return;
  await updateOfflineCopy(ROOT, FOLDER, { page, module: ownModule }).catch(() => {});
  const games = FOLDER === ROOT ? CONTENTS.folders.map((name) => ROOT + name) : [];
  for (const folder of new Set([ROOT, ...(isSavingData ? [] : [...(await cachedFolders(ROOT)), ...games])])) {
    if (folder !== FOLDER) await cacheOtherPage(folder);
    onCached?.();
  }
}
