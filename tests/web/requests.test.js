/** What the page asks of the server, and what it does when replies are late, partial or missing. */

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { serverFor } from "../support/server.js";
import {
  FAILED_REQUEST,
  OPEN_3X3,
  eventually,
  expectText,
  expectVerdict,
  press,
  stopClock,
  stroke,
  usePlayground,
} from "./browser.js";

const routeOf = (request) => new URL(request.url()).pathname;

/** Holds the requests for a route, and lists them as they come and as they are aborted. */
async function hold(page, path) {
  const [held, aborted] = [[], []];
  await page.route(
    (url) => url.pathname === path,
    (route) => held.push(route),
  );
  page.on("requestfailed", (request) => routeOf(request) === path && aborted.push(request));
  return { held, aborted };
}

/** Stands in for the server on one route, but only at the default time limit. */
const replaceReply = (page, path, reply) =>
  page.route(`**${path}?*timeout_ms=2000`, (route) => route.fulfill(reply));

describe("requests", () => {
  const { open } = usePlayground();

  async function openSettled(address = OPEN_3X3) {
    const page = await open(address, { expectedErrors: FAILED_REQUEST });
    await expectText(page, "#lengths-summary", /^3 lengths work/);
    return page;
  }

  it("for a stale puzzle are aborted, and its answer is taken down", async () => {
    const page = await openSettled();
    const { held, aborted } = await hold(page, "/solve");
    await press(page, "One step more");
    await eventually(() => assert.equal(held.length, 1));
    await expectText(page, "#verdict-word", /Sniffing/);
    await press(page, "One step more");
    await eventually(() => assert.equal(held.length, 2));
    await eventually(() =>
      assert.deepEqual(
        aborted.map((request) => request.postDataJSON().t),
        [5],
      ),
    );
    await held[1].continue();
    await expectVerdict(page, /^Yes.* step 6,/);
  });

  it("for lengths never delay an answer, and give way to the next edit", async () => {
    const page = await openSettled();
    const { held, aborted } = await hold(page, "/lengths");
    await stroke(page, [1, 1]);
    await eventually(() => assert.equal(held.length, 1));
    await expectVerdict(page, /^Yes/);
    await stroke(page, [1, 0], [1, 2]);
    await expectVerdict(page, /^No/);
    await eventually(() => assert.equal(aborted[0], held[0].request()));
  });

  it("for lengths wait until the drawing pauses", async () => {
    const page = await openSettled();
    const routes = [];
    page.on("request", (request) => request.method() === "POST" && routes.push(routeOf(request)));
    await stopClock(page);
    await page.getByRole("grid").press("ArrowDown");
    for (let edit = 0; edit < 3; edit++) {
      await page.keyboard.press("Space");
      await page.clock.runFor(100);
      await expectVerdict(page, /^Yes/);
      await page.clock.runFor(100);
    }
    await page.clock.runFor(1000);
    await eventually(() => assert.deepEqual(routes, ["/solve", "/solve", "/solve", "/lengths"]));
  });

  it("that run out of time offer more", async () => {
    const page = await openSettled();
    await replaceReply(page, "/solve", {
      json: { answer: "unknown", reason: "time_limit", elapsed_us: 2e6 },
    });
    await press(page, "One step more");
    await expectVerdict(page, /^Unknown: Time ran out/);
    await expectText(page, "#solve-time", /^searched for 2 s$/);
    await press(page, "Give it 10 seconds");
    await expectVerdict(page, /^No/);
  });

  it("that leave lengths undecided mark them, and offer more time", async () => {
    const page = await openSettled();
    await replaceReply(page, "/lengths", { json: { feasible: [4], undecided: [6] } });
    await stroke(page, [0, 2]);
    await page.getByRole("option", { name: "6 steps: undecided" }).waitFor();
    await press(page, "Give it 10 seconds");
    await page.getByRole("option", { name: "6 steps: possible" }).waitFor();
  });

  it("that find the server busy say so, and can be tried again", async () => {
    const page = await openSettled();
    await replaceReply(page, "/solve", { status: 503, json: { code: "queue_full" } });
    await stroke(page, [1, 1]);
    await expectVerdict(page, /The server is busy/);
    await page.unrouteAll();
    await page.locator("#remedy").click();
    await expectVerdict(page, /^Yes/);
    await expectText(page, "#lengths-summary", /^One length works: 4\.$/);
  });

  it("that find the server gone say so", async (test) => {
    const doomed = await serverFor(test);
    const page = await openSettled(doomed.url + "/" + OPEN_3X3);
    await doomed.stop();
    await press(page, "One step more");
    await expectVerdict(page, /The server cannot be reached/);
  });
});
