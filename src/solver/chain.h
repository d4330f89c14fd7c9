/* Reduces a board to the chain of blocks between its start and its door. */
#ifndef SOLVER_CHAIN_H
#define SOLVER_CHAIN_H

#include "arena.h"
#include "board.h"

/* Each block is a small board of its own, cropped to its cells: either a bare corridor, or a
 * region in which no one cell separates any two others. Its door is the next block's start.
 *
 * The walks on the whole board are exactly the blocks' walks, joined in order. */
typedef struct {
    tempter_board *blocks;
    int count;
} chain;

/* The door must be in reach. */
chain chain_find(const tempter_board *board, arena *memory);

#endif
