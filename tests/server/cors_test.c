/* Which origins may read replies, under each setting. */
#include "harness.h"
#include "server/cors.h"

#define PREFLIGHT "Access-Control-Request-Method: POST\r\n"

static const struct {
    const char *setting, *origin, *allowed, *vary;
} policies[] = {
    {"*", "https://a.test", "*", ""},
    {"none", "https://a.test", "", ""},
    {"none", "none", "", ""},
    {"https://a.test, http://b.test:81", "https://a.test", "https://a.test", "Origin"},
    {"https://a.test, http://b.test:81", "http://b.test:81", "http://b.test:81", "Origin"},
    {"https://a.test, http://b.test:81", "http://b.test", "", "Origin"},
    {"https://a.test", "https://a.test.example", "", "Origin"},
    {"https://a.test", "null", "", "Origin"},
};

START_TEST(every_reply_follows_the_setting)
{
    server_config config = harness_config();
    config.cors_origin = policies[_i].setting;
    harness_start(config);
    const char *origin = joined(joined("Origin: ", policies[_i].origin), "\r\n");
    bool allowed = *policies[_i].allowed;

    const char *lines[] = {"POST /solve", "POST /nowhere", "GET /healthz", "GET /",
                           "OPTIONS /solve"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        response got = ask(lines[i], origin, EXAMPLE_JSON);
        ck_assert_str_eq(response_header(got, "Access-Control-Allow-Origin"), policies[_i].allowed);
        ck_assert_str_eq(response_header(got, "Vary"), policies[_i].vary);
        const char *exposed = response_header(got, "Access-Control-Expose-Headers");
        ck_assert_int_eq(strstr(exposed, "Retry-After, Server-Timing") != NULL, allowed);
    }
    /* Even for an unknown path, so that the page can read the 404. */
    response got = ask("OPTIONS /nowhere", joined(origin, PREFLIGHT), NULL);
    ck_assert_int_eq(got.status, 204);
    ck_assert_str_eq(response_header(got, "Access-Control-Max-Age"), allowed ? "86400" : "");
    ck_assert_int_eq(strstr(got.head, "Allow-Headers: Content-Type") != NULL, allowed);
}
END_TEST

START_TEST(a_setting_that_could_never_match_is_refused)
{
    const char *bad[] = {"",         ",",         "a.test",           "https://a.test/",
                         "https://", "://a.test", "https://*.a.test", "https://a.test,*"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!cors_setting_is_valid(bad[i]), "took '%s'", bad[i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, harness_stop);
    tcase_add_loop_test(tests, every_reply_follows_the_setting, 0, COUNT_OF(policies));
    tcase_add_test(tests, a_setting_that_could_never_match_is_refused);
}
