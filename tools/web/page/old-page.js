// A page of an old site may still be in a visitor's HTTP cache. That page loads this file as its script, and
// this script replaces it with the server's current page.

/** The old scripts import this name. */
export const keepOffline = () => {};

const response = await fetch(location.href, { cache: "reload" });
if ((await response.text()).includes('id="contents"')) location.reload();
