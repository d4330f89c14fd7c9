/* A board of up to 8x8 as one word: cell (row, col) is bit row * 8 + col. */
#ifndef SOLVER_WORD_H
#define SOLVER_WORD_H

#include "bits.h"
#include "board.h"

enum { WORD_SIDE = 8 };

typedef struct {
    uint64_t open, start, door;
} word_board;

static inline bool word_fits(const tempter_board *board)
{
    return board->rows <= WORD_SIDE && board->cols <= WORD_SIDE;
}

static inline word_board word_pack(const tempter_board *board)
{
    word_board packed = {.start = (uint64_t)1 << (board->start.row * WORD_SIDE + board->start.col),
                         .door = (uint64_t)1 << (board->door.row * WORD_SIDE + board->door.col)};
    for (int row = 0; row < board->rows; row++)
        packed.open |= board->open[row] << (row * WORD_SIDE);
    return packed;
}

/* Each of `cells` moved one step. What leaves the board is lost. */
static inline uint64_t word_step(uint64_t cells, int direction)
{
    const uint64_t first_column = 0x0101010101010101;
    switch (direction) {
    case UP:
        return cells >> WORD_SIDE;
    case DOWN:
        return cells << WORD_SIDE;
    case LEFT:
        return (cells & ~first_column) >> 1;
    default:
        return cells << 1 & ~first_column;
    }
}

/* The direction of the step between two cells that are side by side. */
static inline uint8_t word_direction(uint64_t from, uint64_t to)
{
    return (uint8_t)((to > from) + LEFT * (((to >> 1 & from) | (to << 1 & from)) != 0));
}

static inline uint64_t word_beside(uint64_t cells)
{
    return word_step(cells, UP) | word_step(cells, DOWN) | word_step(cells, LEFT) |
           word_step(cells, RIGHT);
}

/* The places that have two or more of `cells` beside them. */
static inline uint64_t word_beside_two(uint64_t cells)
{
    uint64_t up = word_step(cells, UP);
    uint64_t down = word_step(cells, DOWN);
    uint64_t left = word_step(cells, LEFT);
    uint64_t right = word_step(cells, RIGHT);
    return (up & down) | (left & right) | ((up | down) & (left | right));
}

/* `cells`, which holds both `ends`, less its dead ends. Proof: between its ends a walk enters a
 * cell from one neighbour and leaves by another, so it uses no cell that has fewer than two. */
static inline uint64_t word_trim(uint64_t cells, uint64_t ends)
{
    for (uint64_t before = 0; before != cells;) {
        before = cells;
        cells &= word_beside_two(cells) | ends;
    }
    return cells;
}

/* The cells of the same colour as `cell`. */
static inline uint64_t word_colour_of(uint64_t cell)
{
    const uint64_t light = 0xAA55AA55AA55AA55;
    return (cell & light) != 0 ? light : ~light;
}

/* The most steps that a walk from `head` can take over `cells`, which does not hold `head`. */
static inline int word_colours_allow(uint64_t cells, uint64_t head)
{
    uint64_t same = word_colour_of(head);
    return colours_allow(count_bits(cells & same), count_bits(cells & ~same));
}

#endif
