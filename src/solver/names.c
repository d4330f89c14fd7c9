/* The names of answers and reasons. */
#include "tempter.h"

const char *tempter_answer_name(tempter_answer answer)
{
    return answer == TEMPTER_YES ? "yes" : answer == TEMPTER_NO ? "no" : "unknown";
}

const char *tempter_reason_name(tempter_reason reason)
{
    switch (reason) {
    case TEMPTER_REASON_UNREACHABLE:
        return "unreachable";
    case TEMPTER_REASON_TOO_SHORT:
        return "too_short";
    case TEMPTER_REASON_PARITY:
        return "parity";
    case TEMPTER_REASON_TOO_LONG:
        return "too_long";
    case TEMPTER_REASON_NO_PATH:
        return "no_path";
    case TEMPTER_REASON_WORK_LIMIT:
        return "work_limit";
    case TEMPTER_REASON_STOPPED:
        return "stopped";
    case TEMPTER_REASON_NONE:
        break;
    }
    return "none";
}
