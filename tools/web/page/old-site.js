// Converts a visitor's offline copy of an old site, which used one cache for all of its pages.

import { cacheNames, cachePage, cachedPage } from "./offline-copy.js";

/** @param {string} root */
export const oldSiteCaches = (root) => cacheNames(`gamelib site ${root} `);

/**
 * Each page gets a cache of its own, with the scripts and the style that the pages shared.
 * @type {(root: string, name: string) => Promise<void>}
 */
export async function splitOldCache(root, name) {
  const cache = await caches.open(name);
  const addresses = (await cache.keys()).map(({ url }) => url);
  const folderOf = (/** @type {string} */ address) => (address.endsWith("/picture.png") ? root : new URL(".", address).href);
  const games = addresses.filter((address) => address.endsWith("/game.wasm")).map(folderOf);
  for (const folder of [root, ...games]) {
    if (await cachedPage(root, folder)) continue;
    const files = new Map();
    for (const address of addresses.filter((it) => folderOf(it) === folder || /\.(js|css)$/.test(it))) {
      const found = await cache.match(address, { ignoreVary: true });
      if (found) files.set(address, { body: await found.blob(), headers: found.headers });
    }
    await cachePage(root, folder, "old", files);
  }
}
