/* The first look at a case: the cheap proofs, and one try at building the walk. */
#ifndef SOLVER_GLANCE_H
#define SOLVER_GLANCE_H

#include "board.h"

typedef struct {
    tempter_answer answer;
    tempter_reason reason;
} verdict;

static const verdict VERDICT_YES = {TEMPTER_YES, TEMPTER_REASON_NONE};
static const verdict VERDICT_OPEN = {TEMPTER_UNKNOWN, TEMPTER_REASON_WORK_LIMIT};

static inline verdict verdict_no(tempter_reason reason)
{
    return (verdict){TEMPTER_NO, reason};
}

/* With a yes, `route` is the walk. */
verdict glance(const tempter_board *board, int steps, walk *route);

/* What a glance costs, in work. */
static inline uint64_t glance_work(const tempter_board *board)
{
    return (uint64_t)board->rows * board->cols;
}

#endif
