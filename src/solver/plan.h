/* The order in which the dynamic programme joins a block's links into ever larger regions. Any
 * order gives the right answer; a good one keeps the regions' rims short, and so is quick. */
#ifndef SOLVER_PLAN_H
#define SOLVER_PLAN_H

#include "budget.h"
#include "dice.h"
#include "graph.h"

/* The longest rim that a plan considers. Tables need shorter ones, but a plan may have to pass
 * through a poor order to reach a good one. */
enum { PLAN_MAX_RIM = 27, NO_REGION = -1 };

/* The nodes where a region meets the rest of the block, in rising order. The start and the door
 * stay on the rim of every region that holds them. */
typedef struct {
    int16_t nodes[PLAN_MAX_RIM];
    uint8_t inside[PLAN_MAX_RIM]; /* how many of the node's links are in the region */
    uint8_t size;
    float states; /* an estimate of the size of the region's table */
} rim;

/* A set of links: a single one, or two regions together. */
typedef struct {
    rim edge;
    float cost;       /* an estimate of the pairs of states that joining the parts takes */
    int16_t parts[2]; /* NO_REGION for a single link */
    int16_t node;     /* a single link leaves this node */
    uint8_t direction;
} region;

typedef struct {
    const graph *net;
    region *regions; /* the single links come first */
    int count;
} plan;

static inline bool plan_is_complete(const plan *order)
{
    return order->count == 2 * order->net->link_count - 1;
}

/* Room for a plan, with no regions yet. */
plan plan_new(const graph *net, arena *memory);

/* Both are for the same graph. */
void plan_copy(plan *to, const plan *from);

/* Makes a plan afresh by joining neighbours, the smallest results first, until the turn ends or
 * the rims get too long. */
void plan_greedily(plan *order, dice *die, budget *effort);

/* Lowers the cost of a complete plan with about `most_work`. Its last region stays the whole. */
void plan_improve(plan *order, uint64_t most_work, dice *die, budget *effort);

float plan_cost(const plan *order);

/* Lists the regions that have parts, each after its parts, and returns how many there are. */
int plan_list_joins(const plan *order, int16_t *joins);

#endif
