"""Cases as judge text, with the answers that are known for them."""
import random
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Case:
    name: str  # its file and its number there, from 1
    steps: int
    grid: tuple[str, ...]
    known: str = "UNKNOWN"

    def text(self) -> str:
        return "\n".join([f"{len(self.grid)} {len(self.grid[0])} {self.steps}", *self.grid, ""])


def parse(text: str, source: str, answers: list[str] | None = None) -> list[Case]:
    """Takes only clean judge text, because the textbook search would misread anything else."""
    words = text.split()
    cases: list[Case] = []
    at = 0
    while words[at:at + 4] not in ([], ["0", "0", "0"]):
        name = f"{source} {len(cases) + 1}"
        header = [int(word) for word in words[at:at + 3] if word.isdecimal()]
        if len(header) != 3:
            sys.exit(f"{name}: expected the three numbers n m t")
        rows, cols, steps = header
        if not (1 <= rows <= 64 and 1 <= cols <= 64 and steps < 2**30):
            sys.exit(f"{name}: n and m must be from 1 to 64, and t under 2^30")
        grid = tuple(words[at + 3:at + 3 + rows])
        ends = sorted(cell for row in grid for cell in row if cell not in ".X")
        if [len(row) for row in grid] != [cols] * rows or ends != ["D", "S"]:
            sys.exit(f"{name}: expected {rows} rows of {cols} cells: '.', 'X', one 'S', one 'D'")
        known = answers[len(cases)] if answers and len(cases) < len(answers) else "UNKNOWN"
        cases.append(Case(name, steps, grid, known))
        at += 3 + rows
    return cases


def load(path: Path) -> list[Case]:
    """Reads FILE.txt, and FILE.ans if it is there."""
    beside = path.with_suffix(".ans")
    answers = beside.read_text().split() if beside.exists() else None
    cases = parse(path.read_text(errors="replace"), path.stem, answers)
    if not cases:
        sys.exit(f"{path}: no cases")
    if answers is not None and (len(answers) != len(cases)
                                or not set(answers) <= {"YES", "NO", "UNKNOWN"}):
        sys.exit(f"{beside}: expected {len(cases)} lines of YES, NO or UNKNOWN")
    return cases


def judge_text(cases: list[Case]) -> str:
    return "".join(case.text() for case in cases) + "0 0 0\n"


def sample(cases: list[Case], count: int, seed: int) -> list[Case]:
    chosen = random.Random(seed).sample(range(len(cases)), min(count, len(cases)))
    return [cases[index] for index in sorted(chosen)]
