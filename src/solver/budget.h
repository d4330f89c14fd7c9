/* Counts work against the caller's limits, and shares it out in turns. */
#ifndef SOLVER_BUDGET_H
#define SOLVER_BUDGET_H

#include "tempter.h"

typedef struct {
    tempter_limits limits;
    uint64_t spent;
    uint64_t next_poll;  /* of limits.should_stop */
    uint64_t turn_end;   /* of the technique that is running */
    uint64_t next_check; /* nothing above needs a look before this much is spent */
    tempter_reason stop; /* why the whole run must end; once set, it stays */
} budget;

/* `limits` may be NULL. The first turn has no end. */
budget budget_start(const tempter_limits *limits);

/* Begins a turn that ends after `work` more. Turns depend on the case alone, never on the limits.
 */
void budget_begin_turn(budget *effort, uint64_t work);
void budget_end_turn(budget *effort);

bool budget_check(budget *effort);

/* Charges `work`. Returns false if the turn or the whole run is over: the caller then returns at
 * once, and claims nothing that it has not finished proving. */
static inline bool budget_spend(budget *effort, uint64_t work)
{
    effort->spent += work;
    return effort->spent < effort->next_check || budget_check(effort);
}

static inline bool budget_stopped(const budget *effort)
{
    return effort->stop != TEMPTER_REASON_NONE;
}

#endif
