/* Builds a walk that is nearly the longest. A guess: it proves nothing. */
#ifndef SOLVER_WEAVE_H
#define SOLVER_WEAVE_H

#include "budget.h"
#include "dice.h"
#include "graph.h"
#include "prices.h"

/* `price` must be optimised. It takes less care the further `aim` is under their bound. Returns
 * false if it fails or the turn ends first. */
bool weave(const graph *net, const prices *price, int aim, walk *route, dice *die, arena scratch,
           budget *effort);

#endif
