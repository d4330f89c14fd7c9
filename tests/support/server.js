/** Runs the real server, named by $TEMPTER, on a free loopback port for the tests in Node. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, before } from "node:test";

const children = [];

/**
 * Resolves once the server listens. `drain` sends it SIGTERM, and `stop` also waits for a clean
 * exit. `kill` ends it at once.
 */
export async function startServer(...flags) {
  assert.ok(process.env.TEMPTER, "set TEMPTER to the path of the tempter program");
  const child = spawn(process.env.TEMPTER, ["serve", "--host=127.0.0.1", "--port=0", ...flags], {
    stdio: ["ignore", "inherit", "pipe"],
  });
  children.push(child);
  const closed = once(child, "close");
  const log = [];
  const port = await new Promise((resolve, reject) => {
    createInterface({ input: child.stderr }).on("line", (line) => {
      log.push(line);
      if (line.includes('"event":"listening"')) resolve(JSON.parse(line).port);
    });
    closed.then(() => reject(new Error(`the server did not start:\n${log.join("\n")}`)), reject);
  });
  // A second signal would end it at once.
  const drain = () => child.killed || child.kill("SIGTERM");
  const stop = async () => {
    drain();
    const [status] = await closed;
    assert.equal(status, 0, `the server did not exit cleanly:\n${log.join("\n")}`);
  };
  return { url: `http://127.0.0.1:${port}`, drain, stop, kill: () => child.kill("SIGKILL") };
}

/** A server for the enclosing `describe`. The object is filled in before its first test. */
export function useServer(...flags) {
  const server = {};
  before(async () => Object.assign(server, await startServer(...flags)));
  after(async () => {
    try {
      await server.stop?.();
    } finally {
      // A test's hook that fails skips its later ones, and a server left running would hang the run.
      for (const child of children) child.kill("SIGKILL");
    }
  });
  return server;
}

/** A server for the one `test`. */
export async function serverFor(test, ...flags) {
  const server = await startServer(...flags);
  test.after(server.stop);
  return server;
}

/** A server that has been told to stop, and is not ready but still listens for the whole `test`. */
export async function drainingServerFor(test) {
  const server = await startServer("--drain-delay-ms=600000");
  test.after(server.kill);
  server.drain();
  while ((await fetch(`${server.url}/readyz`, { method: "HEAD" })).ok);
  return server;
}

/** The present value of a series in /metrics, named with its labels; 0 until it appears. */
export async function metric(server, series) {
  const lines = (await (await fetch(`${server.url}/metrics`)).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
}

/**
 * A body of cases that keep a worker busy: 64x64 boards with scattered walls, far too wide for an
 * exact method, and a t near their longest walk.
 */
export function hardCases(count) {
  let seed = 1;
  const cell = () => ((seed = (seed * 48271) % 2147483647) % 5 === 0 ? "X" : ".");
  const row = () => Array.from({ length: 64 }, cell).join("");
  const board = () => [`S${".".repeat(62)}D`, ...Array.from({ length: 63 }, row)];
  return JSON.stringify(Array.from({ length: count }, () => ({ t: 3091, grid: board() })));
}
