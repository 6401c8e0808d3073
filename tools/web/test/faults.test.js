// What goes wrong between a game and a browser: tabs, reloads, the input method, files and the focus.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keptName, onPage, open, picture, press, reload, report, root, run, saved, selectedRow, until, value } from "./support.js";

const ROOM = "Salle é\r\n\r\n########\r\n#@ $  .#\r\n########\r\n";

test("two tabs keep the better score", async (t) => {
  const good = await open(t, "tetris/index.html?play&seed=1");
  const bad = await open(t, "tetris/index.html?play&seed=1", { context: good.context() });
  await press(good, "Space", "Space", "Space");
  const best = await saved(good, "tetris", "best-modern");
  await press(bad, "Space");
  await reload(bad);
  assert(Number(best) > 80);
  assert.equal(await saved(bad, "tetris", "best-modern"), best);
});

async function ladderForm(t) {
  const page = await open(t, "ladder/index.html?seed=1");
  await press(page, "Enter");
  return page;
}

const names = async (page) => (await saved(page, "ladder", "names")).split("\t");

test("an input method's names go one to a row, however it passes Enter on", async (t) => {
  const page = await ladderForm(t);
  const session = await page.context().newCDPSession(page);
  const compose = async (...steps) => {
    for (const text of steps) await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  };
  const commit = (text) => session.send("Input.insertText", { text });
  const enter = (type, windowsVirtualKeyCode) => session.send("Input.dispatchKeyEvent", { type, key: "Enter", code: "Enter", windowsVirtualKeyCode });
  const endings = [
    [() => enter("rawKeyDown", 229), () => commit("수"), () => enter("rawKeyDown", 13)],
    [() => enter("rawKeyDown", 13), () => commit("수")],
    [() => enter("rawKeyDown", 13)],
  ];
  for (const ending of endings) {
    await compose("ㅊ", "처", "철");
    await commit("철");
    await compose("ㅅ", "수");
    for (const step of ending) await step();
    await enter("keyUp", 13);
    await run(page, 15);
  }
  await page.keyboard.type("<b>");
  await run(page, 5);
  assert.deepEqual(await names(page), ["철수", "철수", "철수", "<b>"]);
  assert.equal(await page.locator("b").count(), 0);
});

test("a list from a phone keyboard's clipboard gives a player a line", async (t) => {
  const page = await ladderForm(t);
  await page.keyboard.insertText("Ann\nBo Li\nCy");
  await until(page, async () => (await names(page)).length > 1);
  assert.deepEqual(await names(page), ["Ann", "Bo Li", "Cy"]);
});

test("a pasted list gives a player a line, and Clear can be undone", async (t) => {
  const page = await ladderForm(t);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("- Ann\r\n- 철수 😀\r\n\r\n- Bo Li\r\n"));
  await page.keyboard.press("Control+v");
  await until(page, async () => (await names(page)).length > 1);
  assert.deepEqual(await names(page), ["Ann", "철수 😀", "Bo Li"]);
  await press(page, "d");
  const { x, y } = await onPage(page, 750, 580);
  for (const expected of [[""], ["Ann", "철수 😀", "Bo Li", "d"]]) {
    await page.mouse.click(x, y);
    await run(page, 40);
    // Clear asks first. Undo on an empty list does not.
    if (expected.length === 1) await press(page, "ArrowDown", "Enter");
    assert.deepEqual(await names(page), expected);
  }
});

test("a chosen level file is played, also after a reload", async (t) => {
  for (const buffer of [Buffer.from(`\uFEFF${ROOM}`, "utf16le"), Buffer.from(ROOM, "latin1")]) {
    const page = await open(t, "sokoban/index.html?report&frames=300");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
    await chooser.setFiles({ name: "MINE.TXT", mimeType: "text/plain", buffer });
    await until(page, () => keptName(page));
    await press(page, "ArrowRight", "ArrowRight");
    await reload(page);
    await press(page, "ArrowRight", "ArrowRight");
    assert.match(await report(page), /moves: 4\n[^]*solved: yes|solved: yes\n[^]*moves: 4/);
  }
});

test("a dropped photograph becomes the puzzle, in its own colours", async (t) => {
  const page = await open(t, "slide-puzzle/index.html");
  await run(page, 2);
  await page.evaluate(async () => {
    const [photo, dataTransfer] = [new OffscreenCanvas(4000, 3000), new DataTransfer()];
    Object.assign(photo.getContext("2d"), { fillStyle: "#f00080" }).fillRect(0, 0, 4000, 3000);
    dataTransfer.items.add(new File([await photo.convertToBlob()], "me.png"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  const thumbnail = () => page.evaluate(() => `${document.getElementById("screen").getContext("2d").getImageData(670, 130, 1, 1).data}`);
  await until(page, async () => (await thumbnail()) === "240,0,128,255");
});

test("a reload carries on with a puzzle, a level and a draw", async (t) => {
  for (const [game, keys, facts] of [
    ["slide-puzzle", ["Enter", "ArrowLeft", "ArrowUp", "ArrowRight"], ["tiles", "moves"]],
    ["sokoban", ["Enter", "ArrowRight", "ArrowRight"], ["level", "moves", "pushes"]],
    ["ladder", ["Enter", ...[..."abcdef"].flatMap((name) => [name, "Enter"]), "ArrowDown", "Enter", "Enter", "Enter"], ["revealed", "player-1", "player-2"]],
  ]) {
    const page = await open(t, `${game}/index.html?report&frames=600`);
    await press(page, ...keys);
    const before = await report(page);
    await reload(page);
    const after = await report(page);
    assert.notEqual(value(before, facts[game === "ladder" ? 0 : 1]), "0");
    for (const fact of facts) assert.equal(value(after, fact), value(before, fact), `${game}: ${fact}`);
  }
});

test("a double click on Play billiards or on Resume takes no shot", async (t) => {
  const page = await open(t, "circles/index.html?report&frames=200");
  for (const opening of ["Shift", "Escape"]) {
    await press(page, opening);
    const { x, y } = await selectedRow(page);
    for (const pause of [8, 40]) {
      await page.mouse.move(x, y);
      for (const half of ["down", "up"]) await page.mouse[half]().then(() => run(page, 3));
      await run(page, pause);
    }
    await assert.rejects(selectedRow(page));
  }
  assert.equal(value(await report(page), "shots"), "0");
});

test("Space as Worm's round ends leaves the score in sight", async (t) => {
  const page = await open(t, "worm/index.html?play&seed=1&report&frames=450");
  for (let presses = 0; presses < 28; presses += 1) await press(page, "Space");
  await selectedRow(page);
  assert.equal(value(await report(page), "over"), "yes");
});

test("Escape on a title leads to the index", async (t) => {
  const page = await open(t, "worm/index.html");
  await page.keyboard.press("Escape");
  await Promise.all([page.waitForURL(`${root}index.html`), run(page, 2).catch(() => {})]);
});

test("in Tetris Control turns, P resumes, and Restart asks first", async (t) => {
  const after = async (...keys) => {
    const page = await open(t, "tetris/index.html?play&seed=1&report&frames=130");
    await press(page, "Space", ...keys);
    return report(page);
  };
  assert.equal(await after("Control"), await after("z"));
  assert.notEqual(await after("Control"), await after("q"));
  assert.equal(value(await after("p", "p", "Space"), "pieces"), "2");
  assert.equal(value(await after("p", "p", "p", "ArrowDown", "Enter", "Enter"), "pieces"), "1");
  assert.equal(value(await after("p", "ArrowDown", "Enter", "ArrowDown", "Enter"), "pieces"), "0");
});

test("Tab reaches the page's links, unless the game has a use for it just now", async (t) => {
  const reached = async (page, presses) => {
    const names = [];
    for (const key of presses) {
      await press(page, key);
      names.push(await page.evaluate(() => (document.activeElement === document.body ? "" : document.activeElement.textContent)));
    }
    return names;
  };
  const links = ["All games", "Mute", "Inspect", "Full screen"];
  assert.deepEqual(await reached(await open(t, "tetris/index.html?play"), Array(4).fill("Tab")), links);
  assert.deepEqual(await reached(await open(t, "worm/index.html?play"), ["q", "Tab", "Escape", "Tab"]), ["", "", "", links[0]]);
});

test("an emoji in a name, and × without the large font, are not the box of an unknown character", async (t) => {
  const UNKNOWN = "\u{10FFF0}";
  const typed = async (name) => {
    const page = await ladderForm(t);
    await page.keyboard.insertText(name);
    await press(page, "Enter");
    return picture(page);
  };
  assert((await typed("😀")) !== (await typed(UNKNOWN)));
  // The complaint about a file draws its name in the inspector's font.
  const refused = async (name) => {
    const page = await open(t, "sokoban/index.html");
    await run(page, 2);
    const title = await picture(page);
    await page.setInputFiles("#picker", { name, mimeType: "text/plain", buffer: Buffer.from("no level") });
    await until(page, async () => (await picture(page)) !== title);
    return picture(page);
  };
  const box = await refused(`48${UNKNOWN}48`);
  assert(box === (await refused("48\u{10FFF1}48")) && box !== (await refused("48×48")));
});
