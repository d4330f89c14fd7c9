/** Judge text, pasted, dropped or chosen as a file. */

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  FAILED_REQUEST,
  SAMPLE,
  expectText,
  expectVerdict,
  paste,
  press,
  puzzleOn,
  usePlayground,
} from "./browser.js";

const captions = (page) => page.locator("#cases b").allInnerTexts();

async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(content)], "cases.txt"));
      return data;
    },
    [...bytes],
  );
  await page.locator("#board").dispatchEvent("drop", { dataTransfer });
}

describe("judge text", () => {
  const { open } = usePlayground();

  it("pasted anywhere lists its cases, and each opens on the board", async () => {
    const page = await open();
    await paste(page, SAMPLE);
    await expectText(page, "#judge-status", /^3 cases: 2 yes, 1 no\.$/);
    assert.deepEqual(await captions(page), ["#1 Yes", "#2 Yes", "#3 No"]);
    await page.getByRole("button", { name: "#3" }).click();
    await expectVerdict(page, /^No/);
    assert.deepEqual(await puzzleOn(page), {
      n: 4,
      m: 4,
      t: 5,
      grid: ["S.X.", "..X.", "..XD", "...."],
    });
  });

  it("with a fault points at its line, and is read again once mended", async () => {
    const page = await open("", { expectedErrors: FAILED_REQUEST });
    await page.locator("#judge-text").focus();
    await paste(page, SAMPLE.replace("..S.", "..S#"));
    await expectText(page, "#remarks", /case 2, line 7/);
    assert.equal(await page.locator("#remarks mark").innerText(), "#");
    assert.deepEqual(await captions(page), []);
    await page.getByRole("button", { name: "Line 7" }).click();
    await page.keyboard.type("..S.");
    await expectText(page, "#judge-status", /^3 cases/);
    assert.equal(await page.locator("#judge-text").inputValue(), SAMPLE);
  });

  it("shows its warnings, and markup in it stays text", async () => {
    const page = await open();
    await paste(page, `<img src=a><b>Title</b>\n${SAMPLE}`);
    await expectText(page, "#judge-status", /^3 cases.* 1 warning\.$/);
    await expectText(page, "#remarks code", /^<img src=a><b>/);
    assert.equal(await page.locator("#judge img, #remarks b").count(), 0);
  });

  it("could run no script even if it did become markup", async () => {
    const page = await open("", { expectedErrors: /Content Security Policy/ });
    const ran = await page.evaluate(() => {
      const script = document.createElement("script");
      script.textContent = "window.ran = true";
      document.body.append(script);
      return "ran" in window;
    });
    assert.equal(ran, false);
  });

  it("dropped as a UTF-16 file is read like any other", async () => {
    const page = await open();
    await drop(page, Buffer.from(`\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"));
    await expectText(page, "#judge-status", /^3 cases: 2 yes, 1 no\.$/);
    assert.equal(await page.locator("#judge-text").inputValue(), SAMPLE);
  });

  it("of many cases is paged, and any case can be reached by its number", async () => {
    const page = await open();
    const text = Array.from({ length: 20000 }, (_, t) => `1 2 ${t + 1}\nSD\n`).join("");
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Choose a file");
    await (
      await chooser
    ).setFiles({ name: "many.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expectText(page, "#judge-status", /^20000 cases: 1 yes, 19999 no\.$/);
    await press(page, "Later cases");
    assert.equal((await captions(page))[0], "#13 No");
    await page.getByLabel("Go to case").fill("19999");
    await page.keyboard.press("Enter");
    await expectText(page, "#cases [aria-current=true]", /#19999/);
    assert.equal((await puzzleOn(page)).t, 19999);
  });

  it("may be JSON, since the server does the reading", async () => {
    const page = await open();
    await paste(page, '{"t": 1, "grid": "SD"}');
    await expectText(page, "#judge-status", /^1 case: 1 yes, 0 no\.$/);
  });
});
