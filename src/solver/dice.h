/* Random numbers for the guessing techniques. Seeded from the board, so that answers repeat. */
#ifndef SOLVER_DICE_H
#define SOLVER_DICE_H

#include "bits.h"
#include "board.h"

typedef struct {
    uint64_t state;
} dice;

/* Steele, Lea and Flood's SplitMix64. */
static inline uint64_t dice_roll(dice *die)
{
    uint64_t bits = die->state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static inline dice dice_for(const tempter_board *board)
{
    dice die = {(uint64_t)cell_number(board->start) * TEMPTER_MAX_CELLS + cell_number(board->door)};
    for (int row = 0; row < board->rows; row++)
        die.state = dice_roll(&die) ^ board->open[row];
    return die;
}

/* From 0 to `count` - 1. */
static inline int dice_below(dice *die, int count)
{
    return (int)((dice_roll(die) >> 32) * (uint64_t)count >> 32);
}

/* How much worse a change may be and still be accepted, as in simulated annealing: each further
 * `heat` is half as likely. */
static inline int dice_tolerance(dice *die, int heat)
{
    uint64_t bits = dice_roll(die);
    return (int)((lowest_bit(bits | (uint64_t)1 << 40) * 256 + (bits >> 56)) * heat / 256);
}

#endif
