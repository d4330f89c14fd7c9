/* What is known, and what is still asked, about the lengths of one block's walks. */
#include "ledger.h"

#include <string.h>

void ledger_open(ledger *book, int shortest, int longest, arena *memory)
{
    *book = (ledger){.possible = lengths_range(shortest, longest, 2),
                     .moves = arena_take(memory, (longest + 1) * sizeof *book->moves),
                     .memory = memory};
}

void ledger_record(ledger *book, const walk *route)
{
    if (lengths_have(&book->found, route->steps))
        return;
    book->moves[route->steps] = arena_take(book->memory, route->steps);
    memcpy(book->moves[route->steps], route->moves, route->steps);
    lengths_add(&book->found, route->steps);
    lengths_remove(&book->wanted, route->steps);
    if (lengths_have(&book->enough, route->steps))
        book->wanted = (length_set){{0}};
}

void ledger_recall(const ledger *book, int length, walk *route)
{
    memcpy(route->moves, book->moves[length], length);
    route->steps = length;
}

void ledger_rule_out(ledger *book, int first, int last)
{
    for (int length = lengths_next(&book->possible, first); length >= 0 && length <= last;
         length = lengths_next(&book->possible, length)) {
        lengths_remove(&book->possible, length);
        lengths_remove(&book->wanted, length);
    }
}
