// Makes a visit show the newest version when the host is well, and the kept version when it is not.
//
// This page may have come from the kept copy or from the HTTP cache. So it first asks the host. If the
// host has another version, the page downloads all of that version, and only then reloads itself.

import { download, waitBriefly } from "./download.js";
import { forgetPage, keptFolders, keptPage } from "./kept.js";
import { oldSiteCaches } from "./old-site.js";
import { WrongModule, contentsOf, downloadFiles, downloadPage, getModule, updateKept } from "./versions.js";

/** @import { DownloadError, OnProgress, SiteFile } from "./download.js" */
/** @import { Contents, Page } from "./versions.js" */

/** How many milliseconds the service worker may take to replace that of an old site. */
const TAKEOVER_TIME = 4000;

/** @type {Contents} */
const CONTENTS = JSON.parse(document.getElementById("contents")?.textContent ?? "");
const FOLDER = new URL(".", location.href).href;
export const ROOT = new URL(CONTENTS.root, FOLDER).href;
const isSavingData = /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData;

/** @type {Promise<Page | undefined>} The host's page, if the host answers and this version is the newest. */
let confirmation = Promise.resolve(undefined);
/** @type {SiteFile | undefined} */
let ownModule;
/** A new version that comes late must not interrupt a player. */
let mayReload = true;

/** It takes HTTPS or localhost. Elsewhere nothing is kept. */
const registerWorker = async () => navigator.serviceWorker.register(`${ROOT}worker.js`);

/**
 * Reloads the page, and then never returns. It does so only once for each version, since the
 * servers of a host may disagree for a while.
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
async function askHost(onProgress) {
  const page = await downloadPage(location.href, onProgress);
  if (page.contents?.version === CONTENTS.version) {
    history.replaceState(null, "");
    return page;
  }
  try {
    if (await keptPage(ROOT, FOLDER)) {
      await updateKept(ROOT, FOLDER, { page, onProgress });
    } else {
      // These downloads fill the HTTP cache, for the reload.
      await downloadFiles(ROOT, FOLDER, page, { onProgress });
      await download(location.href, "reload", () => onProgress?.());
    }
  } catch (cause) {
    // Yet another version may have been published meanwhile.
    if (!(cause instanceof WrongModule) || (await downloadPage(location.href)).contents?.version === page.contents?.version) throw cause;
    return askHost(onProgress);
  }
  await reloadFor(page.contents?.version ?? "");
}

/**
 * Returns soon, unless it reloads the page with another version.
 * @param {OnProgress} [onProgress]
 */
export async function reloadIfOutdated(onProgress) {
  if ((await oldSiteCaches(ROOT)).length > 0) {
    // The new service worker reloads this page when it has taken over.
    registerWorker().then((registration) => registration.update()).catch(() => {});
    await new Promise((done) => setTimeout(done, TAKEOVER_TIME));
  }
  await waitBriefly((onData) => {
    confirmation = askHost((share) => {
      onData();
      onProgress?.(share);
    }).catch(() => undefined);
    return confirmation;
  });
}

/** From now on, a key or a touch means that the player is busy with this version, so the page must not reload. */
export function stayOnceUsed() {
  for (const name of ["keydown", "pointerdown", "gamepadconnected"]) addEventListener(name, () => (mayReload = false), { capture: true, once: true });
}

/** @type {(onProgress: OnProgress) => Promise<ArrayBuffer>} */
export async function loadModule(onProgress) {
  await reloadIfOutdated(onProgress);
  try {
    ownModule = await getModule(ROOT, FOLDER, /** @type {[number, number]} */ (CONTENTS.module), onProgress);
  } catch (cause) {
    if (cause instanceof WrongModule) await askHost(onProgress);
    throw cause;
  }
  stayOnceUsed();
  return ownModule.body.arrayBuffer();
}

/** @param {string} folder Another page of the site, which should have this page's version. */
async function keepOtherPage(folder) {
  if (contentsOf((await keptPage(ROOT, folder)) ?? "")?.version === CONTENTS.version) return;
  try {
    await updateKept(ROOT, folder);
  } catch (cause) {
    const isListed = folder === ROOT || CONTENTS.folders.includes(folder.slice(ROOT.length));
    if (!isListed && /** @type {DownloadError} */ (cause).status === 404) await forgetPage(ROOT, folder);
  }
}

/**
 * Keeps this page and the index, and brings the pages that are kept already to this version.
 * The index also keeps every game.
 * @param {() => void} [onKept] It is called after each page.
 */
export async function keepOffline(onKept) {
  const [page, registration] = await Promise.all([confirmation, registerWorker().catch(() => undefined)]);
  if (!page || !registration) return;
  await updateKept(ROOT, FOLDER, { page, module: ownModule }).catch(() => {});
  const games = FOLDER === ROOT ? CONTENTS.folders.map((name) => ROOT + name) : [];
  for (const folder of new Set([ROOT, ...(isSavingData ? [] : [...(await keptFolders(ROOT)), ...games])])) {
    if (folder !== FOLDER) await keepOtherPage(folder);
    onKept?.();
  }
}
