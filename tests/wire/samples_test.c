/* Each file in samples/ gives the result that expected.tsv lists for it. */
#include "support/suite.h"
#include "wire/batch.h"

#include <stdio.h>

static buffer load(const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", PROJECT_DIR, name);
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot open %s", path);
    buffer bytes = {0};
    for (int byte; (byte = getc(file)) != EOF;)
        buffer_append(&bytes, &(char){(char)byte}, 1);
    fclose(file);
    buffer_append(&bytes, "", 1);
    bytes.size--;
    return bytes;
}

static void write_answers(buffer *out, const batch *cases)
{
    tempter_solver *solver = tempter_solver_new(TEMPTER_MIN_MEMORY_BYTES);
    for (size_t i = 0; i < cases->count; i++) {
        input_case found;
        tempter_result result;
        batch_get(cases, i, &found);
        ck_assert(tempter_solve(solver, &found.board, found.steps, NULL, &result) == TEMPTER_OK);
        buffer_printf(out, "%s%s", i > 0 ? " " : "", result.answer == TEMPTER_YES ? "YES" : "NO");
    }
    tempter_solver_free(solver);
}

/* With the part of the place that `expected` names. */
static void write_refusal(buffer *out, const problem *error, const char *expected)
{
    buffer_text(out, "refuse");
    if (strstr(expected, "line="))
        buffer_printf(out, " line=%zu", error->line);
    if (strstr(expected, "case="))
        buffer_printf(out, " case=%zu", error->case_number);
    if (strstr(expected, "pointer="))
        buffer_printf(out, " pointer=%s", error->pointer);
}

static void check_sample(const char *name, const char *expected, const char *why)
{
    char path[256];
    snprintf(path, sizeof path, "tests/wire/samples/%s", name);
    buffer body = load(path);
    batch cases = {0};
    warnings notes = {0};
    problem error;
    buffer got = {0};
    if (batch_decode(&cases, body.data, body.size, &(input_options){0}, &notes, &error))
        write_answers(&got, &cases);
    else
        write_refusal(&got, &error, expected);
    buffer_append(&got, "", 1);
    ck_assert_msg(strcmp(got.data, expected) == 0, "%s gave %s", name, got.data);
    ck_assert_msg(!strstr(why, "warn") || notes.count > 0, "%s gave no warning", name);
    buffer_free(&got);
    warnings_free(&notes);
    batch_free(&cases);
    buffer_free(&body);
}

START_TEST(every_sample_gives_its_listed_result)
{
    buffer table = load("tests/wire/samples/expected.tsv");
    char *rest = strchr(table.data, '\n') + 1;
    int count = 0;
    for (; *rest != '\0'; count++) {
        const char *name = strsep(&rest, "\t");
        const char *expected = strsep(&rest, "\t");
        check_sample(name, expected, strsep(&rest, "\n"));
    }
    ck_assert_int_ge(count, 34);
    buffer_free(&table);
}
END_TEST

START_TEST(the_manual_lists_every_code)
{
    buffer manual = load("docs/input.md");
    for (problem_code code = PROBLEM_NONE + 1; code < PROBLEM_CODE_COUNT; code++) {
        char row[64];
        int size = snprintf(row, sizeof row, "| `%s` |", problem_name(code));
        if (problem_status(code) != 200)
            snprintf(row + size, sizeof row - (size_t)size, " %d |", problem_status(code));
        ck_assert_msg(strstr(manual.data, row), "docs/input.md lacks %s", row);
    }
    buffer_free(&manual);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_sample_gives_its_listed_result);
    tcase_add_test(tests, the_manual_lists_every_code);
}
