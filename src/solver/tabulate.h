/* The exact method: dynamic programming over a plan's regions. */
#ifndef SOLVER_TABULATE_H
#define SOLVER_TABULATE_H

#include "ledger.h"
#include "plan.h"
#include "prices.h"

/* Works out the regions' tables, cheapest first, for walks of `least` steps or more. If it reaches
 * the whole block, it decides the wanted lengths from `least` up that are fewer than 128 *
 * `words` steps under the longest. If the plan, the memory or the turn ends sooner, it still rules
 * out the lengths over the bound that the tables so far give. */
void tabulate(const plan *order, const prices *price, int least, int words, ledger *book,
              arena scratch, budget *effort);

#endif
