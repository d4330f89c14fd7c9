/* The complete depth-first search, for a board of any size. */
#ifndef SOLVER_ROW_SEARCH_H
#define SOLVER_ROW_SEARCH_H

#include "budget.h"
#include "glance.h"

/* `steps` must be under TEMPTER_MAX_CELLS. Open if the turn ends first. */
verdict row_search(const tempter_board *board, int steps, budget *effort, walk *route);

#endif
