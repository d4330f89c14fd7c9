/** Making a maze by mouse and by touch. */

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  OPEN_3X3,
  PHONE,
  expectVerdict,
  middleOf,
  pickExample,
  press,
  puzzleOn,
  stroke,
  usePlayground,
} from "./browser.js";

const gridOn = async (page) => (await puzzleOn(page)).grid;

async function enter(page, name, value) {
  const field = page.getByRole("spinbutton", { name });
  await field.fill(value);
  await field.press("Enter");
}

describe("editing", () => {
  const { open } = usePlayground();

  it("draws and erases walls, and the answer follows", async () => {
    const page = await open(OPEN_3X3);
    await expectVerdict(page, /^Yes/);
    await stroke(page, [1, 0], [1, 2]);
    assert.deepEqual(await gridOn(page), ["S..", "XXX", "..D"]);
    await expectVerdict(page, /^No: Walls cut the dog off/);
    await stroke(page, [1, 1]);
    await expectVerdict(page, /^Yes/);
    assert.equal(await page.getByLabel("Moves").inputValue(), "RDDR");
  });

  it("drags the dog and the door, sparing the walls that they pass", async () => {
    const page = await open(OPEN_3X3);
    await stroke(page, [0, 1], [2, 1]);
    await stroke(page, [0, 0], [0, 1], [0, 2]);
    await stroke(page, [2, 2], [2, 1]);
    assert.deepEqual(await gridOn(page), [".XS", ".X.", ".D."]);
    await stroke(page, [0, 2], [2, 1]);
    assert.deepEqual(
      await gridOn(page),
      [".XS", ".X.", ".D."],
      "the dog cannot take the door's tile",
    );
  });

  it("undoes a whole stroke, and a clearing", async () => {
    const page = await open(OPEN_3X3);
    await stroke(page, [1, 0], [1, 1], [1, 2]);
    await press(page, "Clear");
    assert.deepEqual(await gridOn(page), ["S..", "...", "..D"]);
    await press(page, "Undo");
    assert.deepEqual(await gridOn(page), ["S..", "XXX", "..D"]);
    await page.keyboard.press("ControlOrMeta+z");
    assert.deepEqual(await gridOn(page), ["S..", "...", "..D"]);
  });

  it("draws with a finger, and takes back a touch that the browser cancels", async () => {
    const page = await open(OPEN_3X3, PHONE);
    const screen = await page.context().newCDPSession(page);
    const touch = async (type, ...cell) => {
      const touchPoints = cell.length ? [await middleOf(page, ...cell)] : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 0, 1);
    await touch("touchMove", 1, 1);
    await touch("touchEnd");
    await touch("touchStart", 2, 0);
    await touch("touchCancel");
    assert.deepEqual(await gridOn(page), ["SX.", ".X.", "..D"]);
  });

  it("resizes from two cells to 64x64, and no further", async () => {
    const page = await open(OPEN_3X3);
    await enter(page, "Rows", "1");
    await press(page, "One column fewer");
    await press(page, "One column fewer");
    assert.deepEqual(await gridOn(page), ["SD"]);
    await enter(page, "Rows", "64");
    await enter(page, "Columns", "65");
    const { n, m } = await puzzleOn(page);
    assert.deepEqual([n, m], [64, 64]);
    await expectVerdict(page, /^No: Each step changes colour/);
  });

  it("never rounds a number of steps", async () => {
    const page = await open(OPEN_3X3);
    await enter(page, "Steps", "6.5");
    assert.equal(await page.getByRole("spinbutton", { name: "Steps" }).inputValue(), "4");
    assert.equal((await puzzleOn(page)).t, 4);
  });

  it("has examples that show what their names promise", async () => {
    const page = await open();
    const verdicts = {
      "Judge’s sample": /^Yes.* step 8,/,
      "Wrong colour": /^No.* 15 is odd/,
      "The bone": /^Yes/,
      "Sixteen rooms": /^Yes.* step 400,/,
      "Great hall": /^Yes.* step 4000,/,
      Courtyard: /^Yes.* step 20,/,
    };
    for (const [name, verdict] of Object.entries(verdicts)) {
      await pickExample(page, name);
      await expectVerdict(page, verdict);
    }
  });

  it("draws nothing with the press that closes the examples", async () => {
    const page = await open(OPEN_3X3);
    await press(page, "Examples");
    await stroke(page, [1, 0]);
    await page.locator("#examples").waitFor({ state: "hidden" });
    assert.deepEqual(await gridOn(page), ["S..", "...", "..D"]);
  });

  it("makes random mazes of the present size that no cheap proof spoils", async () => {
    const page = await open();
    await page.evaluate(() => {
      let seed = 7;
      Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    });
    const seen = new Set();
    for (let round = 0; round < 5; round++) {
      await press(page, "Random");
      await expectVerdict(page, /^Yes|not enough usable tiles|ruled out/);
      seen.add((await gridOn(page)).join(""));
    }
    assert.deepEqual(
      [...seen].map((cells) => cells.length),
      [36, 36, 36, 36, 36],
    );
  });
});
