/* The complete depth-first search, for a board that fits one word, and its first descent. */
#ifndef SOLVER_WORD_SEARCH_H
#define SOLVER_WORD_SEARCH_H

#include "budget.h"
#include "glance.h"

/* `steps` must have the parity of the shortest walk. Open if the turn ends first. */
verdict word_search(const tempter_board *board, int steps, budget *effort, walk *route);

/* Takes the search's favourite move at each step and never goes back, so its time is bounded. A yes
 * or no is the one that word_search gives. `steps` must also be over the shortest walk's. */
verdict word_descend(const tempter_board *board, int steps, walk *route);

#endif
