/* Breadth-first distances on a board of any size. */
#include "distance.h"

#include "bits.h"

#include <string.h>

void distances_measure(const tempter_board *board, distances *map)
{
    for (int cell = 0; cell < board->rows * TEMPTER_MAX_SIDE; cell++)
        map->to_door[cell] = OUT_OF_REACH;
    map->reached[0] = map->reached[1] = 0;

    uint64_t unseen[TEMPTER_MAX_SIDE];
    memcpy(unseen, board->open, board->rows * sizeof *unseen);
    int16_t queue[TEMPTER_MAX_CELLS];
    int queued = 1;
    queue[0] = (int16_t)cell_number(board->door);
    map->to_door[queue[0]] = 0;
    cells_flip(unseen, queue[0]);
    for (int i = 0; i < queued; i++) {
        int cell = queue[i];
        map->reached[cell_colour(cell)]++;
        for (unsigned exits = cells_exits(unseen, board->rows, cell); exits; exits &= exits - 1) {
            int next = cell + CELL_STEP[lowest_bit(exits)];
            cells_flip(unseen, next);
            map->to_door[next] = (int16_t)(map->to_door[cell] + 1);
            queue[queued++] = (int16_t)next;
        }
    }
}

void distances_shortest_walk(const tempter_board *board, const distances *map, walk *route)
{
    route->steps = 0;
    for (int cell = cell_number(board->start); map->to_door[cell] > 0;) {
        unsigned exits = board_exits(board, cell);
        while (map->to_door[cell + CELL_STEP[lowest_bit(exits)]] > map->to_door[cell])
            exits &= exits - 1;
        route->moves[route->steps++] = (uint8_t)lowest_bit(exits);
        cell += CELL_STEP[lowest_bit(exits)];
    }
}

int distances_longest_bound(const tempter_board *board, const distances *map)
{
    int colour = cell_colour(cell_number(board->start));
    return colours_allow(map->reached[colour] - 1, map->reached[colour ^ 1]);
}
