/* Decides lengths on a board of any size, by way of its blocks. A walk is one walk from each block,
 * chosen freely, so the board's lengths are the sums of the blocks' lengths. Sums of walks found
 * are walks, and a length that is no sum of possible ones is impossible. */
#include "inquiry.h"

#include "chain.h"

#include <string.h>

/* Room for all that arena_take hands out for a whole case. A block takes 4.5 KiB, and there are at
 * most 2,049, since every other one adds three cells or more. A cell takes under 500 bytes in its
 * block's graph and plan, and 1 KiB more for stored walks only where blocks are large and so few:
 * under 12 MiB in all. No technique takes more than 2 MiB of scratch that way. */
enum { KEPT_BYTES = 13 * 1024 * 1024 };

/* Brings the sums up to date with block `i` by size. */
static void add_up(inquiry *self, int i)
{
    const ledger *book = &self->by_size[i]->book;
    self->found[i + 1] = lengths_sums(&self->found[i], &book->found);
    self->possible[i + 1] = lengths_sums(&self->possible[i], &book->possible);
    budget_spend(self->shop.effort, 20 + self->by_size[i]->cells);
}

void inquiry_open(inquiry *self, const tempter_board *board, arena memory, unsigned techniques,
                  budget *effort)
{
    char *border = memory.low + KEPT_BYTES;
    self->shop = (workshop){{memory.low, border}, {border, memory.high}, effort, techniques};
    arena *kept = &self->shop.kept;
    chain reduced = chain_find(board, kept);
    budget_spend(effort, 2 * (uint64_t)board->rows * board->cols);

    int count = self->count = reduced.count;
    self->blocks = arena_take(kept, count * sizeof(block));
    self->by_size = arena_take(kept, count * sizeof(block *));
    self->found = arena_take(kept, (count + 1) * sizeof(length_set));
    self->possible = arena_take(kept, (count + 1) * sizeof(length_set));
    self->useful = arena_take(kept, (count + 1) * sizeof(length_set));
    for (int i = 0; i < count; i++) {
        block *added = &self->blocks[i];
        block_open(added, &reduced.blocks[i], &self->shop);
        int place = i;
        for (; place > 0 && self->by_size[place - 1]->cells > added->cells; place--)
            self->by_size[place] = self->by_size[place - 1];
        self->by_size[place] = added;
    }
    self->found[0] = self->possible[0] = lengths_range(0, 0, 1);
    for (int i = 0; i < count; i++)
        add_up(self, i);
}

/* Block `i` by size is asked for each open length that could be its share of a goal. */
static void ask(inquiry *self, int i, const length_set *goals)
{
    ledger *book = &self->by_size[i]->book;
    length_set open = book->possible;
    lengths_remove_all(&open, &book->found);
    book->wanted = lengths_bridging(&open, &self->possible[i], &self->useful[i + 1]);

    /* For a single goal, the last block need only complete one of the others' walks. */
    bool last_step = i == self->count - 1 && lengths_least(goals) == lengths_greatest(goals);
    book->enough =
        last_step ? lengths_bridging(&book->possible, &self->found[i], goals) : (length_set){{0}};
    if (lengths_meet(&book->enough, &book->found))
        book->wanted = (length_set){{0}};
}

void inquiry_advance(inquiry *self, const length_set *goals)
{
    self->useful[self->count] = *goals;
    for (int i = self->count - 1; i > 0; i--)
        self->useful[i] =
            lengths_differences(&self->useful[i + 1], &self->by_size[i]->book.possible);
    /* Small blocks are soon decided, which narrows what the large ones are asked. */
    for (int i = 0; i < self->count; i++) {
        ask(self, i, goals);
        block_work(self->by_size[i]);
        add_up(self, i);
    }
}

void inquiry_walk(const inquiry *self, int steps, walk *route)
{
    route->steps = steps;
    int16_t share[TEMPTER_MAX_CELLS]; /* by block, in the order of a walk */
    memset(share, 0, self->count * sizeof *share);
    for (int i = self->count - 1; i >= 0; i--) {
        const length_set *own = &self->by_size[i]->book.found;
        int length = lengths_next(own, steps - lengths_greatest(&self->found[i]));
        while (!lengths_have(&self->found[i], steps - length))
            length = lengths_next(own, length + 1);
        share[self->by_size[i] - self->blocks] = (int16_t)length;
        steps -= length;
    }
    uint8_t *end = route->moves;
    for (int i = 0; i < self->count; end += share[i++])
        memcpy(end, self->blocks[i].book.moves[share[i]], share[i]);
}
