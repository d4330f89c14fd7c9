/* tempter serve. */
#include "cli/commands.h"
#include "cli/options.h"

#include <stdio.h>
#include <stdlib.h>

int serve_command(int argc, char **argv)
{
    const option_spec options[] = {{0}};
    options_parse(&(command_spec){"serve", NULL, "Not built yet.", options, true}, argc, argv);
    fputs("tempter serve: not built yet\n", stderr);
    return EXIT_FAILURE;
}
