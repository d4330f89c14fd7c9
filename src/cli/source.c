/* Feeds a file to the reader as it arrives. */
#include "cli/source.h"

#include "cli/commands.h"
#include "wire/batch.h"
#include "wire/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 64 * 1024,
    /* How long a pipe that stays open after the terminator is watched for more. */
    LINGER_MS = 200,
};

typedef struct source {
    const char *name;
    int descriptor;
    bool strict;
    source_listener listener;
    reader in;
    buffer unread;
    batch json_cases; /* answered only once the whole document has proved sound */
    warnings notes;
    size_t notes_printed;
    problem error;
} source;

static void print_problem(const source *from, const char *kind, const problem *found)
{
    fprintf(stderr, "tempter: %s: %s: ", from->name, kind);
    if (found->column > 0) {
        /* The detail gives the place as far as the line, up to its first colon. */
        int place_size = (int)strcspn(found->detail, ":");
        fprintf(stderr, "%.*s, column %zu%s", place_size, found->detail, found->column,
                found->detail + place_size);
    } else {
        fputs(found->detail, stderr);
    }
    fprintf(stderr, " [%s]\n", problem_name(found->code));
}

static bool flush(source *from)
{
    bool flushed = from->listener.flush(from->listener.context);
    while (from->notes_printed < from->notes.count)
        print_problem(from, "warning", &from->notes.items[from->notes_printed++]);
    return flushed;
}

static bool take_case(void *context, const input_case *found, problem *error)
{
    source *from = context;
    if (found->line == 0)
        return batch_add(&from->json_cases, found) || problem_out_of_memory(error);
    return from->listener.take(from->listener.context, found, error);
}

static bool take_json_cases(source *from)
{
    for (size_t i = 0; i < from->json_cases.count; i++) {
        input_case found;
        batch_get(&from->json_cases, i, &found);
        if (!from->listener.take(from->listener.context, &found, &from->error))
            return false;
    }
    return true;
}

static bool has_input(const source *from, int wait_ms)
{
    return poll(&(struct pollfd){from->descriptor, POLLIN, 0}, 1, wait_ms) != 0;
}

/* A judge's solution exits at the terminator, so this must not wait long for the end of the input.
 * Only a strict check of a file has to see that end. */
static bool has_more(const source *from)
{
    if (reader_is_done(&from->in))
        return false;
    if (!reader_saw_terminator(&from->in))
        return true;
    return has_input(from, isatty(from->descriptor) ? 0 : from->strict ? -1 : LINGER_MS);
}

static int report_error(source *from)
{
    if (!flush(from))
        return EXIT_FAILURE;
    print_problem(from, "error", &from->error);
    return problem_status(from->error.code) < 500 ? EXIT_BAD_INPUT : EXIT_FAILURE;
}

static int report_unreadable(const source *from)
{
    fprintf(stderr, "tempter: cannot read %s: %s\n", from->name, strerror(errno));
    return EXIT_BAD_INPUT;
}

static int read_all(source *from)
{
    buffer *unread = &from->unread;
    for (bool last = false; !last && has_more(from);) {
        if (!buffer_reserve(unread, CHUNK_BYTES)) {
            problem_out_of_memory(&from->error);
            return report_error(from);
        }
        ssize_t size = read(from->descriptor, unread->data + unread->size, CHUNK_BYTES);
        if (size < 0 && errno == EAGAIN && has_input(from, -1))
            continue;
        if (size < 0)
            return report_unreadable(from);
        unread->size += (size_t)size;
        last = size == 0;
        size_t used = 0;
        if (!reader_feed(&from->in, unread->data, unread->size, last, &used) ||
            (!has_input(from, 0) && !reader_release(&from->in)))
            return report_error(from);
        buffer_drop(unread, used);
        if (!flush(from))
            return EXIT_FAILURE;
    }
    if (!take_json_cases(from))
        return report_error(from);
    return flush(from) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int source_read(const char *path, const input_options *options, source_listener listener)
{
    bool is_file = path && strcmp(path, "-") != 0;
    source from = {.name = is_file ? path : "standard input",
                   .descriptor = is_file ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO,
                   .strict = options->strict,
                   .listener = listener};
    if (from.descriptor < 0)
        return report_unreadable(&from);
    reader_start(&from.in, options, (input_sink){take_case, &from, &from.notes, &from.error});
    int status = read_all(&from);
    reader_free(&from.in);
    buffer_free(&from.unread);
    batch_free(&from.json_cases);
    warnings_free(&from.notes);
    if (is_file)
        close(from.descriptor);
    return status;
}
