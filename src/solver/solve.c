/* Decides one length. The plan:
 *
 *     glance    the cheap proofs, and a shortest walk stretched to fit      glance.c
 *     search    if the board is one word, depth first                       word_search.c
 *     reduce    to a chain of blocks, with their corridors contracted       chain.c, graph.c
 *     work      on the blocks in rounds: bound, construct, search, tabulate inquiry.c, block.c
 *     verify    by replaying the walk on the caller's board                 replay.c
 */
#include "inquiry.h"
#include "replay.h"
#include "solver.h"
#include "word.h"
#include "word_search.h"

/* Enough for nearly every 6x6 case. Past this, a small board is decided sooner by its blocks. It
 * must cover the first descent, about 1,000 at most, for tempter_glance to give the same walk. */
enum { WORD_SEARCH_WORK = 8000 };

static verdict search_word(const tempter_board *board, int steps, budget *effort, walk *route)
{
    budget_begin_turn(effort, WORD_SEARCH_WORK);
    verdict found = word_search(board, steps, effort, route);
    budget_end_turn(effort);
    return found;
}

/* Nothing is concluded from a round that a limit cut short: it could differ from a full one. */
static verdict work_on_blocks(const tempter_solver *solver, const tempter_board *board, int steps,
                              budget *effort, walk *route)
{
    inquiry blocks;
    inquiry_open(&blocks, board, solver->memory, solver->techniques, effort);
    length_set goal = lengths_range(steps, steps, 1);
    for (; !budget_stopped(effort); inquiry_advance(&blocks, &goal)) {
        if (lengths_have(inquiry_found(&blocks), steps)) {
            inquiry_walk(&blocks, steps, route);
            return VERDICT_YES;
        }
        if (steps > lengths_greatest(inquiry_possible(&blocks)))
            return verdict_no(TEMPTER_REASON_TOO_LONG);
        if (!lengths_have(inquiry_possible(&blocks), steps))
            return verdict_no(TEMPTER_REASON_NO_PATH);
    }
    return (verdict){TEMPTER_UNKNOWN, effort->stop};
}

static tempter_status verify(const tempter_board *board, int steps, verdict found,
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

static tempter_status first_look(const tempter_board *board, int steps, tempter_result *result)
{
    result->answer = TEMPTER_UNKNOWN;
    result->reason = TEMPTER_REASON_NONE;
    result->work = 0;
    result->moves[0] = '\0';
    if (steps < 0 || !board_is_valid(board))
        return TEMPTER_INVALID;
    walk route;
    result->work = glance_work(board);
    return verify(board, steps, glance(board, steps, &route), &route, result);
}

/* tempter_solve has no need of the descent: its search begins with the same moves. */
tempter_status tempter_glance(const tempter_board *board, int steps, tempter_result *result)
{
    tempter_status status = first_look(board, steps, result);
    if (status != TEMPTER_OK || result->answer != TEMPTER_UNKNOWN || !word_fits(board))
        return status;
    walk route;
    return verify(board, steps, word_descend(board, steps, &route), &route, result);
}

tempter_status tempter_solve(tempter_solver *solver, const tempter_board *board, int steps,
                             const tempter_limits *limits, tempter_result *result)
{
    tempter_status status = first_look(board, steps, result);
    if (status != TEMPTER_OK || result->answer != TEMPTER_UNKNOWN)
        return status;

    budget effort = budget_start(limits);
    walk route;
    verdict found = word_fits(board) && (solver->techniques & TECHNIQUE_SEARCH) != 0
                        ? search_word(board, steps, &effort, &route)
                        : VERDICT_OPEN;
    if (found.answer == TEMPTER_UNKNOWN)
        found = work_on_blocks(solver, board, steps, &effort, &route);
    result->work += effort.spent;
    return verify(board, steps, found, &route, result);
}
