/* Gets rid of the loops in a cover. Most lie side by side with the path or with another loop, and
 * are spliced in at no cost:
 *
 *     -a-c-        -a c-
 *            ->     | |
 *     -b-d-        -b d-
 *
 * For the others it forces a link out of the loop, mends the cover, and keeps the outcome if it
 * scores no worse. The score is the length less a penalty for each loop, and the penalty rises
 * until no loop is left. */
#include "loops.h"

#include <string.h>

enum { UNLABELLED = -1, TRIES_PER_LOOP = 8 /* at each penalty */ };

typedef struct {
    cover *links;
    dice *die;
    budget *effort;
    int penalty;   /* in half steps */
    int16_t *loop; /* by node: the first node of its loop or of the path */
    int loop_count;
    int score;
    int chosen, chosen_length; /* a random loop, by its first node */
} merger;

/* Labels the loop or path that begins at `first`, and returns its length. */
static int label(merger *self, int first)
{
    const graph_node *nodes = self->links->net->nodes;
    const uint8_t *used = self->links->used;
    int length = 0;
    int node = first;
    unsigned onward = used[first];
    self->loop[first] = (int16_t)first;
    do {
        const graph_link *link = &nodes[node].links[lowest_bit(onward)];
        length += link->length;
        node = link->to;
        self->loop[node] = (int16_t)first;
        onward = used[node] & ~(1U << link->back);
    } while (node != first && onward != 0);
    return length;
}

static void take_census(merger *self)
{
    int count = self->links->net->node_count;
    memset(self->loop, UNLABELLED, count * sizeof *self->loop);
    self->loop_count = 0;
    self->score = 2 * label(self, START_NODE);
    for (int node = 0; node < count; node++) {
        if (self->loop[node] != UNLABELLED || self->links->used[node] == 0)
            continue;
        int length = label(self, node);
        self->score += max_of(2 * length - self->penalty, 0);
        if (dice_below(self->die, ++self->loop_count) == 0) {
            self->chosen = node;
            self->chosen_length = length;
        }
    }
    budget_spend(self->effort, 1 + count / 2);
}

/* While splicing, the labels form a union-find forest. */
static int root_of(int16_t *parent, int node)
{
    while (parent[node] != node) {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    return node;
}

/* Takes the link from `a` to b and one from c to d for two used ones, a-c and b-d, if that loses
 * no length. */
static bool splice(cover *links, int a, int across)
{
    const graph *net = links->net;
    const graph_link *ab = &net->nodes[a].links[across];
    for (unsigned from_a = links->used[a]; from_a != 0; from_a &= from_a - 1)
        for (unsigned from_b = links->used[ab->to]; from_b != 0; from_b &= from_b - 1) {
            const graph_link *ac = &net->nodes[a].links[lowest_bit(from_a)];
            const graph_link *bd = &net->nodes[ab->to].links[lowest_bit(from_b)];
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                const graph_link *cd = &net->nodes[ac->to].links[direction];
                if (cd->to != bd->to || ab->length + cd->length < ac->length + bd->length)
                    continue;
                graph_flip_link(net, links->used, a, lowest_bit(from_a));
                graph_flip_link(net, links->used, ab->to, lowest_bit(from_b));
                graph_flip_link(net, links->used, a, across);
                graph_flip_link(net, links->used, ac->to, direction);
                return true;
            }
        }
    return false;
}

/* Returns whether it spliced any. */
static bool splice_all(merger *self)
{
    const graph *net = self->links->net;
    int16_t *loop = self->loop;
    bool spliced = false;
    for (int a = 0; a < net->node_count; a++) {
        unsigned ways = loop[a] == UNLABELLED ? 0 : net->nodes[a].exits & ~self->links->used[a];
        for (; ways != 0; ways &= ways - 1) {
            int b = net->nodes[a].links[lowest_bit(ways)].to;
            if (loop[b] != UNLABELLED && loop[a] != loop[b] &&
                root_of(loop, a) != root_of(loop, b) && splice(self->links, a, lowest_bit(ways))) {
                loop[root_of(loop, a)] = (int16_t)root_of(loop, b);
                spliced = true;
            }
        }
    }
    budget_spend(self->effort, net->node_count / 2);
    return spliced;
}

static void tidy(merger *self)
{
    do
        take_census(self);
    while (self->loop_count > 0 && splice_all(self));
}

static void drop_chosen(merger *self)
{
    for (int node = 0; node < self->links->net->node_count; node++)
        if (self->loop[node] == self->chosen)
            self->links->used[node] = 0;
    take_census(self);
}

/* Forces a random link out of the chosen loop. In a block there always is one. */
static bool break_out(merger *self)
{
    const graph *net = self->links->net;
    int from = 0;
    int direction = 0;
    for (int node = 0, seen = 0; node < net->node_count; node++) {
        unsigned ways = self->loop[node] == self->chosen ? net->nodes[node].exits : 0;
        for (; ways != 0; ways &= ways - 1)
            if (self->loop[net->nodes[node].links[lowest_bit(ways)].to] != self->chosen &&
                dice_below(self->die, ++seen) == 0) {
                from = node;
                direction = lowest_bit(ways);
            }
    }
    return cover_force(self->links, from, direction, self->penalty + 2, self->effort);
}

static void try_merging_chosen(merger *self, uint8_t *undo)
{
    size_t bytes = self->links->net->node_count;
    int score = self->score;
    memcpy(undo, self->links->used, bytes);
    if (break_out(self)) {
        tidy(self);
        if (self->score >= score)
            return;
    }
    memcpy(self->links->used, undo, bytes);
    take_census(self);
}

bool loops_merge(cover *links, int spare, dice *die, arena scratch, budget *effort)
{
    int count = links->net->node_count;
    merger self = {.links = links, .die = die, .effort = effort};
    self.loop = arena_take(&scratch, count * sizeof *self.loop);
    uint8_t *undo = arena_take(&scratch, count);
    tidy(&self);
    self.penalty = 1 + spare / (1 + self.loop_count);
    take_census(&self);
    for (int failures = 0; self.loop_count > 0;) {
        if (!budget_spend(effort, 1 + count / 8))
            return false;
        int before = self.loop_count;
        if (self.penalty > 2 * self.chosen_length)
            drop_chosen(&self);
        else
            try_merging_chosen(&self, undo);
        if (self.loop_count >= before && ++failures >= TRIES_PER_LOOP * before) {
            failures = 0;
            self.penalty = 2 * self.penalty + 1;
            take_census(&self);
        }
    }
    return true;
}
