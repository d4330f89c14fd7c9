/**
 * Paints one cell of the board: a wall, or a tile with its stretch of the walk.
 *
 * Nothing spills out of a cell, so a frame of play repaints only the few that are sinking.
 */

import { themeColour } from "./dom.js";
import { colourOf, placeOf } from "./maze.js";

/** @import { Maze } from "./maze.js" */

/**
 * @typedef {object} Scene
 * @property {CanvasRenderingContext2D} context
 * @property {ReturnType<typeof readPalette>} palette
 * @property {number} size a cell's side, in the canvas's pixels
 * @property {boolean} detailed whether cells are large enough for bevels and bricks
 * @property {boolean} numbered whether they are large enough for the steps' numbers
 * @property {boolean} chessboard
 * @property {boolean} stale whether the walk belongs to an earlier puzzle
 * @property {Maze} maze
 * @property {number[]} walk
 */

/** Measures of a detailed tile, as shares of the cell's side. */
const GAP = 0.035;
const CORNER = 0.14;
const THICKNESS = 0.07;

export function readPalette() {
  return {
    tile: themeColour("tile"),
    tileEdge: themeColour("tile-edge"),
    darkTile: themeColour("tile-dark"),
    wall: themeColour("wall"),
    wallEdge: themeColour("wall-edge"),
    wake: themeColour("wake"),
  };
}

/**
 * The walk turns from orange to plum as it goes, so that the eye can follow a long one.
 * @type {(scene: Scene, step: number) => string}
 */
function walkColour({ walk }, step) {
  const share = step / (walk.length - 1);
  return `hsl(${Math.round(20 - 75 * share)} ${Math.round(86 - 34 * share)}% 45%)`;
}

/**
 * A slab seen from a little in front, centred on the origin.
 * @param {Scene} scene
 * @param {string} top
 * @param {string} edge
 * @param {number} scale
 */
function paintSlab({ context, size }, top, edge, scale) {
  const side = size * (1 - 2 * GAP) * scale;
  context.fillStyle = edge;
  context.beginPath();
  context.roundRect(-side / 2, -side / 2, side, side, size * CORNER);
  context.fill();
  context.fillStyle = top;
  context.beginPath();
  context.roundRect(-side / 2, -side / 2, side, side * (1 - THICKNESS), size * CORNER);
  context.fill();
}

/** @param {Scene} scene */
function paintWall(scene) {
  const { context, size, palette } = scene;
  if (!scene.detailed) {
    context.fillStyle = palette.wall;
    context.fillRect(-size / 2, -size / 2, size, size);
    return;
  }
  paintSlab(scene, palette.wall, palette.wallEdge, 1);
  const [left, course, mortar] = [size * (GAP - 0.5), size * 0.288, size * 0.025];
  context.fillStyle = palette.wallEdge;
  for (const row of [1, 2]) context.fillRect(left, left + row * course, -2 * left, mortar);
  for (const [row, across] of [
    [0, 0],
    [1, -0.22],
    [1, 0.22],
    [2, 0],
  ]) {
    context.fillRect(size * across - mortar / 2, left + row * course, mortar, course + mortar / 2);
  }
}

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {number} depth
 */
function paintTile(scene, cell, depth) {
  const { context, size, palette } = scene;
  const top = scene.chessboard && colourOf(scene.maze, cell) ? palette.darkTile : palette.tile;
  if (scene.detailed) {
    context.globalAlpha = 1 - 0.86 * depth;
    paintSlab(scene, top, palette.tileEdge, 1 - 0.3 * depth);
  } else if (depth < 1) {
    context.globalAlpha = 1 - depth;
    context.fillStyle = top;
    context.fillRect(-size / 2, -size / 2, size, size);
    context.globalAlpha *= 0.4;
    context.fillStyle = palette.tileEdge;
    context.fillRect(size / 2 - 1, -size / 2, 1, size);
    context.fillRect(-size / 2, size / 2 - 1, size - 1, 1);
  }
}

/**
 * The ring that spreads on the water as a tile goes under.
 * @type {(scene: Scene, depth: number) => void}
 */
function paintRipple({ context, size, palette }, depth) {
  context.globalAlpha = Math.sin(Math.PI * depth);
  context.strokeStyle = palette.wake;
  context.lineWidth = size * 0.025;
  context.beginPath();
  context.arc(0, 0, size * (0.3 + 0.17 * depth), 0, 2 * Math.PI);
  context.stroke();
}

/**
 * The walk from the side where it enters the cell to the side where it leaves.
 * @param {Scene} scene
 * @param {number} step
 * @param {boolean} sunk
 */
function paintStretch(scene, step, sunk) {
  const { context, size, maze, walk } = scene;
  const [row, col] = placeOf(maze, walk[step]);
  /** @type {(neighbour?: number) => [number, number]} */
  const sideTowards = (neighbour = walk[step]) => {
    const [toRow, toCol] = placeOf(maze, neighbour);
    return [((toCol - col) * size) / 2, ((toRow - row) * size) / 2];
  };
  const width = size * (scene.numbered ? 0.11 : 0.36) * (sunk ? 0.45 : 1);
  context.globalAlpha = scene.stale ? 0.3 : 1;
  context.strokeStyle = context.fillStyle = sunk ? scene.palette.wake : walkColour(scene, step);
  // A width of the cell's parity puts the line's edges on whole pixels.
  context.lineWidth = Math.max(1, size - 2 * Math.round((size - width) / 2));
  context.lineJoin = "round";
  context.beginPath();
  context.moveTo(...sideTowards(walk[step - 1]));
  context.lineTo(0, 0);
  context.lineTo(...sideTowards(walk[step + 1]));
  context.stroke();
  if (scene.numbered && !scene.stale) paintMilestone(scene, step, sunk);
}

/**
 * A disc with the step's number, or just a dot on the water.
 * @type {(scene: Scene, step: number, sunk: boolean) => void}
 */
function paintMilestone({ context, size }, step, sunk) {
  context.beginPath();
  context.arc(
    0,
    0,
    size * (sunk ? 0.07 : 0.16) + (sunk ? 0 : 4 * devicePixelRatio),
    0,
    2 * Math.PI,
  );
  context.fill();
  if (sunk) return;
  context.fillStyle = "white";
  context.fillText(String(step), 0, size * 0.012);
}

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {number} step when the walk is on this cell, or -1
 * @param {number} depth from 0, standing, to 1, sunk
 */
export function paintCell(scene, cell, step, depth) {
  const { context, size, maze } = scene;
  const [row, col] = placeOf(maze, cell);
  context.setTransform(1, 0, 0, 1, (col + 0.5) * size, (row + 0.5) * size);
  context.clearRect(-size / 2, -size / 2, size, size);
  context.globalAlpha = 1;
  if (maze.walls[cell]) return paintWall(scene);
  paintTile(scene, cell, depth);
  if (scene.detailed && depth > 0 && depth < 1) paintRipple(scene, depth);
  if (step >= 0) paintStretch(scene, step, depth > 0);
}
