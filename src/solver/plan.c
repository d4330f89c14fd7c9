/* Chooses the order of the dynamic programme's joins: a greedy tree of regions, which simulated
 * annealing then reshapes by rotations, as is done for contracting tensor networks. */
#include "plan.h"

#include <string.h>

static const float CHEAP_JOIN = 2000;
static const float TOO_COSTLY = 1e30F;

enum {
    /* In 1024ths: at first, a rotation that costs a fifth more is taken one time in two. */
    FIRST_HEAT = 200,
    /* A few joins are most of a plan's cost, so they are tried this often for each try of all. */
    SWEEPS_OF_COSTLY_JOINS = 16,
};

/* Writes the rim of two regions together to `both`, and returns the cost of joining them. */
static float join_rims(const graph *net, const rim *a, const rim *b, rim *both)
{
    /* Fitted to real tables: how much a node multiplies the states of a rim, by the number of its
     * links on the side that has fewer, and the share of pairs that agree on a shared node. */
    static const float GROWTH[] = {1.2F, 2.3F, 3.2F};
    static const float AGREEING = 0.5F;
    float pairs = a->states * b->states;
    float states = 1;
    int size = 0;
    for (int i = 0, j = 0; i < a->size || j < b->size;) {
        int from_a = i < a->size ? a->nodes[i] : INT16_MAX;
        int from_b = j < b->size ? b->nodes[j] : INT16_MAX;
        int node = min_of(from_a, from_b);
        int inside = i < a->size && from_a == node ? a->inside[i++] : 0;
        inside += j < b->size && from_b == node ? b->inside[j++] : 0;
        int outside = net->nodes[node].degree - inside;
        pairs *= from_a == from_b ? AGREEING : 1;
        if (outside == 0 && !graph_is_end(node))
            continue;
        if (size == PLAN_MAX_RIM) {
            both->states = TOO_COSTLY;
            return TOO_COSTLY;
        }
        both->nodes[size] = (int16_t)node;
        both->inside[size++] = (uint8_t)inside;
        states *= GROWTH[min_of(inside, outside)];
    }
    both->size = (uint8_t)size;
    both->states = states;
    return pairs + a->states + b->states;
}

plan plan_new(const graph *net, arena *memory)
{
    return (plan){net, arena_take(memory, sizeof(region) * 2 * net->link_count), 0};
}

void plan_copy(plan *to, const plan *from)
{
    to->count = from->count;
    memcpy(to->regions, from->regions, from->count * sizeof(region));
}

/* Which region each link is in so far, as a union-find forest over regions. */
typedef struct {
    int16_t first[TEMPTER_MAX_CELLS][DIRECTIONS]; /* by node: a region with that link, or none */
    int16_t parent[4 * TEMPTER_MAX_CELLS];
} ownership;

static int owner_of(ownership *owners, int node, int direction)
{
    int id = owners->first[node][direction];
    while (id != NO_REGION && owners->parent[id] != NO_REGION)
        id = owners->parent[id];
    return owners->first[node][direction] = (int16_t)id;
}

static void add_links(plan *order, ownership *owners)
{
    const graph *net = order->net;
    memset(owners->first, NO_REGION, net->node_count * sizeof owners->first[0]);
    memset(owners->parent, NO_REGION, sizeof owners->parent[0] * 2 * net->link_count);
    order->count = 0;
    for (int node = 0; node < net->node_count; node++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const graph_link *link = &net->nodes[node].links[direction];
            if (link->to < node)
                continue;
            owners->first[node][direction] = owners->first[link->to][link->back] =
                (int16_t)order->count;
            order->regions[order->count++] =
                (region){.edge = {{(int16_t)node, link->to}, {1, 1}, 2, 2},
                         .parts = {NO_REGION, NO_REGION},
                         .node = (int16_t)node,
                         .direction = (uint8_t)direction};
        }
}

/* Joins the best two regions that meet at `node`, if the result is small enough. Returns the
 * states of that result, or 0 if only one region is left there. */
static float join_at(plan *order, ownership *owners, int node, float most_states)
{
    int ids[DIRECTIONS];
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int id = owner_of(owners, node, direction);
        bool fresh = id != NO_REGION;
        for (int i = 0; i < count; i++)
            fresh &= ids[i] != id;
        if (fresh)
            ids[count++] = id;
    }
    if (count < 2)
        return 0;
    region best = {.edge.states = TOO_COSTLY};
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) {
            region both = {.parts = {(int16_t)ids[i], (int16_t)ids[j]}};
            both.cost = join_rims(order->net, &order->regions[ids[i]].edge,
                                  &order->regions[ids[j]].edge, &both.edge);
            if (both.edge.states < best.edge.states)
                best = both;
        }
    if (best.edge.states <= most_states) {
        owners->parent[best.parts[0]] = owners->parent[best.parts[1]] = (int16_t)order->count;
        order->regions[order->count++] = best;
    }
    return best.edge.states;
}

void plan_greedily(plan *order, dice *die, budget *effort)
{
    ownership owners;
    add_links(order, &owners);
    int16_t busy[TEMPTER_MAX_CELLS]; /* the nodes where regions still meet, shuffled */
    int count = 0;
    for (; count < order->net->node_count; count++) {
        int other = dice_below(die, count + 1);
        busy[count] = other < count ? busy[other] : 0;
        busy[other] = (int16_t)count;
    }
    for (float limit = 0; count > 0 && limit < TOO_COSTLY;) {
        float next_limit = TOO_COSTLY;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            float states = join_at(order, &owners, busy[i], limit);
            if (states == 0)
                continue;
            busy[kept++] = busy[i];
            next_limit = states < next_limit ? states : next_limit;
            if (!budget_spend(effort, 8))
                return;
        }
        count = kept;
        limit = next_limit > limit ? 2 * next_limit : limit;
    }
}

/* Tries turning (a + b) + c into a + (b + c). */
static void rotate(plan *order, region *whole, int heat, dice *die)
{
    uint64_t roll = dice_roll(die);
    int side = roll & 1;
    if (order->regions[whole->parts[side]].parts[0] == NO_REGION)
        side = !side;
    region *inner = &order->regions[whole->parts[side]];
    if (inner->parts[0] == NO_REGION)
        return;
    int16_t *a = &inner->parts[roll >> 1 & 1];
    int16_t b = inner->parts[!(roll >> 1 & 1)];
    int16_t *c = &whole->parts[!side];

    float allowed = (inner->cost + whole->cost) * (1 + (float)dice_tolerance(die, heat) / 1024);
    rim edge;
    float inner_cost =
        join_rims(order->net, &order->regions[b].edge, &order->regions[*c].edge, &edge);
    if (inner_cost + edge.states > allowed)
        return;
    rim same;
    float whole_cost = join_rims(order->net, &order->regions[*a].edge, &edge, &same);
    if (inner_cost + whole_cost > allowed)
        return;
    int16_t moved = *a;
    *a = *c;
    *c = moved;
    inner->edge = edge;
    inner->cost = inner_cost;
    whole->cost = whole_cost;
}

/* Tries a rotation at each region in `ids`, and then drops the cheap ones from that list. */
static int sweep(plan *order, int16_t *ids, int count, int heat, dice *die, budget *effort)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        region *whole = &order->regions[ids[i]];
        if (!budget_spend(effort, 3 + whole->edge.size))
            return 0;
        rotate(order, whole, heat, die);
        if (whole->cost > CHEAP_JOIN)
            ids[kept++] = ids[i];
    }
    return kept;
}

void plan_improve(plan *order, uint64_t most_work, dice *die, budget *effort)
{
    /* Planning for about as long as the plan would run cannot pay. */
    float half_cost = plan_cost(order) / 2;
    uint64_t work = half_cost < (float)most_work ? (uint64_t)half_cost : most_work;
    for (uint64_t end = effort->spent + work; budget_spend(effort, 1) && effort->spent < end;) {
        int heat = (int)(FIRST_HEAT * (float)(end - effort->spent) / (float)work);
        int16_t ids[2 * TEMPTER_MAX_CELLS];
        int count = plan_list_joins(order, ids);
        for (int i = 0; i < SWEEPS_OF_COSTLY_JOINS; i++)
            count = sweep(order, ids, count, heat, die, effort);
    }
}

float plan_cost(const plan *order)
{
    float cost = 0;
    for (int id = order->net->link_count; id < order->count; id++)
        cost += order->regions[id].cost;
    return cost;
}

int plan_list_joins(const plan *order, int16_t *joins)
{
    int links = order->net->link_count;
    int count = order->count - links;
    if (!plan_is_complete(order) || count == 0) {
        for (int i = 0; i < count; i++)
            joins[i] = (int16_t)(links + i);
        return count;
    }
    int listed = count - 1;
    joins[listed] = (int16_t)(order->count - 1);
    for (int i = count - 1; i >= 0; i--)
        for (int part = 0; part < 2; part++)
            if (order->regions[joins[i]].parts[part] >= links)
                joins[--listed] = order->regions[joins[i]].parts[part];
    return count;
}
