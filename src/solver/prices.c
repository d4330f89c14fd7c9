/* Chooses the prices that give the least bound.
 *
 * They are the dual solution of a linear programme: take links, in halves if need be, for the
 * greatest total length, with at most two at a node. That is a matching problem on two copies of
 * the nodes, buyers and sellers, in which each link may be taken once in either direction. The
 * Hungarian method solves it, and a node's price is the sum of its two copies'. */
#include "prices.h"

#include "bits.h"

#include <string.h>

/* Added to each link for each end of the walk that it touches, so that the ends are served first,
 * and taken off their prices afterwards. Any value gives a true bound. */
enum { END_BONUS = 64 };

typedef struct {
    int price;
    int room;      /* for more links */
    int visit;     /* the last search that reached this copy */
    uint8_t taken; /* links, by their direction from this node */
    uint8_t came;  /* the direction in which that search came from */
} trader;

/* Trader 2v buys for node v, and trader 2v + 1 sells. A link is taken only if its length covers
 * both traders' prices, and left only if it does not exceed them. A seller with room has price 0.
 * The matching is the best when that holds for the buyers too. */
typedef struct {
    const graph *net;
    trader *traders;
    int *queue; /* of the traders that the current search has reached */
    int queued;
    int visit;
} market;

static bool is_buyer(int id)
{
    return id % 2 == 0;
}

static int worth(int node, const graph_link *link)
{
    return link->length + END_BONUS * (graph_is_end(node) + graph_is_end(link->to));
}

static int partner(int id, const graph_link *link)
{
    return 2 * link->to + is_buyer(id);
}

/* Takes or gives up each link on the way from `root` to `id`. */
static void trade(market *state, int root, int id)
{
    state->traders[root].room--;
    state->traders[id].room += is_buyer(id) ? 1 : -1;
    while (id != root) {
        trader *here = &state->traders[id];
        const graph_link *link = &state->net->nodes[id / 2].links[here->came];
        here->taken ^= (uint8_t)(1 << here->came);
        id = partner(id, link);
        state->traders[id].taken ^= (uint8_t)(1 << link->back);
    }
}

/* Searches from the buyer `root` over links whose length equals the two prices: untaken ones from
 * buyers, taken ones from sellers. Trades if that reaches a seller with room or a buyer with price
 * 0. Otherwise moves the prices of all whom it reached, just far enough to open a new way. */
static void serve(market *state, int root)
{
    state->queue[0] = root;
    state->queued = 1;
    state->traders[root].visit = ++state->visit;
    int change = INT16_MAX;
    for (int i = 0; i < state->queued; i++) {
        int id = state->queue[i];
        const trader *here = &state->traders[id];
        const graph_node *node = &state->net->nodes[id / 2];
        if (is_buyer(id))
            change = min_of(change, here->price);
        unsigned ways = is_buyer(id) ? node->exits & ~here->taken : here->taken;
        for (; ways != 0; ways &= ways - 1) {
            const graph_link *link = &node->links[lowest_bit(ways)];
            int next = partner(id, link);
            trader *there = &state->traders[next];
            if (there->visit == state->visit)
                continue;
            int gap = __builtin_abs(here->price + there->price - worth(id / 2, link));
            if (gap > 0) {
                change = min_of(change, gap);
                continue;
            }
            there->visit = state->visit;
            there->came = link->back;
            state->queue[state->queued++] = next;
            if (is_buyer(next) ? there->price == 0 : there->room > 0) {
                trade(state, root, next);
                return;
            }
        }
    }
    for (int i = 0; i < state->queued; i++)
        state->traders[state->queue[i]].price += is_buyer(state->queue[i]) ? -change : change;
}

int prices_bound(const prices *price, const graph *net)
{
    int bound = 0;
    for (int node = 0; node < net->node_count; node++) {
        bound += graph_is_end(node) ? price->of[node] : 2 * price->of[node];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const graph_link *link = &net->nodes[node].links[direction];
            if (link->to > node)
                bound += max_of(prices_profit(price, node, link), 0);
        }
    }
    return bound;
}

prices prices_flat(const graph *net, arena *memory)
{
    prices price = {.of = arena_take(memory, net->node_count * sizeof *price.of),
                    .taken = arena_take(memory, net->node_count)};
    for (int node = 0; node < net->node_count; node++)
        price.of[node] = 1;
    price.bound = prices_bound(&price, net);
    return price;
}

bool prices_optimise(prices *price, const graph *net, arena scratch, budget *effort)
{
    int count = 2 * net->node_count;
    market state = {.net = net,
                    .traders = arena_take(&scratch, count * sizeof(trader)),
                    .queue = arena_take(&scratch, count * sizeof(int))};
    for (int id = 0; id < count; id++) {
        trader *here = &state.traders[id];
        *here = (trader){.room = graph_is_end(id / 2) ? 1 : 2};
        const graph_node *node = &net->nodes[id / 2];
        for (unsigned ways = is_buyer(id) ? node->exits : 0; ways != 0; ways &= ways - 1)
            here->price = max_of(here->price, worth(id / 2, &node->links[lowest_bit(ways)]));
    }

    for (int id = 0; id < count; id += 2)
        while (state.traders[id].room > 0 && state.traders[id].price > 0) {
            serve(&state, id);
            if (!budget_spend(effort, 1 + state.queued))
                return false;
        }

    for (int node = 0; node < net->node_count; node++) {
        int sum = max_of(state.traders[2 * node].price + state.traders[2 * node + 1].price, 0);
        price->of[node] = (int16_t)(graph_is_end(node) ? sum - 2 * END_BONUS : sum);
        price->taken[node] = state.traders[2 * node].taken;
    }
    price->bound = prices_bound(price, net);
    return true;
}
