/* Writes JSON lines to standard error. */
#include "log.h"

#include "clock.h"

#include <stdarg.h>
#include <stdio.h>

const char *const log_level_names[] = {"debug", "info", "warn", "error", NULL};

static log_level least_level = LOG_INFO;

void log_set_level(log_level level)
{
    least_level = level;
}

void log_event(log_level level, const char *event, const char *format, ...)
{
    if (level < least_level)
        return;
    char members[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(members, sizeof members, format, arguments);
    va_end(arguments);

    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct tm calendar;
    char date[32];
    strftime(date, sizeof date, "%FT%T", gmtime_r(&now.tv_sec, &calendar));
    fprintf(stderr, "{\"time\":\"%s.%03ldZ\",\"level\":\"%s\",\"event\":\"%s\",%s}\n", date,
            now.tv_nsec / NS_PER_MS, log_level_names[level], event, members);
}
