// Stores the file that the game keeps for the next visit. It uses IndexedDB, which also works on plain HTTP.

import { showMessage } from "./page.js";

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} OpenedFile */

/** gamelib/src/platform/native/kept_file.rs has the same limit. */
const MAX_KEPT_MIB = 64;
/** The game starts without its file if the browser needs more milliseconds than this to read the file. */
const KEPT_FILE_TIMEOUT = 5000;
/** Each game keeps one file, under the path of the game's folder. */
const keptFileKey = new URL(".", location.href).pathname;

/** @type {(mode: IDBTransactionMode, use: (files: IDBObjectStore) => IDBRequest) => Promise<OpenedFile | undefined>} */
const withKeptFiles = (mode, use) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("gamelib kept files");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("files", mode);
        const request = use(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (cause) {
        reject(cause);
      }
      // The database closes when the transaction has ended.
      opening.result.close();
    };
  });

/** @returns {Promise<OpenedFile | undefined>} */
export function loadKeptFile() {
  const timeout = new Promise((done) => setTimeout(done, KEPT_FILE_TIMEOUT));
  return Promise.race([withKeptFiles("readonly", (files) => files.get(keptFileKey)).catch(() => undefined), timeout]);
}

export const forgetKeptFile = () => void withKeptFiles("readwrite", (files) => files.delete(keptFileKey)).catch(() => {});

/** @param {OpenedFile} file */
export async function keepFile(file) {
  const isTooLarge = file.bytes.length > MAX_KEPT_MIB << 20;
  if (!isTooLarge && (await withKeptFiles("readwrite", (files) => files.put(file, keptFileKey)).catch(() => undefined))) return;
  // The next visit must not show a file that the player has replaced.
  forgetKeptFile();
  const reason = isTooLarge ? `it is larger than ${MAX_KEPT_MIB} MiB` : "this browser's storage is full or turned off";
  showMessage(`Open ${file.name} again at your next visit. It cannot be kept, because ${reason}.`);
}
