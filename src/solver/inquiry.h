/* Decides lengths on a board of any size, by way of its blocks. */
#ifndef SOLVER_INQUIRY_H
#define SOLVER_INQUIRY_H

#include "block.h"

typedef struct {
    workshop shop;
    block *blocks;   /* in the order of a walk */
    block **by_size; /* the same, the smallest first */
    int count;
    /* Entry i of each is about the sums over the i smallest blocks; entry `count` is the board. */
    length_set *found;
    length_set *possible;
    length_set *useful; /* the sums that the other blocks could make up to a goal */
} inquiry;

/* The door must be in reach, and `memory` be all but a few bytes of TEMPTER_MIN_MEMORY_BYTES or
 * more. `self` must not move afterwards. */
void inquiry_open(inquiry *self, const tempter_board *board, arena memory, unsigned techniques,
                  budget *effort);

/* One round of work on `goals`: lengths that are possible and not yet found. */
void inquiry_advance(inquiry *self, const length_set *goals);

/* The lengths for which inquiry_walk has a walk. */
static inline const length_set *inquiry_found(const inquiry *self)
{
    return &self->found[self->count];
}

/* The lengths that are not proved impossible. */
static inline const length_set *inquiry_possible(const inquiry *self)
{
    return &self->possible[self->count];
}

void inquiry_walk(const inquiry *self, int steps, walk *route);

#endif
