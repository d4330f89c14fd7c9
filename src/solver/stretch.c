/* Lengthens a walk two steps at a time, by pushing a move sideways into two free cells:
 *
 *     . .        b-c
 *          ->    | |
 *     a-d        a d
 *
 * The three new moves are pushed in their turn. Cells only ever fill up, so a move that cannot be
 * pushed now never can, and one pass is enough. */
#include "stretch.h"

#include "bits.h"

void stretch(const tempter_board *board, walk *route, int steps)
{
    uint64_t vacant[TEMPTER_MAX_SIDE];
    for (int row = 0; row < board->rows; row++)
        vacant[row] = board->open[row];

    /* The moves still to look at, the next one on top. */
    uint8_t pending[TEMPTER_MAX_CELLS];
    int count = route->steps;
    int cell = cell_number(board->start);
    cells_flip(vacant, cell);
    for (int i = 0; i < count; i++) {
        pending[count - 1 - i] = route->moves[i];
        cell += CELL_STEP[route->moves[i]];
        cells_flip(vacant, cell);
    }

    int made = 0;
    cell = cell_number(board->start);
    while (count > 0) {
        uint8_t move = pending[--count];
        int next = cell + CELL_STEP[move];
        /* The two cells are on the walk, so only a sideways step is free from both. */
        unsigned sides = made + count + 3 > steps ? 0
                                                  : cells_exits(vacant, board->rows, cell) &
                                                        cells_exits(vacant, board->rows, next);
        if (sides == 0) {
            route->moves[made++] = move;
            cell = next;
            continue;
        }
        int side = lowest_bit(sides);
        cells_flip(vacant, cell + CELL_STEP[side]);
        cells_flip(vacant, next + CELL_STEP[side]);
        pending[count++] = (uint8_t)opposite(side);
        pending[count++] = move;
        pending[count++] = (uint8_t)side;
    }
    route->steps = made;
}
