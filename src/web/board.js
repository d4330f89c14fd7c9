/** Shows the maze: fits it to the stage, keeps its canvas current, and places the dog and door. */

import { byId, contextOf, reducedMotion } from "./dom.js";
import { clamp, placeOf } from "./maze.js";
import { state, watch } from "./state.js";
import { paintCell, readPalette } from "./tiles.js";

/** @import { Scene } from "./tiles.js" */

/** Sides of a cell, in CSS pixels. */
const LARGEST_CELL_PX = 128;
const NUMBERED_FROM_PX = 38;
const DETAILED_FROM_PX = 18;

/** A tile starts to sink when the dog is this many steps on, and is under by the second figure. */
const SINK_FROM = 0.4;
const SUNK_BY = 2;

const stage = byId("stage", HTMLElement);
const board = byId("board", HTMLElement);
const canvas = byId("tiles", HTMLCanvasElement);
const dog = byId("dog", HTMLElement);
const door = byId("door", HTMLElement);

/** @type {Scene["palette"]} */
let palette;
/** @type {Scene | null} what the canvas shows, or null if it must be painted afresh */
let scene = null;
let paintedPosition = 0;
let frame = 0;

/** @param {number} step -1 for a tile that is not on the walk */
function depthAt(step) {
  if (step < 0) return 0;
  const arrived = state.position === state.walk.length - 1;
  if (arrived || reducedMotion.matches) return step < state.position ? 1 : 0;
  return clamp((state.position - step - SINK_FROM) / (SUNK_BY - SINK_FROM), 0, 1);
}

/** Sizes the canvas so that a cell is a whole number of the screen's pixels. */
function fitCanvas() {
  const { rows, cols } = state.maze;
  const roomPx = Math.min(stage.clientWidth / cols, stage.clientHeight / rows, LARGEST_CELL_PX);
  const size = Math.max(1, Math.floor(roomPx * devicePixelRatio));
  canvas.width = size * cols;
  canvas.height = size * rows;
  board.style.setProperty("--cell", `${size / devicePixelRatio}px`);
  return size;
}

/** @returns {Scene} */
function paintAll() {
  const { maze, walk, result, pending } = state;
  const size = fitCanvas();
  const sizePx = size / devicePixelRatio;
  const context = contextOf(canvas);
  context.font = `700 ${size * 0.14 + 5 * devicePixelRatio}px ${getComputedStyle(board).fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const painted = {
    context,
    palette,
    size,
    maze,
    walk,
    depthAt,
    detailed: sizePx >= DETAILED_FROM_PX,
    numbered: sizePx >= NUMBERED_FROM_PX,
    chessboard: result?.reason === "parity",
    stale: pending,
  };
  const stepAt = new Int16Array(maze.walls.length).fill(-1);
  walk.forEach((cell, step) => (stepAt[cell] = step));
  stepAt.forEach((step, cell) => paintCell(painted, cell, step));
  return painted;
}

/** @param {Scene} painted in which only the dog's position has changed */
function paintProgress(painted) {
  const first = Math.max(0, Math.floor(Math.min(paintedPosition, state.position) - SUNK_BY));
  const last = Math.ceil(Math.max(paintedPosition, state.position));
  for (let step = first; step <= last && step < painted.walk.length; step++) {
    paintCell(painted, painted.walk[step], step);
  }
}

/**
 * Puts an element on a place of the board, which may lie between cells.
 * @param {HTMLElement} element
 * @param {number[]} place row and column
 */
export function putAt(element, [row, col]) {
  element.style.setProperty("--row", String(row));
  element.style.setProperty("--col", String(col));
}

function dogPlace() {
  const { maze, walk, position } = state;
  if (position === 0) return placeOf(maze, maze.start);
  const from = placeOf(maze, walk[Math.floor(position)]);
  const to = placeOf(maze, walk[Math.ceil(position)]);
  return from.map((along, axis) => along + (to[axis] - along) * (position % 1));
}

function paint() {
  frame = 0;
  if (scene) paintProgress(scene);
  else scene = paintAll();
  paintedPosition = state.position;
  putAt(dog, dogPlace());
  putAt(door, placeOf(state.maze, state.maze.door));
  dog.classList.toggle("arrived", state.position > 0 && state.position === state.walk.length - 1);
}

function paintSoon() {
  frame ||= requestAnimationFrame(paint);
}

function repaintSoon() {
  scene = null;
  paintSoon();
}

export function startBoard() {
  watch(["theme"], () => (palette = readPalette()));
  watch(["maze"], () => {
    // On a phone the stage takes the maze's shape.
    stage.style.setProperty("--shape", String(Math.max(1, state.maze.cols / state.maze.rows)));
    board.style.setProperty("--rows", String(state.maze.rows));
    board.style.setProperty("--cols", String(state.maze.cols));
  });
  watch(["maze", "walk", "result", "pending", "theme"], repaintSoon);
  watch(["position"], paintSoon);
  new ResizeObserver(repaintSoon).observe(stage);
}
