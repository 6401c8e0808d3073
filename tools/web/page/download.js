// Downloads a file whole, or fails with a reason that a player can read.

/** A host that sends nothing for this many milliseconds has failed. */
export const LONGEST_SILENCE = 15_000;
/** A player who has a kept copy waits this many milliseconds for a silent host, and this many for a slow one. */
const PATIENCE = { silence: 1500, total: 10_000 };

/** @typedef {{body: Blob, headers: Headers}} SiteFile */
/** @typedef {(share?: number) => void} OnProgress It is called whenever data arrives. `share` is from 0 to 1. */

export class DownloadError extends Error {
  /**
   * @param {string} reason
   * @param {number} [status] The host's answer, if it gave one.
   */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

/**
 * @param {string} address
 * @param {RequestCache} cache How to use the browser's HTTP cache.
 * @param {(bytes: number) => void} onData
 * @returns {Promise<SiteFile>}
 */
export async function download(address, cache, onData) {
  const connection = new AbortController();
  const limitSilence = () => setTimeout(() => connection.abort(), LONGEST_SILENCE);
  let timer = limitSilence();
  try {
    const { ok, status, headers, body } = await fetch(address, { cache, signal: connection.signal });
    if (!ok || !body) throw new DownloadError(`the server answered with error ${status}`, status);
    const [reader, pieces] = [body.getReader(), /** @type {BlobPart[]} */ ([])];
    let bytes = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = limitSilence();
      pieces.push(piece.value);
      onData((bytes += piece.value.length));
    }
    return { body: new Blob(pieces), headers };
  } catch (cause) {
    if (cause instanceof DownloadError) throw cause;
    throw new DownloadError(connection.signal.aborted ? "the server does not answer" : "the connection failed");
  } finally {
    clearTimeout(timer);
    connection.abort();
  }
}

/**
 * Waits for some downloads, but not for a host that is silent or very slow. They go on after the wait.
 * @param {(onData: () => void) => Promise<unknown>} start
 * @returns {Promise<void>}
 */
export function waitBriefly(start) {
  return new Promise((stopWaiting) => {
    let timer = setTimeout(stopWaiting, PATIENCE.silence);
    setTimeout(stopWaiting, PATIENCE.total);
    const onData = () => {
      clearTimeout(timer);
      timer = setTimeout(stopWaiting, PATIENCE.silence);
    };
    start(onData).then(() => stopWaiting(), () => stopWaiting());
  });
}
