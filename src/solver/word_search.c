/* The complete depth-first search, for a board that fits one word. */
#include "word_search.h"

#include "word.h"

enum { WORK_PER_NODE = 4 };

typedef struct {
    uint64_t door;
    budget *effort;
    uint8_t *moves_end; /* the move made with n steps left goes n places before this */
} search;

/* The part of `vacant` that a walk of `left` steps from `head` to the door could use, or 0 if
 * there is no such walk. Apart from the door, each of those cells is no dead end, and is fewer than
 * `left` steps from `head` over vacant cells other than the door. */
static uint64_t usable_cells(uint64_t vacant, uint64_t head, uint64_t door, int left)
{
    vacant = word_trim(vacant | head, head | door) & ~door;
    uint64_t reach = head;
    uint64_t before = 0;
    for (int distance = 1; distance < left && reach != before; distance++) {
        before = reach;
        reach |= word_beside(reach) & vacant;
    }
    uint64_t usable = (reach ^ head) | door;
    return (word_beside(door) & reach) != 0 && word_colours_allow(usable, head) >= left ? usable
                                                                                        : 0;
}

// NOLINTNEXTLINE(misc-no-recursion): at most 64 deep
static tempter_answer walk_on(const search *job, uint64_t vacant, uint64_t head, int left)
{
    if (head == job->door || left == 0)
        return head == job->door && left == 0 ? TEMPTER_YES : TEMPTER_NO;
    if (!budget_spend(job->effort, WORK_PER_NODE))
        return TEMPTER_UNKNOWN;
    vacant = usable_cells(vacant, head, job->door, left);

    /* Guesses: cells with one way on are lost unless they are entered now, so try them first; and
     * head away from the door, so as to finish beside it. */
    uint64_t choices = word_beside(head) & vacant;
    uint64_t cramped = ~word_beside_two(vacant);
    while (choices != 0) {
        uint64_t next = (choices & cramped) != 0 ? choices & cramped : choices;
        next = head > job->door ? (uint64_t)1 << highest_bit(next) : next & -next;
        choices ^= next;
        job->moves_end[-left] = word_direction(head, next);
        tempter_answer answer = walk_on(job, vacant ^ next, next, left - 1);
        if (answer != TEMPTER_NO)
            return answer;
    }
    return TEMPTER_NO;
}

verdict word_search(const tempter_board *board, int steps, budget *effort, walk *route)
{
    word_board word = word_pack(board);
    search job = {word.door, effort, route->moves + steps};
    route->steps = steps;
    tempter_answer answer = walk_on(&job, word.open ^ word.start, word.start, steps);
    if (answer == TEMPTER_NO)
        return verdict_no(TEMPTER_REASON_NO_PATH);
    return answer == TEMPTER_YES ? VERDICT_YES : VERDICT_OPEN;
}
