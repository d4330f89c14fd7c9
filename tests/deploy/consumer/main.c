/* A program from outside the project, which knows only the public header. */
#include <tempter.h>

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    const char *rows[] = {"S.X", "X.D"};
    tempter_board board;
    tempter_result result;
    tempter_solver *solver = tempter_solver_new(TEMPTER_DEFAULT_MEMORY_BYTES);
    bool solved = solver && tempter_board_from_rows(&board, rows, 2) == TEMPTER_OK &&
                  tempter_solve(solver, &board, 3, NULL, &result) == TEMPTER_OK;
    tempter_solver_free(solver);
    if (!solved)
        return EXIT_FAILURE;
    printf("%s %s\n", tempter_answer_name(result.answer), result.moves);
    return EXIT_SUCCESS;
}
