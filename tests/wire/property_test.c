/* Random cases, in random mixtures of forms, read back the same; damaged, they are refused. */
#include "support/random.h"
#include "support/suite.h"
#include "wire/disguise.h"
#include "wire/reading.h"

enum { ROUNDS = 20000 };

static buffer (*const disguises[])(uint64_t *, const char *) = {disguise_as_text, disguise_as_json};

/* Mostly small. Now and then so many and so large that one line of them fills the window. */
static buffer random_cases(uint64_t *seed)
{
    bool large = random_between(seed, 1, 400) == 1;
    int side = large ? TEMPTER_MAX_SIDE : 7;
    buffer clean = {0};
    for (int count = large ? 40 : random_between(seed, 1, 4); count > 0; count--) {
        int rows = random_between(seed, 1, side);
        int cols = random_between(seed, rows == 1 ? 2 : 1, side);
        tempter_board board = random_board(seed, rows, cols, random_between(seed, 0, 60));
        reading_write_case(&clean, &board, random_between(seed, 0, large ? 1 << 30 : 50));
    }
    buffer_append(&clean, "", 1);
    return clean;
}

static reading read_in_random_pieces(uint64_t *seed, const buffer *sent)
{
    size_t piece = (size_t)random_between(seed, 0, 40) * (1 + sent->size / 1000);
    return reading_new(sent->data, sent->size, (input_options){0}, piece);
}

/* How much of an input a failure shows. */
static int shown(const buffer *sent)
{
    return sent->size < 1000 ? (int)sent->size : 1000;
}

START_TEST(any_mixture_reads_back)
{
    for (uint64_t round = 0; round < ROUNDS; round++) {
        uint64_t seed = round;
        buffer clean = random_cases(&seed);
        buffer sent = disguises[_i](&seed, clean.data);
        reading got = read_in_random_pieces(&seed, &sent);
        if (got.error.code != PROBLEM_NONE || strcmp(got.cases.data, clean.data) != 0)
            ck_abort_msg("seed %d: %s\n%.*s", (int)round, got.error.detail, shown(&sent),
                         sent.data);
        reading_free(&got);
        buffer_free(&sent);
        buffer_free(&clean);
    }
}
END_TEST

/* Drops a cell, or adds one before or after it. */
static buffer damage(uint64_t *seed, const buffer *clean)
{
    size_t at = 0;
    while (!strchr(".XSD", clean->data[at]))
        at = (size_t)random_between(seed, 0, (int)clean->size - 2);
    bool drop = random_between(seed, 0, 1) == 0;
    at += drop ? 0 : (size_t)random_between(seed, 0, 1);
    buffer damaged = {0};
    buffer_append(&damaged, clean->data, at);
    buffer_append(&damaged, &".XSD"[random_between(seed, 0, 3)], !drop);
    buffer_append(&damaged, clean->data + at + drop, clean->size - at - drop);
    return damaged;
}

START_TEST(one_cell_more_or_less_is_refused)
{
    for (uint64_t round = 0; round < ROUNDS; round++) {
        uint64_t seed = round;
        buffer clean = random_cases(&seed);
        buffer damaged = damage(&seed, &clean);
        buffer sent = disguises[_i](&seed, damaged.data);
        reading got = read_in_random_pieces(&seed, &sent);
        if (problem_status(got.error.code) != 422)
            ck_abort_msg("seed %d: %s\n%.*s", (int)round, got.error.detail, shown(&sent),
                         sent.data);
        reading_free(&got);
        buffer_free(&sent);
        buffer_free(&damaged);
        buffer_free(&clean);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_mixture_reads_back, 0, COUNT_OF(disguises));
    tcase_add_loop_test(tests, one_cell_more_or_less_is_refused, 0, COUNT_OF(disguises));
}
