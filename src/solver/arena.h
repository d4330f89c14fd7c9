/* Hands out pieces of a solver's one allocation, from either end. */
#ifndef SOLVER_ARENA_H
#define SOLVER_ARENA_H

#include <assert.h>
#include <stddef.h>

/* The bytes that are still free. A function that gets an arena by value borrows it: what it takes
 * is free again when it returns. Pieces are not cleared. */
typedef struct {
    char *low, *high;
} arena;

enum { ARENA_ALIGNMENT = 8 };

static inline size_t arena_rounded(size_t bytes)
{
    return (bytes + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
}

/* For pieces whose size the board bounds, which inquiry.c leaves room for. Each comes right after
 * the one before. */
static inline void *arena_take(arena *memory, size_t bytes)
{
    assert(arena_rounded(bytes) <= (size_t)(memory->high - memory->low));
    memory->low += arena_rounded(bytes);
    return memory->low - arena_rounded(bytes);
}

/* For all others: NULL if there is no room. */
static inline void *arena_try(arena *memory, size_t bytes)
{
    if (arena_rounded(bytes) > (size_t)(memory->high - memory->low))
        return NULL;
    return arena_take(memory, bytes);
}

/* The same from the far end, which leaves the last piece at the near end free to grow. */
static inline void *arena_try_high(arena *memory, size_t bytes)
{
    if (arena_rounded(bytes) > (size_t)(memory->high - memory->low))
        return NULL;
    memory->high -= arena_rounded(bytes);
    return memory->high;
}

#endif
