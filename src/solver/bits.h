/* Counting and finding the bits of a word. */
#ifndef SOLVER_BITS_H
#define SOLVER_BITS_H

#include <stdint.h>

/* `word` must not be 0. */
static inline int lowest_bit(uint64_t word)
{
    return __builtin_ctzll(word);
}

/* `word` must not be 0. */
static inline int highest_bit(uint64_t word)
{
    return 63 - __builtin_clzll(word);
}

static inline int count_bits(uint64_t word)
{
    return __builtin_popcountll(word);
}

static inline int min_of(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_of(int a, int b)
{
    return a > b ? a : b;
}

#endif
