/* Makes walks of the wanted lengths out of the stored ones. A guess: it proves nothing. */
#ifndef SOLVER_RESIZE_H
#define SOLVER_RESIZE_H

#include "budget.h"
#include "ledger.h"

/* Tries each wanted length once, in time linear in the board. */
void resize_walks(const tempter_board *board, ledger *book, budget *effort);

#endif
