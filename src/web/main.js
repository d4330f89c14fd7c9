/** Starts the playground. Its parts meet in state.js, and react in the order they start here. */

import { startAsker } from "./asker.js";
import { startBoard } from "./board.js";
import { startCases } from "./cases.js";
import { startCursor } from "./cursor.js";
import { startHistory } from "./history.js";
import { startJudge } from "./judge.js";
import { startPlayer } from "./player.js";
import { startPointer } from "./pointer.js";
import { startPreferences } from "./preferences.js";
import { startShare } from "./share.js";
import { startStrip } from "./strip.js";
import { startToolbar } from "./toolbar.js";
import { startVerdict } from "./verdict.js";

startPreferences();
startShare();
startAsker();

startHistory();
startToolbar();
startBoard();
startPointer();
startCursor();
startPlayer();
startVerdict();
startStrip();
startCases();
startJudge();
