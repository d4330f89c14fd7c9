/* Writes JSON lines to standard error. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

typedef enum log_level { LOG_DEBUG, LOG_INFO, LOG_WARN, LOG_ERROR } log_level;

/* Indexed by level, and ended by NULL. */
extern const char *const log_level_names[];

/* The least level that is written; LOG_INFO at first. Set it before any thread starts. */
void log_set_level(log_level level);

/* `format` gives the line's other members, as JSON. Nothing is escaped, so pass no text that came
 * from a client, apart from a request id, which has been checked. */
void log_event(log_level level, const char *event, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
