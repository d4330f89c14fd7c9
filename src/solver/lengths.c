/* Decides every length at once: the plan of solve.c, with every open length as a goal. */
#include "distance.h"
#include "inquiry.h"
#include "replay.h"
#include "solver.h"

/* About 2 ms, for replaying the walks that were found before a limit struck. */
enum { STEPS_REPLAYED_AFTER_STOP = 500000 };

static bool accept_walk(const tempter_board *board, const walk *route, int steps,
                        tempter_lengths_result *result)
{
    char letters[TEMPTER_MAX_CELLS];
    if (!replay(board, route, steps, letters))
        return false;
    lengths_add(&result->feasible, steps);
    lengths_remove(&result->undecided, steps);
    result->longest = max_of(result->longest, steps);
    return true;
}

/* What one breadth-first pass shows. */
static bool survey(const tempter_board *board, tempter_lengths_result *result)
{
    distances map;
    distances_measure(board, &map);
    int shortest = map.to_door[cell_number(board->start)];
    if (shortest == OUT_OF_REACH)
        return true;
    result->shortest = shortest;
    result->undecided = lengths_range(shortest, distances_longest_bound(board, &map), 2);
    walk route;
    distances_shortest_walk(board, &map, &route);
    return accept_walk(board, &route, shortest, result);
}

/* Takes in what the blocks have shown, the longest walks first. */
static bool collect(const inquiry *blocks, const tempter_board *board, budget *effort,
                    tempter_lengths_result *result)
{
    lengths_keep_common(&result->undecided, inquiry_possible(blocks));
    length_set fresh = result->undecided;
    lengths_keep_common(&fresh, inquiry_found(blocks));
    int grace = STEPS_REPLAYED_AFTER_STOP;
    for (int steps = lengths_greatest(&fresh); steps >= 0 && grace > 0;
         steps = lengths_previous(&fresh, steps - 1)) {
        walk route;
        inquiry_walk(blocks, steps, &route);
        if (!accept_walk(board, &route, steps, result))
            return false;
        int cost = steps + 32 * blocks->count;
        if (!budget_spend(effort, cost / 4))
            grace -= cost;
    }
    return true;
}

static bool is_open(const tempter_lengths_result *result)
{
    return lengths_least(&result->undecided) >= 0;
}

static bool work_on_blocks(const tempter_solver *solver, const tempter_board *board, budget *effort,
                           tempter_lengths_result *result)
{
    inquiry blocks;
    inquiry_open(&blocks, board, solver->memory, solver->techniques, effort);
    while (collect(&blocks, board, effort, result)) {
        if (!is_open(result) || budget_stopped(effort))
            return true;
        inquiry_advance(&blocks, &result->undecided);
    }
    return false;
}

tempter_status tempter_lengths(tempter_solver *solver, const tempter_board *board,
                               const tempter_limits *limits, tempter_lengths_result *result)
{
    *result = (tempter_lengths_result){.shortest = -1, .longest = -1};
    if (!board_is_valid(board))
        return TEMPTER_INVALID;
    budget effort = budget_start(limits);
    bool replayed = survey(board, result);
    if (budget_spend(&effort, (uint64_t)board->rows * board->cols) && replayed && is_open(result))
        replayed = work_on_blocks(solver, board, &effort, result);
    result->reason = is_open(result) ? effort.stop : TEMPTER_REASON_NONE;
    result->work = effort.spent;
    return replayed ? TEMPTER_OK : TEMPTER_CHECK_FAILED;
}
