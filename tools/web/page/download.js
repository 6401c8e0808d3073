// Downloads a complete file, or fails with a reason that a player can understand.

/** A download fails if the server sends nothing for this many milliseconds. */
export const DOWNLOAD_TIMEOUT = 15_000;
/** The milliseconds to wait before the offline copy starts: without any data, and in total. */
const WAIT_LIMIT = { silence: 1500, total: 10_000 };

/** @typedef {{body: Blob, headers: Headers}} SiteFile */
/** @typedef {(share?: number) => void} OnProgress It is called whenever data arrives. `share` is from 0 to 1. */

export class DownloadError extends Error {
  /**
   * @param {string} reason
   * @param {number} [status] The HTTP status, if the server answered.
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
  const limitSilence = () => setTimeout(() => connection.abort(), DOWNLOAD_TIMEOUT);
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
 * Waits for downloads, but stops waiting if the server is silent or very slow. The downloads then continue.
 * @param {(onData: () => void) => Promise<unknown>} start
 * @returns {Promise<void>}
 */
export function waitBriefly(start) {
  return new Promise((stopWaiting) => {
    let timer = setTimeout(stopWaiting, WAIT_LIMIT.silence);
    setTimeout(stopWaiting, WAIT_LIMIT.total);
    const onData = () => {
      clearTimeout(timer);
      timer = setTimeout(stopWaiting, WAIT_LIMIT.silence);
    };
    start(onData).then(() => stopWaiting(), () => stopWaiting());
  });
}
