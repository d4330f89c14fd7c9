/* Joins the tables of two neighbouring regions, and takes a joined state apart again. */
#ifndef SOLVER_JOIN_H
#define SOLVER_JOIN_H

#include "plan.h"
#include "prices.h"
#include "table.h"

/* One join of a plan, with the tables of its two parts. No rim is over TABLE_MAX_RIM. */
typedef struct {
    const graph *net;
    const prices *price;
    const rim *whole;
    const rim *rims[2];
    const table *tables[2];
} join;

/* Makes the table of the whole in `memory`, without the states that lose more than `most_loss`.
 * Returns false if memory or the turn ran out. */
bool join_tables(const join *job, int most_loss, table *result, arena *memory, budget *effort);

/* One of a state's lengths. */
typedef struct {
    const state *entry;
    int length;
} choice;

/* Finds the choices in the two parts that together make `whole`, a choice from the joined table.
 * Returns false if memory or the turn ran out. */
bool join_undo(const join *job, choice whole, choice parts[2], arena scratch, budget *effort);

#endif
