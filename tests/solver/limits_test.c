/* A run that is stopped anywhere gives unknown or the truth, and leaves the solver fit for use. */
#include "checks.h"

#include <string.h>

static bool stop_at_zero(void *checks_left)
{
    return --*(int *)checks_left <= 0;
}

/* A case at the edge of what is feasible, with the full results to compare with. */
typedef struct {
    tempter_board board;
    int steps;
    tempter_result truth;
    tempter_lengths_result all;
} hard_case;

static hard_case make_case(int number, int side)
{
    uint64_t seed = number;
    hard_case made = {.board = family_board(&seed, (family)(number % FAMILY_COUNT), side, side)};
    made.all = lengths(&made.board, 0);
    made.steps = made.all.longest + 2 * (number / FAMILY_COUNT % 2);
    made.truth = *solve(&made.board, made.steps, 0);
    return made;
}

/* Returns whether the run finished. */
static bool expect_solve(const hard_case *asked, const tempter_limits *limits, tempter_reason stop)
{
    const tempter_board *board = &asked->board;
    tempter_result result;
    EXPECT(tempter_solve(solver, board, asked->steps, limits, &result) == TEMPTER_OK, board, 0);
    if (result.answer == TEMPTER_UNKNOWN)
        EXPECT(result.reason == stop && result.moves[0] == '\0', board, asked->steps);
    else
        EXPECT(result.answer == asked->truth.answer && result.reason == asked->truth.reason &&
                   strcmp(result.moves, asked->truth.moves) == 0,
               board, asked->steps);
    return result.answer != TEMPTER_UNKNOWN;
}

static bool expect_lengths(const hard_case *asked, const tempter_limits *limits,
                           tempter_reason stop)
{
    const tempter_board *board = &asked->board;
    tempter_lengths_result result;
    EXPECT(tempter_lengths(solver, board, limits, &result) == TEMPTER_OK, board, 0);
    EXPECT(result.shortest == asked->all.shortest && set_has(&result.feasible, result.shortest),
           board, 0);
    for (int word = 0; word < COUNT_OF(result.feasible.bits); word++)
        EXPECT((asked->all.feasible.bits[word] & ~result.undecided.bits[word]) ==
                   result.feasible.bits[word],
               board, 0);
    bool complete = set_is_empty(&result.undecided);
    EXPECT(result.reason == (complete ? TEMPTER_REASON_NONE : stop), board, 0);
    return complete;
}

typedef bool expectation(const hard_case *, const tempter_limits *, tempter_reason);
static expectation *const CALLS[] = {expect_solve, expect_lengths};

START_TEST(stopping_at_each_check_in_turn)
{
    int stops = 0;
    for (int number = 0; number < 2 * FAMILY_COUNT; number++) {
        hard_case asked = make_case(number, 21);
        for (int nth = 1;; nth++, stops++) {
            int checks_left = nth;
            tempter_limits limits = {0, stop_at_zero, &checks_left};
            if (CALLS[_i](&asked, &limits, TEMPTER_REASON_STOPPED))
                break;
            ck_assert_int_eq(checks_left, 0);
        }
    }
    ck_assert_int_gt(stops, 20);
}
END_TEST

/* Work limits reach the stop points between two checks as well. */
START_TEST(running_out_of_work_anywhere)
{
    int stops = 0;
    for (int number = 0; number < 6 * FAMILY_COUNT; number++) {
        hard_case asked = make_case(number, 7 + number % 3 * 3);
        for (tempter_limits limits = {.work = 1};
             !CALLS[_i](&asked, &limits, TEMPTER_REASON_WORK_LIMIT); stops++)
            limits.work += 1 + limits.work / 40;
    }
    ck_assert_int_gt(stops, 1000);
}
END_TEST

/* Work stands in for time here: no stage may run on for long after its limit. */
START_TEST(every_stage_stops_soon_after_the_limit)
{
    uint64_t seed = _i;
    tempter_board board = family_board(&seed, (family)_i, 64, 64);
    for (uint64_t work = 1; work < 3000000; work = 2 * work + 5000)
        ck_assert_uint_le(lengths(&board, work).work, work + 200000);
}
END_TEST

void add_tests(TCase *tests)
{
    use_solver(tests);
    tcase_add_loop_test(tests, stopping_at_each_check_in_turn, 0, COUNT_OF(CALLS));
    tcase_add_loop_test(tests, running_out_of_work_anywhere, 0, COUNT_OF(CALLS));
    tcase_add_loop_test(tests, every_stage_stops_soon_after_the_limit, 0, FAMILY_COUNT);
}
