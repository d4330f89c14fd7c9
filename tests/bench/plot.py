"""Draws the share of cases decided against time, as SVG, with a panel for each file."""
import math
from html import escape

WIDTH, HEIGHT = 170, 150  # of one panel's axes, in pixels
LEFT, TOP, GAP = 46, 58, 34
DECADES = 6  # from 1 µs to 1 s
# The background is left clear, and these mid tones show on both white and near black.
INK = "#7a828c"
STROKES = {"tempter": 'stroke="#e0690f" stroke-width="2.5"',
           "CP-SAT": 'stroke="#3987e0" stroke-width="1.75"',
           "textbook": f'stroke="{INK}" stroke-width="1.75" stroke-dasharray="4 3"'}


def x_of(seconds: float) -> float:
    return WIDTH * (1 + math.log10(max(seconds, 10**-DECADES)) / DECADES)


def label(x: float, y: float, words: str, anchor: str = "middle", weight: int = 400) -> str:
    return (f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" font-weight="{weight}">'
            f"{escape(words)}</text>")


def curve(solver: str, seconds: list[float]) -> str:
    stairs = "".join(f"H{x_of(time):.1f}V{HEIGHT * (1 - count / len(seconds)):.1f}"
                     for count, time in enumerate(sorted(seconds), 1) if time < math.inf)
    return f'<path d="M0 {HEIGHT}{stairs}H{WIDTH}" fill="none" {STROKES[solver]}/>'


def panel(index: int, name: str, solvers: dict[str, list[float]]) -> list[str]:
    grid = ("".join(f"M{x_of(10**-decade):.1f} 0V{HEIGHT}" for decade in range(DECADES + 1))
            + "".join(f"M0 {HEIGHT * quarter / 4}H{WIDTH}" for quarter in range(5)))
    return [f'<g transform="translate({LEFT + index * (WIDTH + GAP)} {TOP})">',
            f'<path d="{grid}" stroke="{INK}" stroke-opacity=".22"/>',
            label(0, -10, name, "start", 700),
            *(label(x_of(time), HEIGHT + 17, words)
              for time, words in [(1e-6, "1 µs"), (1e-3, "1 ms"), (1, "1 s")]),
            *(curve(solver, solvers[solver]) for solver in reversed(solvers)), "</g>"]


def svg(panels: dict[str, dict[str, list[float]]]) -> str:
    """Takes each solver's seconds on each case of each file, with infinity for unknown."""
    width = LEFT + max(len(panels), 3) * (WIDTH + GAP) - GAP + 16
    height = TOP + HEIGHT + 26
    title = "Cases decided, by CPU time a case"
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
             f'viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="12" '
             f'fill="{INK}" stroke-linejoin="round" role="img">',
             f"<title>{title}</title>", label(LEFT, 18, title, "start", 700),
             *(label(LEFT - 7, TOP + HEIGHT * (1 - share) + 4, f"{share:.0%}", "end")
               for share in (0, 0.5, 1))]
    for index, solver in enumerate(next(iter(panels.values()))):
        x = width - 296 + 100 * index
        parts += [f'<path d="M{x} 14h22" {STROKES[solver]}/>', label(x + 28, 18, solver, "start")]
    for index, (name, solvers) in enumerate(panels.items()):
        parts += panel(index, name, solvers)
    return "\n".join([*parts, "</svg>\n"])
