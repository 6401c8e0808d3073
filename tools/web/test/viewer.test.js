// The model viewer in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { binaries, message, open, report, run, value } from "./support.js";

test("the 3D demo ends on the frame of the native plain loops", async (t) => {
  const demo = await message(await open(t, "model-viewer/index.html?demo&headless&report&size=400x300", { scripts: [] }));
  const options = ["--demo", "--headless", "--report", "--size", "400x300", "--draw-every", "1000"];
  const plain = execFileSync(join(binaries, "model-viewer"), options, { encoding: "utf8", env: { ...process.env, GAMELIB_SIMD: "plain" } });
  assert.equal(value(demo, "simd"), "simd128");
  assert.equal(value(demo, "frame-hash"), value(plain, "frame-hash"));
});

test("a model that is dropped with its other files opens with all of them, even at 144 Hz", async (t) => {
  const page = await open(t, "model-viewer/index.html?size=64x64&report&frames=100");
  await page.evaluate(() => {
    const files = {
      "red.mtl": "newmtl red\nKd 1 0 0\n",
      "two.obj": "mtllib red.mtl\nmtllib blue.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl red\nf 1 2 3\nusemtl blue\nf 3 2 1\n",
      "blue.mtl": "newmtl blue\nKd 0 0 1\n",
    };
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    // The page reads the files in the background. This promise ends after it has read all three.
    const reads = [];
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      reads.push(arrayBuffer.call(this));
      return reads.at(-1);
    };
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    return Promise.all(reads);
  });
  await run(page, 100, 144);
  const ended = await report(page);
  assert.deepEqual(["model", "warnings", "error"].map((key) => value(ended, key)), ["two.obj", "0", "none"]);
});
