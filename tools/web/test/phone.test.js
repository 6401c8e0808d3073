// The games on an emulated phone, by touch alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, control, middleOf, onPage, open, phone, picture, report, run, saved, selectedRow, settle, swipe, tapControl, tapRow, touch, value } from "./support.js";

const SIZES = [[360, 640], [390, 664], [640, 360], [750, 342]];
const FONT_HEIGHT = 16;

async function onPhone(t, path, size = SIZES[1], deviceScaleFactor = 1) {
  const page = await open(t, path, phone(...size, deviceScaleFactor));
  await settle(page);
  return page;
}

/** The picture fills its room with text of 12 pixels, and every button is a whole target of 40 beside it. */
async function assertFits(page, [width, height]) {
  const [stage, shown] = [await page.locator("#stage").boundingBox(), await page.locator("#screen").boundingBox()];
  assert(stage.width - shown.width < 2 && stage.height - shown.height < 2, JSON.stringify({ stage, shown }));
  assert((FONT_HEIGHT * shown.width) / Number(await page.getAttribute("#screen", "width")) >= 12);
  assert.equal(await page.isVisible("header"), height > width);
  if (width > height) assert.equal(stage.height, height);
  const faults = await page.locator("a:visible, button:visible").evaluateAll((buttons) =>
    buttons.filter((button) => {
      const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
      const isInSight = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const isLegible = parseFloat(getComputedStyle(button).fontSize) >= 12 && button.scrollWidth <= button.clientWidth;
      return width < 40 || height < 40 || !isInSight || !isLegible;
    }).map((button) => button.textContent));
  assert.deepEqual(faults, []);
}

test("the inspector fills a phone with readable text, and its last button closes it", async (t) => {
  for (const size of SIZES) {
    const page = await onPhone(t, "worm/index.html?play", size);
    const gameWidth = await page.getAttribute("#screen", "width");
    await page.dispatchEvent("#inspect", "click");
    await settle(page);
    await assertFits(page, size);
    const { x, y, width, height } = await page.locator("#screen").boundingBox();
    assert(width >= size[0] - 52 - 2 && height >= size[1] - 44 - 2, "only the page's menu button takes room");
    const inspector = await picture(page);
    await run(page, 5);
    assert((await picture(page)) === inspector);
    await touch(page, [{ x: x + width - 20, y: y + height - 20 }]);
    await settle(page);
    assert((await page.locator(":is(#pad, #actions, #corner) button:visible").count()) > 0);
    assert.equal(await page.getAttribute("#screen", "width"), gameWidth);
  }
});

for (const game of GAMES) {
  test(`${game}: its title and its play fit every phone, upright and lying`, async (t) => {
    const title = await onPhone(t, `${game}/index.html`);
    // Turning the phone would pause the game, so each way of holding it has a page of its own.
    const [upright, lying] = [await onPhone(t, `${game}/index.html?play`), await onPhone(t, `${game}/index.html?play`, SIZES[3])];
    for (const [width, height] of SIZES) {
      const play = height > width ? upright : lying;
      for (const page of [title, play]) {
        await page.setViewportSize({ width, height });
        await settle(page);
        await assertFits(page, [width, height]);
      }
      assert((await selectedRow(title)).height >= 39.9, "rows for a finger");
      assert((await play.locator(":is(#actions, #corner) button").count()) > 0 && (await title.locator("#actions button").count()) === 0);
    }
  });
}

test("Tetris is played from its title to game over and again, by controls that change with the screen", async (t) => {
  const page = await onPhone(t, "tetris/index.html?seed=1", SIZES[1], 3);
  await tapRow(page);
  await tapControl(page, "Pause");
  // Restart, then No, which lies in the same place, and then Resume.
  for (const below of [1, 0, -1]) await tapRow(page, below);
  assert(await page.isVisible(control("Drop")));
  while (await page.locator(control("Drop")).count()) await tapControl(page, "Drop", 15);
  await run(page, 60);
  await tapRow(page);
  assert(Number(await saved(page, "tetris", "best-modern")) > 0 && (await page.isVisible(control("Drop"))));
});

test("a thumb slides from one control to the next", async (t) => {
  const page = await onPhone(t, "sokoban/index.html?level=1");
  await touch(page, [await middleOf(page, control("Walk up")), await middleOf(page, control("Walk right"))], { frames: 9 });
  await run(page, 20);
  assert.match(await saved(page, "sokoban", "unfinished"), / ur$/);
});

test("swipes solve a level of Sokoban, and its dialog leads on", async (t) => {
  const page = await onPhone(t, "sokoban/index.html?level=1&report&frames=300");
  for (let step = 0; step < 3; step += 1) await swipe(page, 1, 0);
  await run(page, 110);
  await tapRow(page);
  assert.equal(value(await report(page), "level"), "2");
});

test("a swipe moves one piece of the slide puzzle its own way", async (t) => {
  const blankAfter = async (...swipes) => {
    const page = await onPhone(t, "slide-puzzle/index.html?play&seed=1&report&frames=120");
    for (const way of swipes) await swipe(page, ...way);
    return value(await report(page), "tiles").split(" ").indexOf("0");
  };
  assert.equal(await blankAfter([1, 0], [1, 0], [0, 1], [0, 1]), 0);
  assert.equal(await blankAfter([1, 0], [1, 0], [0, 1], [0, 1], [-1, 0]), 1);
});

test("a finger steers Worm and does not dash", async (t) => {
  const headAfter = async (play) => {
    const page = await onPhone(t, "worm/index.html?play&seed=1&report&frames=50", SIZES[3]);
    await play(page, await page.locator("#screen").boundingBox());
    return value(await report(page), "head").split(" ").map(Number);
  };
  const [x, y] = await headAfter(async () => {});
  const steered = await headAfter((page, area) => touch(page, [{ x: area.x + 0.8 * area.width, y: area.y + 0.3 * area.height }], { frames: 30 }));
  assert(steered[1] < y - 5 && steered[0] <= x, `${steered}`);
  assert((await headAfter((page) => tapControl(page, "Dash", 30)))[0] > x + 30);
});

test("in Circles a finger aims, a cancelled touch shoots nothing, and Shoot does", async (t) => {
  for (const [end, shoots] of [["touchCancel", false], ["touchEnd", false], ["touchEnd", true]]) {
    const page = await onPhone(t, "circles/index.html?play&seed=1&report&frames=60");
    const before = await picture(page);
    await swipe(page, 1, 0, end);
    assert((await picture(page)) !== before);
    if (shoots) await tapControl(page, "Shoot");
    assert.equal(value(await report(page), "shots"), shoots ? "1" : "0");
  }
});

test("a tap on a name opens the keyboard, and only that", async (t) => {
  const page = await onPhone(t, "ladder/index.html");
  const hasKeyboard = () => page.evaluate(() => document.activeElement.id === "text");
  await tapRow(page);
  assert(!(await hasKeyboard()));
  await touch(page, [await onPage(page, 120, 140)]);
  await page.waitForFunction(() => document.activeElement.id === "text", null, { polling: 20 });
  await page.keyboard.insertText("Bo");
  await run(page, 3);
  assert.equal(await saved(page, "ladder", "names"), "\tBo");
  await touch(page, [await onPage(page, 20, 10)]);
  await page.waitForFunction(() => document.activeElement.id !== "text", null, { polling: 20 });
});

test("lying down, the page's own buttons are behind one", async (t) => {
  const page = await onPhone(t, "sokoban/index.html", SIZES[3]);
  await page.tap("#more");
  assert((await page.isVisible("#open")) && (await page.isVisible("text=All games")));
});

test("those buttons cover part of the picture, so they pause the game", async (t) => {
  const page = await onPhone(t, "tetris/index.html?play", SIZES[3]);
  await page.tap("#more");
  await settle(page);
  assert(await selectedRow(page));
});

test("turning the phone pauses the game, and a keyboard that leaves a wide strip of the page does not", async (t) => {
  const page = await onPhone(t, "tetris/index.html?play");
  const session = await page.context().newCDPSession(page);
  const resize = async (width, height, type, angle) => {
    await session.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: true, screenOrientation: { type, angle } });
    await page.waitForFunction(([height, angle]) => innerHeight === height && screen.orientation.angle === angle, [height, angle], { polling: 20 });
    await settle(page);
  };
  await resize(390, 300, "portraitPrimary", 0);
  assert(await page.isVisible(control("Drop")));
  await resize(750, 342, "landscapePrimary", 90);
  assert(await selectedRow(page));
});
