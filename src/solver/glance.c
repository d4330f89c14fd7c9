/* The first look at a case: the cheap proofs, and a direct try at building the walk. */
#include "glance.h"

#include "distance.h"
#include "stretch.h"
#include "word.h"

/* What the length of the shortest walk rules out. Colour the board like a chessboard: every move
 * changes colour, so all walks between two given cells have the same parity as the shortest. */
static tempter_reason shortest_rules_out(int shortest, int steps)
{
    if (steps < shortest)
        return TEMPTER_REASON_TOO_SHORT;
    return (steps - shortest) % 2 != 0 ? TEMPTER_REASON_PARITY : TEMPTER_REASON_NONE;
}

/* Sets within[n] to the `cells` within n steps of `from`, until that stops growing or meets `goal`.
 * Returns the last n. */
static int spread(uint64_t from, uint64_t cells, uint64_t goal, uint64_t *within)
{
    int last = 0;
    for (within[0] = from; (within[last] & goal) == 0; last++) {
        uint64_t reach = within[last] | (word_beside(within[last]) & cells);
        if (reach == within[last])
            break;
        within[last + 1] = reach;
    }
    return last;
}

/* Adds a shortest walk from `head`, which is `distance` steps from within[0]. */
static void descend(uint64_t head, const uint64_t *within, int distance, walk *route)
{
    while (distance-- > 0) {
        uint64_t nearer = word_beside(head) & within[distance];
        nearer &= -nearer;
        route->moves[route->steps++] = word_direction(head, nearer);
        head = nearer;
    }
}

/* For a small board whose shortest walk could not be stretched far enough.
 *
 * Proof: a walk passes through neither of its ends, so each cell between them can be reached from
 * the start without the door, and from the door without the start.
 * Guess: another first move may give a walk that stretches further. */
static verdict look_again(const tempter_board *board, int steps, walk *route)
{
    word_board word = word_pack(board);
    uint64_t ends = word.start | word.door;
    uint64_t within[WORD_SIDE * WORD_SIDE];
    uint64_t usable = within[spread(word.start, word.open & ~ends, 0, within)];
    int last = spread(word.door, usable & ~ends, 0, within);
    usable = word_trim(within[last] | ends, ends);
    if (steps > word_colours_allow(usable & ~word.start, word.start))
        return verdict_no(TEMPTER_REASON_TOO_LONG);

    for (int distance = 1; distance <= last && distance < steps; distance++) {
        uint64_t firsts = word_beside(word.start) & within[distance] & ~within[distance - 1];
        for (; firsts != 0; firsts &= firsts - 1) {
            route->steps = 1;
            route->moves[0] = word_direction(word.start, firsts & -firsts);
            descend(firsts & -firsts, within, distance, route);
            stretch(board, route, steps);
            if (route->steps == steps)
                return VERDICT_YES;
        }
    }
    return VERDICT_OPEN;
}

/* These two give the reason why no walk takes `steps`, or else none, and a shortest walk. */
static tempter_reason survey_word(const tempter_board *board, int steps, walk *route)
{
    word_board word = word_pack(board);
    uint64_t within[WORD_SIDE * WORD_SIDE];
    int shortest = spread(word.door, word.open, word.start, within);
    if ((within[shortest] & word.start) == 0)
        return TEMPTER_REASON_UNREACHABLE;
    tempter_reason reason = shortest_rules_out(shortest, steps);
    if (reason != TEMPTER_REASON_NONE)
        return reason;

    uint64_t usable = word_trim(word.open, word.start | word.door);
    if (steps > word_colours_allow(usable & ~word.start, word.start))
        return TEMPTER_REASON_TOO_LONG;

    route->steps = 0;
    descend(word.start, within, shortest, route);
    return TEMPTER_REASON_NONE;
}

static tempter_reason survey_rows(const tempter_board *board, int steps, walk *route)
{
    distances map;
    distances_measure(board, &map);
    int shortest = map.to_door[cell_number(board->start)];
    if (shortest == OUT_OF_REACH)
        return TEMPTER_REASON_UNREACHABLE;
    tempter_reason reason = shortest_rules_out(shortest, steps);
    if (reason != TEMPTER_REASON_NONE)
        return reason;
    if (steps > distances_longest_bound(board, &map))
        return TEMPTER_REASON_TOO_LONG;
    distances_shortest_walk(board, &map, route);
    return TEMPTER_REASON_NONE;
}

verdict glance(const tempter_board *board, int steps, walk *route)
{
    tempter_reason reason =
        word_fits(board) ? survey_word(board, steps, route) : survey_rows(board, steps, route);
    if (reason != TEMPTER_REASON_NONE)
        return verdict_no(reason);
    if (route->steps < steps)
        stretch(board, route, steps);
    if (route->steps == steps)
        return VERDICT_YES;
    return word_fits(board) ? look_again(board, steps, route) : VERDICT_OPEN;
}
