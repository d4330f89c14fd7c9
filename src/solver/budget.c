/* Counts work against the caller's limits, and shares it out in turns. */
#include "budget.h"

/* About 0.1 ms: a deadline is kept closely, and reading a clock this often costs nothing. */
enum { WORK_BETWEEN_POLLS = 10000 };

budget budget_start(const tempter_limits *limits)
{
    budget effort = {.next_poll = WORK_BETWEEN_POLLS, .turn_end = UINT64_MAX};
    if (limits != NULL)
        effort.limits = *limits;
    if (effort.limits.work == 0)
        effort.limits.work = UINT64_MAX;
    return effort;
}

void budget_begin_turn(budget *effort, uint64_t work)
{
    effort->turn_end = effort->spent + work;
    effort->next_check = 0;
}

void budget_end_turn(budget *effort)
{
    effort->turn_end = UINT64_MAX;
}

static uint64_t earlier(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

bool budget_check(budget *effort)
{
    if (budget_stopped(effort))
        return false;
    if (effort->spent >= effort->limits.work) {
        effort->stop = TEMPTER_REASON_WORK_LIMIT;
        return false;
    }
    if (effort->spent >= effort->next_poll) {
        effort->next_poll = effort->spent + WORK_BETWEEN_POLLS;
        if (effort->limits.should_stop != NULL &&
            effort->limits.should_stop(effort->limits.context)) {
            effort->stop = TEMPTER_REASON_STOPPED;
            return false;
        }
    }
    effort->next_check = earlier(earlier(effort->next_poll, effort->limits.work), effort->turn_end);
    return effort->spent < effort->turn_end;
}
