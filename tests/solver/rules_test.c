/* Each reduction, bound, search and construction alone against brute force, since in the whole
 * solver an earlier one could hide a broken later one. Each test also requires that its rule had
 * some effect. */
#include "checks.h"
#include "solver/chain.h"
#include "solver/distance.h"
#include "solver/prices.h"
#include "solver/row_search.h"
#include "solver/techniques.h"
#include "solver/word.h"
#include "solver/word_search.h"

enum { BOARDS = 1500 };

static arena fresh_memory(void)
{
    static _Alignas(ARENA_ALIGNMENT) char bytes[1 << 20];
    return (arena){bytes, bytes + sizeof bytes};
}

START_TEST(the_blocks_lengths_add_up_to_the_boards)
{
    uint64_t seed = 4;
    int cells_dropped = 0;
    for (int i = 0; i < BOARDS; i++) {
        tempter_board board = small_board(&seed);
        arena memory = fresh_memory();
        chain reduced = chain_find(&board, &memory);
        uint64_t sums = 1;
        cells_dropped += family_open_cells(&board) - 1;
        for (int b = 0; b < reduced.count; b++) {
            EXPECT(board_is_valid(&reduced.blocks[b]), &board, 0);
            uint64_t before = sums;
            sums = 0;
            for (uint64_t own = referee_lengths(&reduced.blocks[b]); own != 0; own &= own - 1)
                sums |= before << lowest_bit(own);
            cells_dropped -= family_open_cells(&reduced.blocks[b]) - 1;
        }
        EXPECT(sums == referee_lengths(&board), &board, 0);
    }
    ck_assert_int_gt(cells_dropped, BOARDS);
}
END_TEST

typedef struct {
    int tight_prices, prices_beat_colours;
} effects;

static void expect_true_bounds(const tempter_board *block, arena memory, effects *seen)
{
    uint64_t truth = referee_lengths(block);
    int longest = highest_bit(truth);
    distances map;
    distances_measure(block, &map);
    int by_colours = distances_longest_bound(block, &map);
    EXPECT(by_colours >= longest, block, longest);

    graph net = graph_contract(block, family_open_cells(block), &memory);
    prices price = prices_flat(&net, &memory);
    int flat = price.bound;
    budget effort = budget_start(NULL);
    EXPECT(prices_optimise(&price, &net, memory, &effort), block, 0);
    EXPECT(2 * longest <= price.bound && price.bound <= flat, block, longest);
    seen->tight_prices += price.bound / 2 == longest;
    seen->prices_beat_colours += price.bound / 2 + 1 < by_colours;
}

START_TEST(no_bound_is_under_the_longest_walk)
{
    uint64_t seed = 5;
    effects seen = {0};
    for (int i = 0; i < 2 * BOARDS; i++) {
        tempter_board board = small_board(&seed);
        arena memory = fresh_memory();
        chain reduced = chain_find(&board, &memory);
        for (int b = 0; b < reduced.count; b++)
            expect_true_bounds(&reduced.blocks[b], memory, &seen);
    }
    ck_assert_int_gt(seen.tight_prices, BOARDS);
    ck_assert_int_gt(seen.prices_beat_colours, 20);
}
END_TEST

typedef verdict search_method(const tempter_board *, int, budget *, walk *);

static void expect_search(search_method *search, const tempter_board *board, uint64_t truth)
{
    for (int steps = lowest_bit(truth) % 2; steps <= highest_bit(truth) + 4 && steps < 64;
         steps += 2) {
        budget effort = budget_start(NULL);
        walk route;
        tempter_answer answer = search(board, steps, &effort, &route).answer;
        EXPECT(answer == (truth >> steps & 1 ? TEMPTER_YES : TEMPTER_NO), board, steps);
        char moves[65] = "";
        for (int i = 0; answer == TEMPTER_YES && i < steps; i++)
            moves[i] = "UDLR"[route.moves[i]];
        EXPECT(answer == TEMPTER_NO || referee_accepts(board, steps, moves), board, steps);
    }
}

/* The same maze in the far corner of a board of `side`, where the shifts run off the word. */
static tempter_board in_corner(const tempter_board *board, int side)
{
    int down = side - board->rows;
    int right = side - board->cols;
    tempter_board moved = {side,
                           side,
                           {board->start.row + down, board->start.col + right},
                           {board->door.row + down, board->door.col + right},
                           {0}};
    for (int row = 0; row < board->rows; row++)
        moved.open[row + down] = board->open[row] << right;
    return moved;
}

START_TEST(each_search_alone)
{
    uint64_t seed = 6;
    for (int i = 0; i < BOARDS; i++) {
        tempter_board board = small_board(&seed);
        uint64_t truth = referee_lengths(&board);
        tempter_board wide = in_corner(&board, TEMPTER_MAX_SIDE);
        expect_search(row_search, i % 4 == 0 ? &wide : &board, truth);
        if (word_fits(&board)) {
            tempter_board full = in_corner(&board, WORD_SIDE);
            expect_search(word_search, i % 2 == 0 ? &full : &board, truth);
        }
    }
}
END_TEST

/* With no exact method beside it, what a construction finds must be true, and be most of it. */
static const struct {
    unsigned techniques;
    int percent_found;
} CONSTRUCTIONS[] = {
    {TECHNIQUE_RESIZE, 40},
    {TECHNIQUE_REROUTE, 95},
    {TECHNIQUE_PRICES | TECHNIQUE_WEAVE, 90},
};

START_TEST(each_construction_alone_reaches_the_longest_walk)
{
    solver_use_techniques(solver, CONSTRUCTIONS[_i].techniques);
    uint64_t seed = 7;
    int reached = 0;
    int boards = 0;
    while (boards < 200) {
        tempter_board board = small_board(&seed);
        uint64_t truth = referee_lengths(&board);
        tempter_lengths_result result = lengths(&board, 30000);
        EXPECT((result.feasible.bits[0] & ~truth) == 0, &board, 0);
        EXPECT((truth & ~(result.feasible.bits[0] | result.undecided.bits[0])) == 0, &board, 0);
        boards += count_bits(truth) > 1;
        reached += count_bits(truth) > 1 && result.longest == highest_bit(truth);
    }
    ck_assert_int_ge(100 * reached / boards, CONSTRUCTIONS[_i].percent_found);
}
END_TEST

void add_tests(TCase *tests)
{
    use_solver(tests);
    tcase_add_test(tests, the_blocks_lengths_add_up_to_the_boards);
    tcase_add_test(tests, no_bound_is_under_the_longest_walk);
    tcase_add_test(tests, each_search_alone);
    tcase_add_loop_test(tests, each_construction_alone_reaches_the_longest_walk, 0,
                        COUNT_OF(CONSTRUCTIONS));
}
