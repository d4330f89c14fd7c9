/* Runs a server on a thread of the test, behind the gate, and checks its replies. */
#include "harness.h"

#include "server/log.h"
#include "tempter.h"
#include "wire/buffer.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_TEXTS = 64, FOR_EVER_MS = 1000 * 1000 };

static server *running;
static pthread_t io_thread;
static int port;
static buffer texts[MOST_TEXTS];
static int text_count;

server_config harness_config(void)
{
    server_config config = server_defaults();
    config.port = 0;
    config.workers = 1;
    config.solver_memory_mib = TEMPTER_MIN_MEMORY_BYTES >> 20;
    config.timeout_ms = config.max_timeout_ms = config.grace_ms = FOR_EVER_MS;
    config.idle_timeout_ms = config.transfer_timeout_ms = FOR_EVER_MS;
    return config;
}

static void *run(void *unused)
{
    server_run(running);
    return unused;
}

int harness_start(server_config config)
{
    log_set_level(LOG_ERROR + 1); /* silence */
    char message[SERVER_MESSAGE_BYTES];
    ck_assert_msg(server_check_config(&config, message), "%s", message);
    running = server_new(&config, message);
    ck_assert_msg(running, "%s", message);
    port = server_port(running);
    ck_assert_int_eq(pthread_create(&io_thread, NULL, run, NULL), 0);
    return port;
}

void harness_begin_stop(void)
{
    server_stop(running);
}

void harness_stop(void)
{
    gate_open();
    if (running) {
        server_stop(running);
        pthread_join(io_thread, NULL);
        server_free(running);
        running = NULL;
    }
    while (text_count > 0)
        buffer_free(&texts[--text_count]);
}

response ask(const char *line, const char *headers, const char *body)
{
    return client_ask(port, line, headers, body);
}

int begin(const char *line, const char *body)
{
    int fd = client_connect(port);
    ck_assert(client_send(fd, line, "", body));
    return fd;
}

response conclude(int fd)
{
    response got = client_receive(fd);
    close(fd);
    return got;
}

long metric(const char *sample)
{
    return client_metric(port, sample);
}

void await_metric(const char *sample, long value)
{
    while (metric(sample) != value)
        usleep(1000);
}

static const char *keep(buffer text)
{
    buffer_append(&text, "", 1);
    ck_assert(!text.failed && text_count < MOST_TEXTS);
    texts[text_count++] = text;
    return text.data;
}

const char *open_case(int side, int steps)
{
    buffer text = {0};
    buffer_printf(&text, "%d %d %d\n", side, side, steps);
    for (int cell = 0; cell < side * side; cell++) {
        buffer_text(&text, cell == 0 ? "S" : cell == side * side - 1 ? "D" : ".");
        buffer_text(&text, cell % side == side - 1 ? "\n" : "");
    }
    return keep(text);
}

const char *joined(const char *first, const char *second)
{
    buffer text = {0};
    buffer_text(&text, first);
    buffer_text(&text, second);
    return keep(text);
}

const char *repeated(const char *text, size_t times)
{
    buffer whole = {0};
    size_t size = strlen(text) * times;
    ck_assert(times > 0 && buffer_reserve(&whole, size + 1));
    buffer_text(&whole, text);
    /* By doubling, as a sanitizer makes each copy slow. */
    while (whole.size < size)
        buffer_append(&whole, whole.data, 2 * whole.size < size ? whole.size : size - whole.size);
    return keep(whole);
}

const char *as_large_body(const char *text)
{
    return joined(text, repeated("\n", 10000));
}

void assert_problem(response got, int status, const char *code)
{
    ck_assert_msg(got.status == status, "expected %d, got %d %.600s", status, got.status, got.body);
    char member[64];
    snprintf(member, sizeof member, "\"code\":\"%s\"", code);
    assert_holds(got.body, member);
    ck_assert_str_eq(response_header(got, "Content-Type"), "application/problem+json");
    ck_assert_str_eq(response_header(got, "Retry-After"), status == 503 ? "1" : "");
    ck_assert_str_eq(response_header(got, "Access-Control-Allow-Origin"), "*");
    ck_assert_str_ne(response_header(got, "X-Request-Id"), "");
}

void assert_text(response got, const char *body)
{
    ck_assert_msg(got.status == 200, "got %d %.600s", got.status, got.body);
    ck_assert_msg(strcmp(got.body, body) == 0, "expected %.600s, got %.600s", body, got.body);
}
