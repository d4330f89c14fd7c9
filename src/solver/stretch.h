/* Lengthens a walk two steps at a time. A guess: it finds walks and proves nothing. */
#ifndef SOLVER_STRETCH_H
#define SOLVER_STRETCH_H

#include "board.h"

/* Makes `route`, a walk on `board`, as long as it can without passing `steps`. Linear time. */
void stretch(const tempter_board *board, walk *route, int steps);

#endif
