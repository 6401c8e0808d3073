// Takes over the games that a visitor kept from an old site, which had one cache for all its pages.

import { cacheNames, keepPage, keptPage } from "./kept.js";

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
    if (await keptPage(root, folder)) continue;
    const files = new Map();
    for (const address of addresses.filter((it) => folderOf(it) === folder || /\.(js|css)$/.test(it))) {
      const found = await cache.match(address, { ignoreVary: true });
      if (found) files.set(address, { body: await found.blob(), headers: found.headers });
    }
    await keepPage(root, folder, "old", files);
  }
}
