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
 * @property {(step: number) => number} depthAt of a step's tile: from 0, standing, to 1, sunk
 */

/** Measures of a detailed tile, as shares of the cell's side. */
const GAP = 0.035;
const CORNER = 0.14;
const THICKNESS = 0.07;

/** A pad and four toes, facing right, for a cell 100 wide. */
const PAW = new Path2D(
  "M2 0c0-4-4-6-6-9-4-5-11-2-10 4q1 5 0 10c-1 6 6 9 10 4 2-3 6-5 6-9z" +
    ["-1-14", "6-5", "6 5", "-1 14"].map((at) => `M${at}a5 4 0 1 0 10 0a5 4 0 1 0-10 0z`).join(""),
);

export function readPalette() {
  return {
    tile: themeColour("tile"),
    tileEdge: themeColour("tile-edge"),
    darkTile: themeColour("tile-dark"),
    darkTileEdge: themeColour("tile-dark-edge"),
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
  return `oklch(${0.62 - 0.15 * share} 0.165 ${48 - 105 * share})`;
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
  const dark = scene.chessboard && colourOf(scene.maze, cell) === 1;
  const [top, edge] = dark
    ? [palette.darkTile, palette.darkTileEdge]
    : [palette.tile, palette.tileEdge];
  if (scene.detailed) {
    context.globalAlpha = 1 - 0.88 * Math.sqrt(depth);
    paintSlab(scene, top, edge, 1 - 0.32 * Math.sqrt(depth));
  } else if (depth < 1) {
    context.globalAlpha = 1 - depth;
    context.fillStyle = top;
    context.fillRect(-size / 2, -size / 2, size, size);
    context.globalAlpha *= 0.4;
    context.fillStyle = edge;
    context.fillRect(size / 2 - 1, -size / 2, 1, size);
    context.fillRect(-size / 2, size / 2 - 1, size - 1, 1);
  }
}

/**
 * The ring that spreads on the water as a tile goes under.
 * @type {(scene: Scene, depth: number) => void}
 */
function paintRipple({ context, size, palette }, depth) {
  const side = size * (0.97 - 0.12 * Math.sin(Math.PI * depth));
  context.globalAlpha = Math.sin(Math.PI * depth) * 0.7;
  context.strokeStyle = palette.wake;
  context.lineWidth = size * 0.022;
  context.beginPath();
  context.roundRect(-side / 2, -side / 2, side, side, size * (CORNER + 0.25 * depth));
  context.stroke();
}

/**
 * From the middle of the step's cell to the middle of its side towards another step's.
 * @type {(scene: Scene, step: number, other: number) => [x: number, y: number]}
 */
function towards({ maze, walk, size }, step, other) {
  const [row, col] = placeOf(maze, walk[step]);
  const [toRow, toCol] = placeOf(maze, walk[other] ?? walk[step]);
  return [((toCol - col) * size) / 2, ((toRow - row) * size) / 2];
}

/**
 * The walk from the side where it enters the cell to the side where it leaves.
 * @param {Scene} scene
 * @param {number} step
 * @param {string} colour
 * @param {number} width as a share of the cell's side
 */
function paintStretch(scene, step, colour, width) {
  const { context, size } = scene;
  const besideDog = scene.depthAt(step) === 0 && scene.depthAt(step - 1) > 0;
  context.strokeStyle = colour;
  // A width that is odd or even with the cell's puts the line's edges on whole pixels.
  context.lineWidth = Math.max(1, size - 2 * Math.round((size * (1 - width)) / 2));
  context.lineJoin = "round";
  context.beginPath();
  context.moveTo(...towards(scene, step, besideDog ? step : step - 1));
  context.lineTo(0, 0);
  context.lineTo(...towards(scene, step, step + 1));
  context.stroke();
}

/** @type {(scene: Scene, step: number, colour: string) => void} */
function paintNumber({ context, size }, step, colour) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(0, 0, size * 0.15 + 5 * devicePixelRatio, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = "white";
  context.fillText(String(step), 0, size * 0.012);
}

/**
 * A print that points the way the dog went.
 * @type {(scene: Scene, step: number) => void}
 */
function paintPaw(scene, step) {
  const { context, size } = scene;
  const [x, y] = towards(scene, step, step + 1);
  context.rotate(Math.atan2(y, x));
  context.scale(size / 100, size / 100);
  context.fillStyle = scene.palette.wake;
  context.fill(PAW);
}

/** @type {(scene: Scene, step: number) => void} */
function paintWalk(scene, step) {
  const { context, detailed, numbered, stale } = scene;
  const depth = scene.depthAt(step);
  context.globalAlpha = stale ? 0.3 : 1;
  if (depth === 0) {
    const colour = walkColour(scene, step);
    paintStretch(scene, step, colour, numbered ? 0.1 : detailed ? 0.26 : 0.4);
    if (numbered && !stale && step > 0) paintNumber(scene, step, colour);
  } else if (detailed) {
    context.globalAlpha = 0.9;
    paintPaw(scene, step);
  } else {
    context.globalAlpha = 0.45;
    paintStretch(scene, step, scene.palette.wake, 0.2);
  }
}

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {number} step when the walk is on this cell, or -1
 */
export function paintCell(scene, cell, step) {
  const { context, size, maze } = scene;
  const [row, col] = placeOf(maze, cell);
  context.setTransform(1, 0, 0, 1, (col + 0.5) * size, (row + 0.5) * size);
  context.clearRect(-size / 2, -size / 2, size, size);
  context.globalAlpha = 1;
  if (maze.walls[cell]) return paintWall(scene);
  const depth = scene.depthAt(step);
  paintTile(scene, cell, depth);
  if (scene.detailed && depth > 0 && depth < 1) paintRipple(scene, depth);
  if (step >= 0) paintWalk(scene, step);
}
