/* The library's entry points. */
#include "distance.h"
#include "length_set.h"
#include "replay.h"
#include "row_search.h"
#include "word.h"
#include "word_search.h"

#include <stdlib.h>

struct tempter_solver {
    size_t memory_bytes;
};

tempter_solver *tempter_solver_new(size_t memory_bytes)
{
    tempter_solver *solver = memory_bytes < TEMPTER_MIN_MEMORY_BYTES ? NULL : malloc(memory_bytes);
    if (solver != NULL)
        solver->memory_bytes = memory_bytes;
    return solver;
}

void tempter_solver_free(tempter_solver *solver)
{
    free(solver);
}

static tempter_status report(const tempter_board *board, int steps, verdict found,
                             const walk *route, tempter_result *result)
{
    if (found.answer == TEMPTER_YES && !replay(board, route, steps, result->moves)) {
        result->moves[0] = '\0';
        return TEMPTER_CHECK_FAILED;
    }
    result->answer = found.answer;
    result->reason = found.reason;
    return TEMPTER_OK;
}

tempter_status tempter_glance(const tempter_board *board, int steps, tempter_result *result)
{
    result->answer = TEMPTER_UNKNOWN;
    result->reason = TEMPTER_REASON_NONE;
    result->work = 0;
    result->moves[0] = '\0';
    if (steps < 0 || !board_is_valid(board))
        return TEMPTER_INVALID;
    walk route;
    result->work = glance_work(board);
    return report(board, steps, glance(board, steps, &route), &route, result);
}

tempter_status tempter_solve(tempter_solver *solver, const tempter_board *board, int steps,
                             const tempter_limits *limits, tempter_result *result)
{
    (void)solver;
    tempter_status status = tempter_glance(board, steps, result);
    if (status != TEMPTER_OK || result->answer != TEMPTER_UNKNOWN)
        return status;
    budget effort = budget_start(limits);
    walk route;
    verdict found = word_fits(board) ? word_search(board, steps, &effort, &route)
                                     : row_search(board, steps, &effort, &route);
    if (found.answer == TEMPTER_UNKNOWN)
        found.reason = effort.stop;
    result->work += effort.spent;
    return report(board, steps, found, &route, result);
}

tempter_status tempter_lengths(tempter_solver *solver, const tempter_board *board,
                               const tempter_limits *limits, tempter_lengths_result *result)
{
    *result = (tempter_lengths_result){.shortest = -1, .longest = -1};
    if (!board_is_valid(board))
        return TEMPTER_INVALID;
    distances map;
    distances_measure(board, &map);
    int shortest = map.to_door[cell_number(board->start)];
    if (shortest == OUT_OF_REACH)
        return TEMPTER_OK;
    result->shortest = shortest;
    result->undecided = lengths_range(shortest, distances_longest_bound(board, &map), 2);
    budget effort = budget_start(limits);
    for (int steps = shortest; steps >= 0; steps = lengths_next(&result->undecided, 0)) {
        tempter_result one;
        if (tempter_solve(solver, board, steps, limits, &one) != TEMPTER_OK)
            return TEMPTER_CHECK_FAILED;
        if (one.answer == TEMPTER_YES) {
            lengths_add(&result->feasible, steps);
            result->longest = steps;
        }
        if (one.answer != TEMPTER_UNKNOWN)
            lengths_remove(&result->undecided, steps);
        if (!budget_spend(&effort, one.work) || one.answer == TEMPTER_UNKNOWN) {
            if (lengths_least(&result->undecided) >= 0)
                result->reason = budget_stopped(&effort) ? effort.stop : one.reason;
            break;
        }
    }
    result->work = effort.spent;
    return TEMPTER_OK;
}
