/* The whole solver against brute force, at every length. */
#include "checks.h"

#include <string.h>

static void expect_right_reason(const tempter_board *board, uint64_t truth, int steps,
                                tempter_reason reason)
{
    int shortest = truth == 0 ? 0 : __builtin_ctzll(truth);
    if (truth == 0)
        EXPECT(reason == TEMPTER_REASON_UNREACHABLE, board, steps);
    else if (steps < shortest)
        EXPECT(reason == TEMPTER_REASON_TOO_SHORT, board, steps);
    else if ((steps - shortest) % 2 != 0)
        EXPECT(reason == TEMPTER_REASON_PARITY, board, steps);
    else if (reason == TEMPTER_REASON_TOO_LONG)
        EXPECT(truth >> steps == 0, board, steps);
    else
        EXPECT(reason == TEMPTER_REASON_NO_PATH, board, steps);
}

static void expect_brute_force(const tempter_board *board)
{
    uint64_t truth = referee_lengths(board);
    for (int steps = 0; steps <= board->rows * board->cols + 1 && steps < 64; steps++) {
        const tempter_result *result = solve(board, steps, 0);
        EXPECT(result->answer == (truth >> steps & 1 ? TEMPTER_YES : TEMPTER_NO), board, steps);
        if (result->answer == TEMPTER_NO)
            expect_right_reason(board, truth, steps, result->reason);

        static tempter_result first;
        EXPECT(tempter_glance(board, steps, &first) == TEMPTER_OK, board, steps);
        EXPECT(first.answer == TEMPTER_UNKNOWN ||
                   (first.reason == result->reason && strcmp(first.moves, result->moves) == 0),
               board, steps);
    }
    tempter_lengths_result all = lengths(board, 0);
    EXPECT(all.feasible.bits[0] == truth && all.longest < 64 && set_is_empty(&all.undecided), board,
           0);
}

static void try_every_start_and_door(tempter_board *board)
{
    int cols = board->cols;
    for (int start = 0; start < board->rows * cols; start++)
        for (int door = 0; door < board->rows * cols; door++) {
            board->start = (tempter_cell){start / cols, start % cols};
            board->door = (tempter_cell){door / cols, door % cols};
            if (referee_cell(board, door / cols, door % cols) == 'D' &&
                referee_cell(board, start / cols, start % cols) == 'S')
                expect_brute_force(board);
        }
}

START_TEST(every_board_up_to_3x4)
{
    tempter_board board = {.rows = 1 + _i / 4, .cols = 1 + _i % 4};
    for (unsigned cells = 0; cells < 1U << board.rows * board.cols; cells++) {
        for (int row = 0; row < board.rows; row++)
            board.open[row] = cells >> row * board.cols & ((1U << board.cols) - 1);
        try_every_start_and_door(&board);
    }
}
END_TEST

START_TEST(random_boards_up_to_6x6)
{
    uint64_t seed = 2;
    for (int i = 0; i < 1500; i++) {
        int rows = random_between(&seed, 2, 6);
        int cols = random_between(&seed, 2, 6);
        tempter_board board = random_board(&seed, rows, cols, random_between(&seed, 5, 35));
        expect_brute_force(&board);
    }
}
END_TEST

START_TEST(random_boards_beyond_one_word)
{
    uint64_t seed = 3;
    for (int i = 0; i < 1500; i++) {
        tempter_board board = small_board(&seed);
        expect_brute_force(&board);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    use_solver(tests);
    tcase_add_loop_test(tests, every_board_up_to_3x4, 1, 12);
    tcase_add_test(tests, random_boards_up_to_6x6);
    tcase_add_test(tests, random_boards_beyond_one_word);
}
