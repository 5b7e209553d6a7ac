"""Times a calculator solver written in Python, as a library: PEER MODULE LEVELS.

Prints the run as JSON, for benches/compare. LEVELS holds a level a line, in canonical text.
"""

import contextlib
import importlib.util
import io
import json
import re
import resource
import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import NamedTuple

LEVEL = re.compile(r"start (\S+) goal (.+) moves (\d+) buttons (.+?)(?: portal (\d) (\d))?( freehold)?$")


class Goal(NamedTuple):
    start: int
    goal: str
    moves: int
    buttons: list[str]
    portal: tuple[int, int] | None
    free_hold: bool


def read_goals(line: str) -> list[Goal]:
    parts = LEVEL.match(line)
    if not parts:
        raise ValueError(f"not a level: {line}")
    start, goals, moves, buttons, entry, outlet, free_hold = parts.groups()
    portal = (int(entry), int(outlet)) if entry else None
    return [Goal(int(start), goal, int(moves), buttons.split(), portal, bool(free_hold)) for goal in goals.split()]


def calfzhou(module: ModuleType, goal: Goal) -> Callable[[], int]:
    """Gives the moves in the solution that it prints."""
    spellings = {"<shift": "<", "shift>": ">", "store": "store" if goal.free_hold else "storev2"}
    buttons = [module.named_button(spellings.get(name, name)) for name in goal.buttons]

    def solve() -> int:
        with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(module.FailedError):
            module.solve(goal.start, int(goal.goal), goal.moves, buttons, portals=goal.portal)
        return printed.getvalue().count("->")

    return solve


def reference(module: ModuleType, goal: Goal) -> Callable[[], int]:
    """Gives the number of solutions."""
    puzzle = module.puzzle(goal.start, goal.goal, goal.moves, goal.buttons, goal.portal, int(not goal.free_hold))
    return lambda: sum(module.count(puzzle).values())


def main(peer: str, path: str, levels: str) -> None:
    spec = importlib.util.spec_from_file_location(peer, path)
    if not spec or not spec.loader:
        raise ValueError(f"not a Python file: {path}")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    prepare = {"calfzhou": calfzhou, "reference": reference}[peer]
    with open(levels, encoding="utf-8") as lines:
        goals = [goal for line in lines for goal in read_goals(line)]

    times: list[float] = []
    while len(times) < 3 and sum(times) < 5:
        solvers = [prepare(module, goal) for goal in goals]
        began = time.perf_counter()
        answers = [solve() for solve in solvers]
        times.append(time.perf_counter() - began)
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024 if sys.platform == "linux" else None
    print(json.dumps({"seconds": min(times), "peak_mb": peak_mb, "answers": answers}))


if __name__ == "__main__":
    main(*sys.argv[1:])
