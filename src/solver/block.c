/* Works on one block. No one technique suits every board, and which will is hard to tell ahead. So
 * they take turns, the cheap ones first, and the turns double each round: the case then costs a
 * small multiple of what its best technique needs. */
#include "block.h"

#include "distance.h"
#include "reroute.h"
#include "resize.h"
#include "row_search.h"
#include "tabulate.h"
#include "techniques.h"
#include "weave.h"
#include "word.h"
#include "word_search.h"

enum {
    FIRST_TURN_PER_NODE = 20,
    /* The tables decide most of what is left after the first round, so they get several turns. */
    TABLE_TURNS = 8,
};

static bool uses(const block *self, technique one)
{
    return (self->shop->techniques & one) != 0;
}

static uint64_t first_turn(const block *self)
{
    return FIRST_TURN_PER_NODE * (uint64_t)(self->net.node_count + 50);
}

static budget *turn_of(const block *self, uint64_t work)
{
    budget_begin_turn(self->shop->effort, work);
    return self->shop->effort;
}

void block_open(block *self, const tempter_board *board, workshop *shop)
{
    distances map;
    distances_measure(board, &map);
    walk shortest;
    distances_shortest_walk(board, &map, &shortest);
    int cells = map.reached[0] + map.reached[1];
    *self = (block){.shop = shop,
                    .board = board,
                    .cells = cells,
                    .net = graph_contract(board, cells, &shop->kept),
                    .die = dice_for(board)};
    self->price = prices_flat(&self->net, &shop->kept);
    self->turn = first_turn(self);
    ledger_open(&self->book, shortest.steps, distances_longest_bound(board, &map), &shop->kept);
    ledger_record(&self->book, &shortest);
    budget_spend(shop->effort, 20 + 5 * self->cells);
}

/* Shortest first: the search is at its best where there is little room to stray. */
static void search(block *self)
{
    ledger *book = &self->book;
    budget *effort = turn_of(self, self->turn / 4);
    while (ledger_wants_any(book)) {
        int steps = lengths_least(&book->wanted);
        walk route;
        verdict found = word_fits(self->board) ? word_search(self->board, steps, effort, &route)
                                               : row_search(self->board, steps, effort, &route);
        if (found.answer == TEMPTER_UNKNOWN)
            return;
        if (found.answer == TEMPTER_YES)
            ledger_record(book, &route);
        else
            ledger_rule_out(book, steps, steps);
    }
}

static void search_if_small(block *self)
{
    if (word_fits(self->board))
        search(self);
}

static void resize(block *self)
{
    if (self->resized_at < lengths_greatest(&self->book.found))
        resize_walks(self->board, &self->book, self->shop->effort);
    self->resized_at = lengths_greatest(&self->book.found);
}

/* Starts from the stored walk next under `aim`, and stores whatever comes of it. */
static void reroute_to(block *self, int aim, budget *effort)
{
    walk route;
    ledger_recall(&self->book, lengths_previous(&self->book.found, aim), &route);
    reroute(self->board, &route, aim, &self->die, self->shop->scratch, effort);
    ledger_record(&self->book, &route);
}

/* A walk that nearly fills the block is left, at first, to the prices and the weave. */
static void reroute_longest(block *self)
{
    const ledger *book = &self->book;
    int aim = lengths_greatest(&book->wanted);
    bool nearly_full = 16 * lengths_least(&book->wanted) >= 15 * lengths_greatest(&book->possible);
    if (aim > lengths_greatest(&book->found) && !(nearly_full && self->turn == first_turn(self)))
        reroute_to(self, aim, turn_of(self, self->turn));
}

/* At random, since a gap that no walk fills takes the rest of the turn. */
static void reroute_into_gaps(block *self)
{
    const ledger *book = &self->book;
    budget *effort = turn_of(self, self->turn / 2);
    while (budget_spend(effort, 10)) {
        int last = lengths_previous(&book->wanted, lengths_greatest(&book->found));
        if (last < 0)
            return;
        reroute_to(self, lengths_next(&book->wanted, dice_below(&self->die, last + 1)), effort);
    }
}

static void price(block *self)
{
    if (!self->priced)
        self->priced =
            prices_optimise(&self->price, &self->net, self->shop->scratch, self->shop->effort);
    ledger_rule_out_above(&self->book, self->price.bound / 2);
}

/* The first weave is worth waiting for, up to a point. Later ones only try their luck. */
static void weave_long_walks(block *self)
{
    ledger *book = &self->book;
    budget *effort =
        turn_of(self, self->woven ? self->turn : 2 * self->turn + 7 * first_turn(self));
    for (int aim = lengths_greatest(&book->wanted);
         self->priced && aim > lengths_greatest(&book->found) && budget_spend(effort, 1);) {
        walk route;
        if (!weave(&self->net, &self->price, aim, &route, &self->die, self->shop->scratch, effort))
            continue;
        if (route.steps > lengths_greatest(&book->found) ||
            lengths_have(&book->wanted, route.steps))
            ledger_record(book, &route);
        if (!self->woven || !ledger_wants_any(book)) {
            self->woven = true;
            return;
        }
    }
}

static void keep_plan(block *self, const plan *order)
{
    if (self->best_plan.regions == NULL)
        self->best_plan = plan_new(&self->net, &self->shop->kept);
    else if (plan_cost(&self->best_plan) <= plan_cost(order))
        return;
    plan_copy(&self->best_plan, order);
}

/* Makes the first complete plan, or improves the best one so far. */
static void make_plan(block *self)
{
    arena scratch = self->shop->scratch;
    plan draft = plan_new(&self->net, &scratch);
    budget *effort = turn_of(self, 4 * self->turn);
    if (self->best_plan.regions != NULL)
        plan_copy(&draft, &self->best_plan);
    else
        plan_greedily(&draft, &self->die, effort);
    if (!plan_is_complete(&draft))
        return;
    if (uses(self, TECHNIQUE_PLAN_ANNEALING))
        plan_improve(&draft, self->turn, &self->die, effort);
    keep_plan(self, &draft);
}

static bool affordable(const block *self, int words)
{
    return self->best_plan.regions != NULL &&
           plan_cost(&self->best_plan) * (float)words <= (float)(TABLE_TURNS * self->turn) / 2;
}

/* The least wanted length over the longest walk found, or -1. */
static int least_beyond_found(const block *self)
{
    return lengths_next(&self->book.wanted, lengths_greatest(&self->book.found));
}

/* Decides all wanted lengths if a turn is likely to be enough for that, or else the greatest. */
static void tabulate_block(block *self)
{
    ledger *book = &self->book;
    make_plan(self);
    int least = lengths_least(&book->wanted);
    int longest = min_of(lengths_greatest(&book->possible), lengths_greatest(&book->found) * 9 / 8);
    int words = 1 + max_of(longest - least, 0) / 2 / 64; /* a guess */
    if (!affordable(self, words)) {
        least = least_beyond_found(self);
        words = 1;
    }
    if (least >= 0 && affordable(self, words))
        tabulate(&self->best_plan, &self->price, least, words, book, self->shop->scratch,
                 turn_of(self, TABLE_TURNS * self->turn));
}

/* Where the block is too wide for that, the tables of its nooks still lower the bound. A greedy
 * plan takes the nooks first, and each round's plan draws their edges differently. */
static void tabulate_nooks(block *self)
{
    int least = least_beyond_found(self);
    if (least < 0)
        return;
    arena scratch = self->shop->scratch;
    plan nooks = plan_new(&self->net, &scratch);
    plan_greedily(&nooks, &self->die, turn_of(self, 2 * self->turn));
    tabulate(&nooks, &self->price, least, 1, &self->book, scratch, turn_of(self, 4 * self->turn));
}

void block_work(block *self)
{
    static const struct {
        technique name;
        void (*run)(block *self);
    } ROUND[] = {
        {TECHNIQUE_SEARCH, search_if_small},
        {TECHNIQUE_RESIZE, resize},
        {TECHNIQUE_REROUTE, reroute_longest},
        {TECHNIQUE_RESIZE, resize},
        {TECHNIQUE_PRICES, price},
        {TECHNIQUE_WEAVE, weave_long_walks},
        {TECHNIQUE_RESIZE, resize},
        {TECHNIQUE_SEARCH, search},
        {TECHNIQUE_REROUTE, reroute_into_gaps},
        {TECHNIQUE_TABLES, tabulate_block},
        {TECHNIQUE_TABLE_BOUND, tabulate_nooks},
    };
    budget *effort = self->shop->effort;
    for (size_t i = 0; i < sizeof ROUND / sizeof *ROUND; i++) {
        if (!ledger_wants_any(&self->book) || !budget_spend(effort, 10))
            return;
        if (uses(self, ROUND[i].name))
            ROUND[i].run(self);
        budget_end_turn(effort);
    }
    /* The cap is years of work; it keeps multiples of the turn from overflowing. */
    if (self->turn < (uint64_t)1 << 56)
        self->turn *= 2;
}
