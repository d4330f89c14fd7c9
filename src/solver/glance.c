/* The first look at a case: the cheap proofs, and one try at building the walk. */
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

/* These two give the reason why no walk takes `steps`, or else none, and a shortest walk. */
static tempter_reason survey_word(const tempter_board *board, int steps, walk *route)
{
    word_board word = word_pack(board);
    uint64_t within[WORD_SIDE * WORD_SIDE]; /* the cells within so many steps of the door */
    uint64_t reach = word.door;
    int shortest = 0;
    while ((reach & word.start) == 0) {
        within[shortest++] = reach;
        reach |= word_beside(reach) & word.open;
        if (reach == within[shortest - 1])
            return TEMPTER_REASON_UNREACHABLE;
    }
    tempter_reason reason = shortest_rules_out(shortest, steps);
    if (reason != TEMPTER_REASON_NONE)
        return reason;

    uint64_t usable = word_trim(word.open, word.start | word.door);
    if (steps > word_colours_allow(usable & ~word.start, word.start))
        return TEMPTER_REASON_TOO_LONG;

    route->steps = shortest;
    uint64_t head = word.start;
    for (int step = 0; step < shortest; step++) {
        uint64_t nearer = word_beside(head) & within[shortest - 1 - step];
        nearer &= -nearer;
        route->moves[step] = word_direction(head, nearer);
        head = nearer;
    }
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
    return route->steps == steps ? VERDICT_YES : VERDICT_OPEN;
}
