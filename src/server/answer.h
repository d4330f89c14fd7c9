/* Puts a job's cases to the solver, sharing the time fairly, and writes their results. */
#ifndef SERVER_ANSWER_H
#define SERVER_ANSWER_H

#include "job.h"

/* Gives case `index` a look of bounded cost, and adds its result to the reply, or a gap for it.
 * Only lengths need the solver. Returns the most bytes that the case will ever add to the job. */
size_t answer_survey(job *self, tempter_solver *solver, size_t index);

/* Searches the open cases. Returns true if the job is ready to be finished, because none is left
 * or it must stop, and false if it has used `slice_work` or failed. */
bool answer_search(job *self, tempter_solver *solver, uint64_t slice_work);

/* Gives up on the cases still open, and moves every result into its gap. */
void answer_fill_gaps(job *self);

#endif
