// A page of an old site may still be in a visitor's HTTP cache. It loads this file as its script, and
// is then replaced by the host's page.

/** The old scripts import this name. */
export const keepOffline = () => {};

const response = await fetch(location.href, { cache: "reload" });
if ((await response.text()).includes('id="contents"')) location.reload();
