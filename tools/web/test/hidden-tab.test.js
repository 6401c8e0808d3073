// Playwright makes every page think that it is in front, so this speaks to Chromium directly.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { eventually } from "./hosts.js";
import { QUIET, program, root } from "./support.js";

/** Gives a function that sends one command of the DevTools protocol. */
function startChromium(t) {
  const profile = mkdtempSync(join(tmpdir(), "gamelib-"));
  const options = ["--headless", "--remote-debugging-pipe", `--user-data-dir=${profile}`, ...QUIET];
  if (process.getuid?.() === 0) options.push("--no-sandbox");
  const running = spawn(program("chromium"), options, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const [waiting, exit] = [[], once(running, "exit")];
  let unread = "";
  running.stdio[4].on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const { id, result } of messages.map((message) => JSON.parse(message))) waiting[id]?.(result);
  });
  const send = (method, params, sessionId) =>
    new Promise((answered) => running.stdio[3].write(`${JSON.stringify({ id: waiting.push(answered) - 1, method, params, sessionId })}\0`));
  t.after(async () => {
    void send("Browser.close");
    await exit;
    rmSync(profile, { recursive: true, maxRetries: 9 });
  });
  return send;
}

test("a game in a tab that was really hidden is paused", async (t) => {
  const send = startChromium(t);
  const { targetId } = await send("Target.createTarget", { url: `${root}tetris/index.html?play` });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
  const evaluate = async (expression) => (await send("Runtime.evaluate", { expression }, sessionId))?.result.value;
  const until = (expression) => eventually(() => evaluate(expression));
  const isPlaying = "Boolean(document.querySelector('#actions button'))";
  await until(`${isPlaying} && !document.hidden`);
  await send("Target.createTarget", { url: "about:blank" });
  await until("document.hidden");
  await send("Target.activateTarget", { targetId });
  await until(`!document.hidden && !${isPlaying}`);
  const picture = () => evaluate("document.getElementById('screen').toDataURL()");
  const paused = await picture();
  // In play, the piece would fall by a row in this time.
  await setTimeout(1200);
  assert((await picture()) === paused);
});
