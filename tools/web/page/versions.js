// Downloads one complete version of a page from the server.
//
// A page contains its own style, its own scripts, and the checksum of its game's module. So it never runs
// with a part of another version, even if a cache is out of date or a new version is published during a
// visit.

import { DownloadError, download } from "./download.js";
import { deleteCachedPage, cachePage, cachedFile, cachedPage } from "./offline-copy.js";

/** @import { OnProgress, SiteFile } from "./download.js" */

/**
 * @typedef {object} Contents What gamelib-web writes at the end of each page.
 * @property {string} version It changes when any file of the site changes.
 * @property {string} root The relative path from this page's folder to the site's folder.
 * @property {string[]} folders The folders of the site's games.
 * @property {string[]} files The page's pictures and other small files.
 * @property {[bytes: number, checksum: number] | null} module The index has none.
 */
/** @typedef {SiteFile & {text: string, contents?: Contents}} Page A page that gamelib-web did not write has no contents. */

/** The server's module is not the module that the page was built with. */
export class WrongModule extends DownloadError {}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** @param {Blob} file */
async function crc32(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let crc = ~0;
  for (let index = 0; index < bytes.length; index += 1) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[index]) & 0xff];
  return ~crc >>> 0;
}

/** @type {(text: string) => Contents | undefined} */
export function contentsOf(text) {
  const [json] = text.match(/\{"version":"\w+","root":[^}]*\}/) ?? [];
  return json ? JSON.parse(json) : undefined;
}

/**
 * If a server does not send a file's length, a page can be incomplete without any error.
 * @param {string} text
 */
export const isCutOff = (text) => text.includes('content="gamelib-web"') && !contentsOf(text);

/** @type {(address: string, onProgress?: OnProgress) => Promise<Page>} */
export async function downloadPage(address, onProgress) {
  const file = await download(address, "no-store", () => onProgress?.());
  const text = await file.body.text();
  const isHtml = /<\/\w+>/.test(text);
  if (!isHtml || isCutOff(text)) throw new DownloadError("the connection failed");
  return { ...file, text, contents: contentsOf(text) };
}

/**
 * Returns the module with this size and checksum, from the offline copy, the HTTP cache or the server.
 * @type {(root: string, folder: string, module: [number, number], onProgress?: OnProgress) => Promise<SiteFile>}
 */
export async function getModule(root, folder, [size, checksum], onProgress) {
  const address = `${folder}game.wasm?v=${checksum}`;
  const isRight = async (/** @type {Blob} */ body) => body.size === size && (await crc32(body)) === checksum;
  const cached = await cachedFile(root, address);
  const body = await cached?.blob().catch(() => undefined);
  if (cached && body && (await isRight(body))) return { body, headers: cached.headers };

  const get = async (/** @type {RequestCache} */ cache) => {
    const file = await download(address, cache, (bytes) => onProgress?.(bytes / size));
    if (await isRight(file.body)) return file;
    throw new WrongModule("game.wasm is incomplete, or belongs to another version of the site");
  };
  // The HTTP cache may hold a wrong file or an error, from a time when the site was being uploaded.
  return get("force-cache").catch((cause) => (cause instanceof WrongModule || cause.status ? get("reload") : Promise.reject(cause)));
}

/**
 * Downloads all files of a page, and returns them by their addresses.
 * @type {(root: string, folder: string, page: Page, options: {module?: SiteFile, onProgress?: OnProgress}) => Promise<Map<string, SiteFile>>}
 */
export async function downloadFiles(root, folder, page, { module, onProgress }) {
  /** @type {Map<string, SiteFile>} */
  const files = new Map([[`${folder}index.html`, page]]);
  const getSmallFile = async (/** @type {string} */ name) => {
    try {
      files.set(folder + name, await download(folder + name, "reload", () => onProgress?.()));
    } catch (cause) {
      // Some servers refuse to serve certain files, such as the manifest. The page works without these files.
      if (/** @type {DownloadError} */ (cause).status !== 404) throw cause;
    }
  };
  if (page.contents?.module) files.set(`${folder}game.wasm`, module ?? (await getModule(root, folder, page.contents.module, onProgress)));
  await Promise.all(page.contents?.files.map(getSmallFile) ?? []);
  return files;
}

/**
 * Updates the offline copy of a page from the server. If a download fails, the offline copy does not change.
 * @param {string} root
 * @param {string} folder
 * @param {{page?: Page, module?: SiteFile, onProgress?: OnProgress}} options The page and its module, if they are already downloaded.
 */
export async function updateOfflineCopy(root, folder, options = {}) {
  const page = options.page ?? (await downloadPage(`${folder}index.html`, options.onProgress));
  if (!page.contents) return deleteCachedPage(root, folder);
  if (page.text === (await cachedPage(root, folder))) return;
  const files = await downloadFiles(root, folder, page, options);
  // When the storage is full, the old copy must not hide the new version.
  await cachePage(root, folder, page.contents.version, files).catch(() => deleteCachedPage(root, folder));
}
