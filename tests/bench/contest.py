"""Runs the solvers, and ends the benchmark at the first wrong answer."""
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from cases import Case, judge_text

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = ROOT / "build-bench"
CORPUS = ROOT / "tests/corpus"
PROGRAMS = BUILD / "tests/bench"
TEMPTER = BUILD / "tempter"
CPSAT_PYTHON = Path(os.environ.get("CPSAT_PYTHON") or BUILD / "cpsat/bin/python")
LIMIT_SECONDS = 1.0

US, CPSAT, TEXTBOOK = "tempter", "CP-SAT", "textbook"
Command = list[str | Path]
# Each takes the seconds allowed a case, reads judge text, and prints "ANSWER seconds moves".
SOLVERS: dict[str, Command] = {US: [PROGRAMS / "bench_timed"],
                               CPSAT: [CPSAT_PYTHON, HERE / "cpsat.py"],
                               TEXTBOOK: [PROGRAMS / "bench_textbook"]}
NO_CPSAT = "**CP-SAT did not run.** Install micromamba, or set `CPSAT_PYTHON`."


@dataclass(frozen=True)
class Usage:
    cpu_seconds: float
    peak_mib: float


@dataclass(frozen=True)
class Outcome:
    case: Case
    answer: str
    seconds: float
    moves: str = ""

    def within(self, seconds: float) -> bool:
        return self.answer != "UNKNOWN" and self.seconds <= seconds


def peers() -> list[str]:
    return [CPSAT, TEXTBOOK] if CPSAT_PYTHON.exists() else [TEXTBOOK]


def measure(command: Command, text: str) -> tuple[list[str], Usage]:
    """Runs a whole process from one file to another, and gives the lines that it wrote."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write(text)
        source.seek(0)
        done = subprocess.run([PROGRAMS / "bench_measure", *command], stdin=source, stdout=sink,
                              stderr=subprocess.PIPE, text=True)
        if done.returncode != 0:
            sys.exit(f"{command[0]} exited with {done.returncode}:\n{done.stderr}")
        seconds, kib = done.stderr.split()[-2:]
        sink.seek(0)
        return sink.read().splitlines(), Usage(float(seconds), int(kib) / 1024)


# Who has given each answer to each question so far.
witnesses: dict[Case, dict[str, str]] = {}


def check_answers(solver: str, cases: list[Case], answers: list[str]) -> None:
    """Compares with the known answer, and with every answer given earlier in the run."""
    if len(answers) != len(cases):
        sys.exit(f"WRONG: {solver} gave {len(answers)} answers to {len(cases)} cases")
    for case, answer in zip(cases, answers):
        said = witnesses.setdefault(case, {case.known: "the answer file"})
        said.setdefault(answer, solver)
        if answer not in ("YES", "NO", "UNKNOWN") or {"YES", "NO"} <= said.keys():
            sys.exit(f"WRONG: the answers to {case.name} are {said}\n{case.text()}")


def check_walks(solver: str, outcomes: list[Outcome]) -> None:
    walks = [outcome for outcome in outcomes if outcome.answer == "YES"]
    text = "".join(f"{walk.case.text()}{walk.moves or '-'}\n" for walk in walks)
    verdicts, _ = measure([PROGRAMS / "bench_replay"], text)
    for walk, verdict in zip(walks, verdicts, strict=True):
        if verdict != "good":
            sys.exit(f"WRONG: {solver} walks {walk.moves} in {walk.case.name}\n{walk.case.text()}")


def solve(solver: str, cases: list[Case]) -> tuple[list[Outcome], Usage]:
    lines, usage = measure([*SOLVERS[solver], str(LIMIT_SECONDS)], judge_text(cases))
    fields = [line.split() for line in lines]
    check_answers(solver, cases, [answer for answer, *_ in fields])
    outcomes = [Outcome(case, answer, float(seconds), *moves)
                for case, (answer, seconds, *moves) in zip(cases, fields)]
    if solver != TEXTBOOK:  # which gives no walks
        check_walks(solver, outcomes)
    return outcomes, usage


def solve_whole(solver: str, cases: list[Case], copies: int) -> Usage:
    """Runs `tempter solve` or the textbook search as a judge would, on a file of many copies."""
    command: Command = [TEMPTER, "solve"] if solver == US else SOLVERS[solver]
    lines, usage = measure(command, "".join(case.text() for case in cases) * copies + "0 0 0\n")
    check_answers(solver, cases * copies, [line.split()[0] for line in lines])
    return usage
