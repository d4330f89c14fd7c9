/* The complete depth-first search, for a board that fits one word. */
#ifndef SOLVER_WORD_SEARCH_H
#define SOLVER_WORD_SEARCH_H

#include "budget.h"
#include "glance.h"

/* `steps` must have the parity of the shortest walk. Open if the turn ends first. */
verdict word_search(const tempter_board *board, int steps, budget *effort, walk *route);

#endif
