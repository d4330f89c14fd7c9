/* Changes the length of a walk by laying parts of it afresh. A guess: it proves nothing. */
#ifndef SOLVER_REROUTE_H
#define SOLVER_REROUTE_H

#include "arena.h"
#include "board.h"
#include "budget.h"
#include "dice.h"

/* Works on `route`, a walk on `board`, until it has `aim` steps or the turn ends. */
void reroute(const tempter_board *board, walk *route, int aim, dice *die, arena scratch,
             budget *effort);

#endif
