/* The exact method: dynamic programming over a plan's regions.
 *
 * The regions that are done but not yet joined share out the block's links, and a walk's loss (see
 * prices.h) is the sum of its losses in each. So it is at least the sum of their least losses. That
 * lowers the upper bound as the regions grow, and it lets a join drop every state that loses more
 * than the other regions leave room for. */
#include "tabulate.h"

#include "join.h"

#include <string.h>

typedef struct {
    const plan *order;
    const prices *price;
    table *tables; /* by region; `states` is NULL until it is done */
    int bound;     /* in half steps, on the walks of `least` steps or more */
    int least;
    arena scratch;
    budget *effort;
} sweep;

static join join_of(const sweep *run, int id)
{
    const region *regions = run->order->regions;
    const int16_t *parts = regions[id].parts;
    return (join){run->order->net,
                  run->price,
                  &regions[id].edge,
                  {&regions[parts[0]].edge, &regions[parts[1]].edge},
                  {&run->tables[parts[0]], &run->tables[parts[1]]}};
}

/* A single link has two states: taken and left. Taken is first, for a block that is one link. */
static bool tabulate_links(sweep *run, int words)
{
    const graph *net = run->order->net;
    for (int id = 0; id < net->link_count; id++) {
        table *own = &run->tables[id];
        *own = (table){.count = 2, .words = words};
        own->states = arena_try(&run->scratch, 2 * table_state_bytes(own));
        if (own->states == NULL)
            return false;
        memset(own->states, 0, 2 * table_state_bytes(own));
        const region *single = &run->order->regions[id];
        const graph_link *link = &net->nodes[single->node].links[single->direction];
        int profit = prices_profit(run->price, single->node, link);
        *table_state(own, 0) = (state){.strands = 0 << 4 | 1,
                                       .ends = 3,
                                       .longest = link->length,
                                       .loss = (uint16_t)max_of(-profit, 0)};
        *table_state(own, 1) = (state){.loss = (uint16_t)max_of(profit, 0)};
        table_state(own, 0)->lengths[0] = table_state(own, 1)->lengths[0] = 1;
    }
    return budget_spend(run->effort, (uint64_t)net->link_count * words);
}

/* Returns false if there is no point in going on. */
static bool tabulate_region(sweep *run, int id)
{
    join job = join_of(run, id);
    int others_bound = run->bound + job.tables[0]->least_loss + job.tables[1]->least_loss;
    table result;
    if (!join_tables(&job, others_bound - 2 * run->least, &result, &run->scratch, run->effort))
        return false;
    run->tables[id] = result;
    /* With no state left, no walk has `least` steps or more. */
    run->bound = result.count > 0 ? others_bound - result.least_loss : 0;
    return result.count > 0;
}

/* Returns whether it got to the whole block. */
static bool tabulate_regions(sweep *run)
{
    const plan *order = run->order;
    /* The joins that are still to do, each after its parts. */
    int16_t *waiting = arena_try(&run->scratch, order->count * sizeof *waiting);
    if (waiting == NULL)
        return false;
    int count = plan_list_joins(order, waiting);
    for (uint64_t most_pairs = 64; count > 0; most_pairs *= 8) {
        bool put_off = false;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            join job = join_of(run, waiting[i]);
            bool ready = job.tables[0]->states != NULL && job.tables[1]->states != NULL &&
                         job.whole->size <= TABLE_MAX_RIM;
            if (ready && (uint64_t)job.tables[0]->count * job.tables[1]->count <= most_pairs) {
                if (!tabulate_region(run, waiting[i]))
                    return false;
            } else {
                put_off |= ready;
                waiting[kept++] = waiting[i];
            }
        }
        count = kept;
        if (count > 0 && (!put_off || !budget_spend(run->effort, count)))
            return false;
    }
    return plan_is_complete(order);
}

/* Takes the whole block's state apart, down to the links of a walk of `length`. */
static bool trace(const sweep *run, int length, walk *route)
{
    const plan *order = run->order;
    arena scratch = run->scratch;
    struct {
        int id;
        choice chosen;
    } *pending = arena_try(&scratch, order->net->link_count * sizeof *pending);
    if (pending == NULL)
        return false;
    uint8_t used[TEMPTER_MAX_CELLS];
    memset(used, 0, order->net->node_count);
    pending[0].id = order->count - 1;
    pending[0].chosen = (choice){table_state(&run->tables[order->count - 1], 0), length};
    for (int count = 1; count > 0;) {
        int id = pending[--count].id;
        choice chosen = pending[count].chosen;
        const region *here = &order->regions[id];
        if (chosen.length == 0)
            continue;
        if (here->parts[0] == NO_REGION) {
            graph_flip_link(order->net, used, here->node, here->direction);
            continue;
        }
        join job = join_of(run, id);
        choice parts[2];
        if (!join_undo(&job, chosen, parts, scratch, run->effort))
            return false;
        for (int part = 0; part < 2; part++) {
            pending[count].id = here->parts[part];
            pending[count++].chosen = parts[part];
        }
    }
    graph_links_to_walk(order->net, used, route);
    return true;
}

/* Reads the answers off the whole block's table, whose one state joins the start to the door.
 *
 * A table keeps only so many lengths below a state's longest. That loses no walk within as many of
 * the longest walk of all: were one of its pieces further below that piece's longest, swapping the
 * two would give a walk longer than the longest, and so too long to have been pruned. */
static void conclude(const sweep *run, ledger *book)
{
    const table *whole = &run->tables[run->order->count - 1];
    const state *entry = table_state(whole, 0);
    length_set walks = {{0}};
    ledger_rule_out_above(book, entry->longest);
    for (int i = 0; i < 64 * whole->words && entry->longest - 2 * i > 0; i++) {
        int length = entry->longest - 2 * i;
        if (table_state_has(whole, entry, i))
            lengths_add(&walks, length);
        else if (length >= run->least)
            ledger_rule_out(book, length, length);
    }

    /* The tables are paid for, so tracing may overrun the turn. */
    budget_end_turn(run->effort);
    lengths_keep_common(&walks, &book->wanted);
    if (lengths_meet(&walks, &book->enough))
        lengths_keep_common(&walks, &book->enough);
    /* For lengths that the tables were too narrow to hold: the longest walk can be shortened, and
     * it tells the next round how wide they must be. */
    if (lengths_least(&walks) < 0 && !lengths_have(&book->found, entry->longest))
        lengths_add(&walks, entry->longest);
    walk route;
    for (int length = lengths_greatest(&walks);
         length >= 0 && ledger_wants_any(book) && trace(run, length, &route);
         length = lengths_previous(&walks, length - 1))
        ledger_record(book, &route);
}

void tabulate(const plan *order, const prices *price, int least, int words, ledger *book,
              arena scratch, budget *effort)
{
    table *tables = arena_try(&scratch, order->count * sizeof *tables);
    if (tables == NULL)
        return;
    memset(tables, 0, order->count * sizeof *tables);
    sweep run = {order, price, tables, price->bound, least, scratch, effort};
    if (run.bound >= 2 * least && tabulate_links(&run, words) && tabulate_regions(&run))
        conclude(&run, book);
    else /* shorter walks than `least` were pruned, so the bound says nothing of them */
        ledger_rule_out_above(book, max_of(run.bound / 2, least - 1));
}
