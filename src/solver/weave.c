/* Builds a long walk from the matching behind the prices. That matching covers as much as can be
 * covered, but with loose ends and loops: mend the one, merge the other, and a walk is left. */
#include "weave.h"

#include "loops.h"

/* The matching takes a link once in each direction, or once alone, which counts as half. Take the
 * whole ones first. Of the halves, those that leave cells of one colour agree with each other. */
static void round_matching(cover *links, bool halves)
{
    const graph *net = links->net;
    const uint8_t *taken = links->price->taken;
    for (int node = 0; node < net->node_count; node++)
        for (unsigned ways = taken[node] & ~links->used[node]; ways != 0; ways &= ways - 1) {
            const graph_link *link = &net->nodes[node].links[lowest_bit(ways)];
            bool wanted = halves ? cell_colour(net->nodes[node].cell) != 0
                                 : (taken[link->to] >> link->back & 1) != 0;
            if (wanted && cover_degree(links, node) < 2 && cover_degree(links, link->to) < 2)
                graph_flip_link(net, links->used, node, lowest_bit(ways));
        }
}

/* The cheap repairs go first, so that a costly one does not take their partners. */
static bool mend_all(cover *links, dice *die, budget *effort)
{
    int count = links->net->node_count;
    for (int most_loss = 2; most_loss <= 16 * TEMPTER_MAX_CELLS; most_loss *= 4) {
        bool mended = true;
        for (int i = 0, first = dice_below(die, count); i < count; i++) {
            int node = (first + i) % count;
            if (cover_degree(links, node) % 2 != 0)
                mended &= cover_mend(links, node, most_loss, effort);
        }
        if (mended || !budget_spend(effort, count / 2))
            return mended;
    }
    return false;
}

bool weave(const graph *net, const prices *price, int aim, walk *route, dice *die, arena scratch,
           budget *effort)
{
    cover links = cover_new(net, price, &scratch);
    round_matching(&links, false);
    round_matching(&links, true);
    if (!budget_spend(effort, 10 + 2 * net->node_count) || !mend_all(&links, die, effort) ||
        !loops_merge(&links, max_of(price->bound / 2 - aim, 0), die, scratch, effort))
        return false;
    graph_links_to_walk(net, links.used, route);
    return true;
}
