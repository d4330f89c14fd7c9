/* An upper bound on a block's walks, from a price on each node.
 *
 * Let each link pay the prices of its two nodes, and call what is left of its length its profit.
 * A walk takes one link at the start and one at the door, and two or none at any other node. So
 *
 *     length = profits of its links + prices of its ends + twice the price of each node between
 *           <= all positive profits + prices of the ends + twice the price of every other node
 *
 * whatever the prices are, so long as only the two ends' can be negative. The bound is worked out
 * from the prices alone: a fault in choosing them could loosen it, but not make it false.
 *
 * What a walk falls short of the bound is its loss: the profitable links that it leaves, the
 * unprofitable ones that it takes, and the priced nodes that it misses. */
#ifndef SOLVER_PRICES_H
#define SOLVER_PRICES_H

#include "budget.h"
#include "graph.h"

/* Prices, profits, losses and the bound are all in half steps. */
typedef struct {
    int16_t *of; /* by node */
    int bound;
    /* By node, once optimised: links that a loose version of the problem would take from it. */
    uint8_t *taken;
} prices;

static inline int prices_profit(const prices *price, int node, const graph_link *link)
{
    return 2 * link->length - price->of[node] - price->of[link->to];
}

/* What the prices prove, by the sum above. */
int prices_bound(const prices *price, const graph *net);

/* The same price everywhere: a weak bound, for next to no work. */
prices prices_flat(const graph *net, arena *memory);

/* Changes `price` to give the least bound that prices can. Returns false, with `price` as it was,
 * if the turn ends first. */
bool prices_optimise(prices *price, const graph *net, arena scratch, budget *effort);

#endif
