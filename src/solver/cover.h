/* A set of links on its way to being a walk: a path, with loops and loose ends beside it. */
#ifndef SOLVER_COVER_H
#define SOLVER_COVER_H

#include "bits.h"
#include "budget.h"
#include "graph.h"
#include "prices.h"

typedef struct cover_search cover_search;

typedef struct {
    const graph *net;
    const prices *price;
    uint8_t *used; /* as in graph.h */
    cover_search *search;
} cover;

/* With no links. */
cover cover_new(const graph *net, const prices *price, arena *memory);

/* The links at `node`, with one more at the start and the door. A walk has 0 or 2 everywhere; a
 * node with 1 or 3 is loose. */
static inline int cover_degree(const cover *self, int node)
{
    return count_directions(self->used[node]) + graph_is_end(node);
}

/* Takes and leaves links, along the trail that loses least, from the loose `node` to another loose
 * one, so that neither is loose afterwards. Returns false, with the cover partly changed, if the
 * trail would lose more than `most_loss` or the turn ends. */
bool cover_mend(cover *self, int node, int most_loss, budget *effort);

/* Takes an unused link, in a cover with no loose node, and mends what that loosens without giving
 * the link up again. Fails as cover_mend does. */
bool cover_force(cover *self, int node, int direction, int most_loss, budget *effort);

#endif
