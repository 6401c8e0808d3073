// The offline copies of pages, which the browser stores in its caches.
//
// Each version of a page has its own cache. The oldest cache of a page is the cache in use, and it is deleted
// only when the next cache is complete. So a page changes to its new version in one step.

/** @import { SiteFile } from "./download.js" */

/** @param {string} root The site's address. Like the address of a page's `folder`, it ends with a slash. */
const cachePrefix = (root) => `gamelib page ${root} `;

/** @type {(prefix: string) => Promise<string[]>} The oldest cache comes first. */
export async function cacheNames(prefix) {
  try {
    return (await caches.keys()).filter((name) => name.startsWith(prefix));
  } catch {
    // There are no caches over plain HTTP, or where the browser forbids storage.
    return [];
  }
}

/** @type {(root: string, address: string) => Promise<Response | undefined>} */
export async function cachedFile(root, address) {
  for (const cacheName of await cacheNames(cachePrefix(root))) {
    const found = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true }).catch(() => undefined);
    if (found) return found;
  }
}

/** @type {(root: string, folder: string) => Promise<string | undefined>} */
export const cachedPage = async (root, folder) => (await cachedFile(root, `${folder}index.html`))?.text();

/** @type {(root: string) => Promise<string[]>} */
export async function cachedFolders(root) {
  const names = await cacheNames(cachePrefix(root));
  return [...new Set(names.map((name) => name.slice(cachePrefix(root).length).split(" ")[0]))];
}

/** @type {(root: string, folder: string) => Promise<void>} */
export async function deleteCachedPage(root, folder) {
  for (const name of await cacheNames(`${cachePrefix(root)}${folder} `)) await caches.delete(name);
}

/**
 * @param {string} root
 * @param {string} folder
 * @param {string} version
 * @param {Map<string, SiteFile>} files All of the page's files, by their addresses.
 */
export async function cachePage(root, folder, version, files) {
  const prefix = `${cachePrefix(root)}${folder} `;
  const cache = await caches.open(prefix + version);
  const isPage = (/** @type {string} */ address) => Number(address.endsWith("/index.html"));
  // The page is stored last, so that a page that is found has all its files.
  for (const [address, { body, headers }] of [...files].sort(([a], [b]) => isPage(a) - isPage(b))) {
    await cache.put(address.split("?")[0], new Response(body, { headers }));
  }
  // Another tab may be filling a later cache, and that tab will delete this one.
  const names = await cacheNames(prefix);
  for (const name of names.slice(0, Math.max(0, names.indexOf(prefix + version)))) await caches.delete(name);
}
