/* Looks for walks of the wanted lengths by local search. A guess: it proves nothing. */
#ifndef SOLVER_WORM_H
#define SOLVER_WORM_H

#include "budget.h"
#include "dice.h"
#include "graph.h"
#include "ledger.h"
#include "prices.h"

/* Goes down the wanted lengths, starting for each from the nearest stored walk, and records the
 * wanted walks that it meets. Stops when none is wanted or the turn ends. */
void worm_run(const graph *net, const prices *price, ledger *book, dice *die, arena scratch,
              budget *effort);

#endif
