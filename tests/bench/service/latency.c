/* Measures how promptly a strained server answers, refuses and cancels, and its worst memory.
 * Prints the tables of docs/operations.md. */
#include "server/client.h"
#include "server/clock.h"
#include "server/process.h"
#include "support/random.h"
#include "support/referee.h"
#include "wire/buffer.h"

#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#define SERVE "serve", "--port=0", "--workers=2"
#define LONG_SEARCH "POST /lengths?timeout_ms=30000"
#define BUSY_WORKERS "tempter_busy_workers{lane=\"search\"}"
#define QUEUE_DEPTH "tempter_queue_depth{lane=\"search\"}"

enum { WORKERS = 2, QUEUE = 128, MOST_SAMPLES = 2000, CROWD = 64, BODY_BYTES = 4 * 1024 * 1024 };

static double samples[MOST_SAMPLES];
static uint64_t seed = 1;

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "bench_latency: expected %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static double now_ms(void)
{
    return (double)clock_now_ns() / NS_PER_MS;
}

static int compare(const void *one, const void *other)
{
    double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

static void report(const char *what, int count)
{
    qsort(samples, (size_t)count, sizeof *samples, compare);
    printf("| %s | %.2f | %.2f | %.2f | %d |\n", what, samples[count / 2],
           samples[count * 95 / 100], samples[count - 1], count);
}

/* Every length of a scattered 64x64 board includes its longest walk, which is out of reach. */
static const char *hard_board(void)
{
    uint64_t fixed = 7;
    tempter_board board = random_board(&fixed, 64, 64, 20);
    return referee_case_text(&board, 1);
}

/* One that the glance leaves open, so that it needs a worker. */
static const char *hard_judge_case(void)
{
    for (;;) {
        tempter_board board = random_board(&seed, 6, 6, 8);
        int steps = random_between(&seed, 20, 35);
        tempter_result result;
        tempter_glance(&board, steps, &result);
        if (result.answer == TEMPTER_UNKNOWN)
            return referee_case_text(&board, steps);
    }
}

static double time_request(int fd, const char *line, const char *body, int status)
{
    double start_ms = now_ms();
    client_send(fd, line, "", body);
    require(client_receive(fd).status == status, status == 200 ? "an answer" : "a refusal");
    return now_ms() - start_ms;
}

static int begin_long_search(int port, const char *gauge, long value)
{
    int fd = client_connect(port);
    client_send(fd, LONG_SEARCH, "", hard_board());
    for (double start_ms = now_ms(); client_metric(port, gauge) != value; usleep(500))
        require(now_ms() < start_ms + 5000, "the hard board to keep a worker busy");
    return fd;
}

static void measure_lateness(int fd, const char *what)
{
    enum { RUNS = 40, TIMEOUT_MS = 100 };
    for (int i = 0; i < RUNS; i++)
        samples[i] =
            time_request(fd, "POST /lengths?timeout_ms=100", hard_board(), 200) - TIMEOUT_MS;
    report(what, RUNS);
}

static void measure_hang_up(int port)
{
    enum { RUNS = 40 };
    for (int i = 0; i < RUNS; i++) {
        close(begin_long_search(port, BUSY_WORKERS, 1));
        double start_ms = now_ms();
        while (client_metric(port, BUSY_WORKERS) > 0)
            usleep(500);
        samples[i] = now_ms() - start_ms;
    }
    report("from a hang-up to an idle worker", RUNS);
}

static void measure_under_load(int port, int fd)
{
    int held[WORKERS + QUEUE];
    for (int i = 0; i < WORKERS; i++)
        held[i] = begin_long_search(port, BUSY_WORKERS, i + 1);
    measure_lateness(fd, "past a deadline of 100 ms, queued");
    for (int i = 0; i < QUEUE; i++)
        held[WORKERS + i] = begin_long_search(port, QUEUE_DEPTH, i + 1);

    for (int i = 0; i < MOST_SAMPLES; i++, usleep(1000))
        samples[i] = time_request(fd, "POST /solve", hard_judge_case(), 200);
    report("a judge-size search, workers busy and queue full", MOST_SAMPLES);
    for (int i = 0; i < MOST_SAMPLES; i++)
        samples[i] = time_request(fd, LONG_SEARCH, hard_board(), 503);
    report("a 503, likewise", MOST_SAMPLES);
    for (int i = 0; i < WORKERS + QUEUE; i++)
        close(held[i]);
}

typedef struct sender {
    pthread_t thread;
    int fd;
    const char *line, *body;
} sender;

static void *send_and_never_read(void *argument)
{
    const sender *me = argument;
    client_send(me->fd, me->line, "", me->body);
    poll(&(struct pollfd){.fd = me->fd, .events = POLLIN}, 1, -1);
    return NULL;
}

/* The body is `start`, then `unit` as often as fits, then `end`. */
static void measure_crowd(const char *what, const char *line, const char *start, const char *unit,
                          const char *end)
{
    buffer body = {0};
    buffer_text(&body, start);
    while (body.size + strlen(unit) + strlen(end) <= BODY_BYTES)
        buffer_text(&body, unit);
    buffer_append(&body, end, strlen(end) + 1);

    process server = process_serve(WORDS(SERVE), NULL);
    sender crowd[2 * CROWD];
    /* All at once, and then in turn, which lets more of them in. */
    for (int i = 0; i < 2 * CROWD; i++) {
        crowd[i] = (sender){.fd = client_connect(server.port), .line = line, .body = body.data};
        if (i < CROWD)
            pthread_create(&crowd[i].thread, NULL, send_and_never_read, &crowd[i]);
    }
    for (int i = 0; i < CROWD; i++)
        pthread_join(crowd[i].thread, NULL);
    for (int i = CROWD; i < 2 * CROWD; i++)
        send_and_never_read(&crowd[i]);
    printf("| %s | %ld MiB |\n", what, process_status(server.pid, "VmHWM") / 1024);
    for (int i = 0; i < 2 * CROWD; i++)
        close(crowd[i].fd);
    require(process_stop(&server) == 0, "a clean exit");
    buffer_free(&body);
}

int main(void)
{
    puts("| Milliseconds | Median | 95% | Worst | Samples |\n|---|---|---|---|---|");
    process server = process_serve(WORDS(SERVE), NULL);
    int fd = client_connect(server.port);
    measure_lateness(fd, "past a deadline of 100 ms, running");
    measure_hang_up(server.port);
    measure_under_load(server.port, fd);
    close(fd);
    require(process_stop(&server) == 0, "a clean exit");

    printf(
        "\n| %d clients at once, then %d more in turn, each | Peak resident memory |\n|---|---|\n",
        CROWD, CROWD);
    measure_crowd("sending 4 MiB of `[0,0,...]`", "POST /solve", "[", "0,", "0]");
    measure_crowd("sending that as a `grid`", "POST /solve", "{\"grid\":[", "0,", "0]}");
    tempter_board open = random_board(&seed, 64, 64, 0);
    open.start = (tempter_cell){0, 0};
    open.door = (tempter_cell){63, 0};
    measure_crowd("never reading the largest reply", "POST /solve?path=true&echo=true", "",
                  referee_case_text(&open, 4095), "");
    return EXIT_SUCCESS;
}
