/* The complete depth-first search, for a board that fits one word, and its first descent. */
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

/* Guesses: cells with one way on are lost unless they are entered now, so try them first; and head
 * away from the door, so as to finish beside it. */
static uint64_t best_choice(uint64_t choices, uint64_t vacant, uint64_t head, uint64_t door)
{
    uint64_t cramped = choices & ~word_beside_two(vacant);
    uint64_t best = cramped != 0 ? cramped : choices;
    return head > door ? (uint64_t)1 << highest_bit(best) : best & -best;
}

// NOLINTNEXTLINE(misc-no-recursion): at most 64 deep
static tempter_answer walk_on(const search *job, uint64_t vacant, uint64_t head, int left)
{
    if (head == job->door || left == 0)
        return head == job->door && left == 0 ? TEMPTER_YES : TEMPTER_NO;
    if (!budget_spend(job->effort, WORK_PER_NODE))
        return TEMPTER_UNKNOWN;
    vacant = usable_cells(vacant, head, job->door, left);

    for (uint64_t choices = word_beside(head) & vacant; choices != 0;) {
        uint64_t next = best_choice(choices, vacant, head, job->door);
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

/* Proof of its no: every other move so far was ruled out, so no walk can begin differently. */
verdict word_descend(const tempter_board *board, int steps, walk *route)
{
    word_board word = word_pack(board);
    uint64_t head = word.start;
    uint64_t vacant = usable_cells(word.open ^ head, head, word.door, steps);
    bool forced = true;
    for (route->steps = 0; route->steps < steps - 1; route->steps++) {
        uint64_t taken = 0;
        uint64_t vacant_after = 0;
        uint64_t choices = word_beside(head) & vacant & ~word.door;
        while (choices != 0 && (taken == 0 || forced)) {
            uint64_t next = best_choice(choices, vacant, head, word.door);
            choices ^= next;
            uint64_t usable =
                usable_cells(vacant ^ next, next, word.door, steps - route->steps - 1);
            if (usable != 0 && taken != 0) {
                forced = false;
            } else if (usable != 0) {
                taken = next;
                vacant_after = usable;
            }
        }
        if (taken == 0)
            return forced ? verdict_no(TEMPTER_REASON_NO_PATH) : VERDICT_OPEN;
        route->moves[route->steps] = word_direction(head, taken);
        head = taken;
        vacant = vacant_after;
    }
    route->moves[route->steps++] = word_direction(head, word.door);
    return VERDICT_YES;
}
