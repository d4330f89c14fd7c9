/* The dynamic programme alone: against brute force, and on boards too large for that, against the
 * search alone. */
#include "checks.h"
#include "solver/block.h"
#include "solver/chain.h"
#include "solver/replay.h"
#include "solver/tabulate.h"
#include "solver/techniques.h"

static _Alignas(ARENA_ALIGNMENT) char memory[2][1 << 21];

/* Tabulates a block from `least` up within `work`, and returns what its ledger then holds. Prices
 * are drawn at random one time in three: any prices must give true answers. */
static ledger tabulated(const tempter_board *board, int least, uint64_t work, uint64_t *seed)
{
    budget effort = budget_start(NULL);
    workshop shop = {{memory[0], memory[0] + sizeof memory[0]},
                     {memory[1], memory[1] + sizeof memory[1]},
                     &effort,
                     ALL_TECHNIQUES};
    block self;
    block_open(&self, board, &shop);
    int pricing = random_between(seed, 0, 2);
    if (pricing == 1)
        prices_optimise(&self.price, &self.net, shop.scratch, &effort);
    if (pricing == 2) {
        for (int node = 0; node < self.net.node_count; node++)
            self.price.of[node] = (int16_t)random_between(seed, graph_is_end(node) ? -5 : 0, 5);
        self.price.bound = prices_bound(&self.price, &self.net);
    }
    self.book.wanted = lengths_range(least, 63, 1);
    lengths_keep_common(&self.book.wanted, &self.book.possible);
    lengths_remove_all(&self.book.wanted, &self.book.found);

    plan order = plan_new(&self.net, &shop.kept);
    dice die = {*seed};
    plan_greedily(&order, &die, &effort);
    plan_improve(&order, random_between(seed, 0, 3000), &die, &effort);
    budget_begin_turn(&effort, work);
    tabulate(&order, &self.price, least, random_between(seed, 1, 2), &self.book, shop.scratch,
             &effort);

    for (int steps = lengths_least(&self.book.found); steps >= 0;
         steps = lengths_next(&self.book.found, steps + 1)) {
        walk route;
        char letters[TEMPTER_MAX_CELLS];
        ledger_recall(&self.book, steps, &route);
        EXPECT(replay(board, &route, steps, letters), board, steps);
    }
    return self.book;
}

/* The largest block of a small board. */
static tempter_board small_block(uint64_t *seed)
{
    tempter_board board = small_board(seed);
    chain reduced = chain_find(&board, &(arena){memory[0], memory[0] + sizeof memory[0]});
    const tempter_board *largest = &reduced.blocks[0];
    for (int i = 1; i < reduced.count; i++)
        if (family_open_cells(&reduced.blocks[i]) > family_open_cells(largest))
            largest = &reduced.blocks[i];
    return *largest;
}

START_TEST(decides_every_length_from_the_least_asked)
{
    uint64_t seed = 8;
    for (int i = 0; i < 1200; i++) {
        tempter_board board = small_block(&seed);
        uint64_t truth = referee_lengths(&board);
        for (int least = lowest_bit(truth); least <= min_of(highest_bit(truth) + 2, 63);
             least += 2) {
            ledger book = tabulated(&board, least, UINT32_MAX, &seed);
            EXPECT((truth & ~book.possible.bits[0]) == 0, &board, least);
            EXPECT(book.possible.bits[0] >> least == truth >> least, &board, least);
            EXPECT(book.found.bits[0] >> least == truth >> least, &board, least);
        }
    }
}
END_TEST

START_TEST(a_run_that_is_cut_short_gives_a_true_bound)
{
    uint64_t seed = 9;
    int lowered = 0;
    for (int i = 0; i < 800; i++) {
        tempter_board board = small_block(&seed);
        uint64_t truth = referee_lengths(&board);
        uint64_t before = 0;
        for (uint64_t work = 1; work < 4000; work += 1 + work / 2) {
            uint64_t same = seed;
            ledger book = tabulated(&board, highest_bit(truth), work, &same);
            EXPECT((truth & ~book.possible.bits[0]) == 0, &board, highest_bit(truth));
            lowered += book.possible.bits[0] < before && count_bits(book.found.bits[0]) == 1 &&
                       count_bits(truth) > 1;
            before = book.possible.bits[0];
        }
    }
    ck_assert_int_gt(lowered, 20);
}
END_TEST

/* Mazes with few loops have few walks, whose lengths span several words of a table. */
START_TEST(agrees_with_the_search_on_long_mazes)
{
    uint64_t seed = 10;
    int widest_span = 0;
    for (int i = 0; i < 40; i++) {
        tempter_board board = family_board(&seed, FAMILY_MAZE, random_between(&seed, 20, 44),
                                           random_between(&seed, 20, 44));
        solver_use_techniques(solver, TECHNIQUE_TABLES);
        tempter_lengths_result tables = lengths(&board, 0);
        solver_use_techniques(solver, TECHNIQUE_SEARCH);
        tempter_lengths_result search = lengths(&board, 1000000);
        for (int steps = 0; steps < TEMPTER_MAX_CELLS; steps++)
            EXPECT(set_has(&search.undecided, steps) ||
                       set_has(&search.feasible, steps) == set_has(&tables.feasible, steps),
                   &board, steps);
        if (set_is_empty(&search.undecided))
            widest_span = max_of(widest_span, tables.longest - tables.shortest);
    }
    ck_assert_int_gt(widest_span, 2 * 64);
}
END_TEST

/* Left to guess from a short walk, the first tables are too narrow to hold the length asked. */
START_TEST(widens_tables_that_prove_too_narrow)
{
    tempter_board board = board_of("S..X...X.....X.....X......... XX.X.XXX.XXX.X.XXX.X.XXX.XXX. "
                                   ".X.X.......X...X.X...X....... .X.XXXXXXX.XXXXX.XXXXX.XXXXX. "
                                   ".X............X.X..X.XXX...X. .XXXXXXX......XX....X..X.X.X. "
                                   ".......X.X......X........X.X. XX.XXX.XX......X.XX....XXX.X. "
                                   "...X.X..............X......X. .XXX.XXX......X.....X..XXXXX. "
                                   "...X.....X.X.....X.X.....X.X. XX.X.X.X.X.X.XXXXX.XXXXX.X.X. "
                                   "...X.X.X.X.X.X.........X.X... .XXX.X.X.X.X.XXXXXXXXX.X.X.XX "
                                   "...X.X.X...X.....X.....X.X... XX.X.X.XXX.XXXXX.XXXXXXX.XXXX "
                                   "...X.X...X...X.X...X.....X... .XXXXX.XXXXX.X.XXX.X.XXXXX.X. "
                                   ".....X.......X...X.X.X.....X. XXXX.X.XXXXXXXXX.X.X.X.XXXXX. "
                                   ".....X...X.......X.X.X.....X. .XXXXXXX.X.XXXXX.X.X.XXX.XXX. "
                                   ".X.....X.X...X.X.X.X.....X... .X.X.X.X.X.X.X.X.X.XXXXXXX.XX "
                                   ".X.X.X.X.X.X.X...X.......X... .XXX.X.X.XXX.X.XXXXXXXXX.XXX. "
                                   "...X.X.X.X...X.........X...X. XX.X.XXX.X.XXXXXXXXX.XXXXX.X. "
                                   "...X...X.X.X.....X...X.....X. .XXXXX.X.X.XXX.XXX.XXX.XXXXX. "
                                   ".....X.X.X...X.......X.X..... .X.X.X.X.XXX.X.XXXXXXX.XXXXX. "
                                   ".X...X.......X.....X...X...X. .X.XXXXXXXXXXXXX.XXX.XXX.X.X. "
                                   ".X.......................X..D");
    solver_use_techniques(solver, TECHNIQUE_TABLES);
    EXPECT(solve(&board, 182, 1000000)->answer == TEMPTER_NO, &board, 182);
}
END_TEST

void add_tests(TCase *tests)
{
    use_solver(tests);
    tcase_add_test(tests, decides_every_length_from_the_least_asked);
    tcase_add_test(tests, a_run_that_is_cut_short_gives_a_true_bound);
    tcase_add_test(tests, agrees_with_the_search_on_long_mazes);
    tcase_add_test(tests, widens_tables_that_prove_too_narrow);
}
