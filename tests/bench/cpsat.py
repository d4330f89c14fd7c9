"""The OR-Tools CP-SAT peer: `cpsat.py SECONDS`, with the input and output of timed.c."""
import sys
import time

from ortools.sat.python import cp_model
from google.protobuf import text_format

from cases import Case, parse

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
# These decide more of the corpus than the defaults or a fuller linearisation, and sooner.
SETTINGS = "num_workers:1 linearization_level:0 cp_model_probing_level:0 symmetry_level:0"
# Presolving doubles the time of a judge-size case, but helps to fill larger boards.
MOST_CELLS_WITHOUT_PRESOLVE = 256


def solve(case: Case, seconds: float) -> tuple[str, str]:
    """A circuit through the cells, closed from the door to the start. A loop skips its cell."""
    cells = {(row, col): cell for row, line in enumerate(case.grid)
             for col, cell in enumerate(line) if cell != "X"}
    nodes = {place: node for node, place in enumerate(cells)}
    start, door = (next(place for place in cells if cells[place] == end) for end in "SD")
    if case.steps >= len(cells) or (case.steps + sum(start) + sum(door)) % 2:
        return "NO", ""

    model = cp_model.CpModel()
    skipped = {place: model.NewBoolVar("") for place in cells if cells[place] == "."}
    exits = {(place, move): ((place[0] + down, place[1] + right), model.NewBoolVar(""))
             for place in cells if place != door for move, (down, right) in MOVES.items()
             if cells.get((place[0] + down, place[1] + right), "X") in ".D"}
    model.AddCircuit([(nodes[door], nodes[start], model.NewConstant(1))]
                     + [(nodes[place], nodes[place], skip) for place, skip in skipped.items()]
                     + [(nodes[place], nodes[to], on) for (place, _), (to, on) in exits.items()])
    # A walk alternates chessboard colours, so t fixes how many cells of each it passes through.
    for colour in (0, 1):
        skips = [skip for place, skip in skipped.items()
                 if (sum(place) + sum(start)) % 2 == colour]
        model.Add(cp_model.LinearExpr.Sum(skips) == len(skips) - (case.steps - 1 + colour) // 2)

    solver = cp_model.CpSolver()
    text_format.Parse(f"max_time_in_seconds:{seconds} {SETTINGS}", solver.parameters)
    solver.parameters.cp_model_presolve = len(cells) > MOST_CELLS_WITHOUT_PRESOLVE
    status = solver.Solve(model)
    if status == cp_model.MODEL_INVALID:
        sys.exit(f"{case.name}: {model.Validate()}")
    if status in (cp_model.INFEASIBLE, cp_model.UNKNOWN):
        return "NO" if status == cp_model.INFEASIBLE else "UNKNOWN", ""
    taken = {place: (move, to) for (place, move), (to, on) in exits.items() if solver.Value(on)}
    moves, at = "", start
    while at != door:
        move, at = taken[at]
        moves += move
    return "YES", moves


def main() -> None:
    for case in parse(sys.stdin.read(), "case"):
        began = time.process_time()
        answer, moves = solve(case, float(sys.argv[1]))
        print(answer, f"{time.process_time() - began:.6f}", moves)


if __name__ == "__main__":
    main()
