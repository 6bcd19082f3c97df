"""Plans for problems in PDDL."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from thimble import _drawing, _native
from thimble._arguments import WrongTypeError, check_choice, check_limits
from thimble._input import MIB, FilePath, content_of, is_path, reading
from thimble._result import SearchResult, Status, StoppedBy, brief
from thimble._verdict import Verdict

_ALGORITHMS = ("astar", "greedy", "bfs", "graphplan")
_HEURISTICS = ("blind", "hmax", "lmcut", "ff")
_MAX_PLAN_BYTES = 128 * MIB


@dataclass(frozen=True, repr=False)
class PlanResult(SearchResult):
    """A plan for a PDDL problem. It is true if there is one."""

    status: Status
    plan: list[str] | None
    """The actions in order, as `"(pick a b)"`, in lower case."""
    length: int | None
    levels: list[int] | None
    """With GRAPHPLAN, the level of each action, from 1."""
    cost: float | None
    optimal: bool | None
    lower_bound: float | None
    expanded: int
    stopped_by: StoppedBy | None
    seconds: float

    def _repr_html_(self) -> str:
        return _drawing.chain(self, self.plan, _drawing.label)


def solve_plan(
    domain_path: FilePath,
    problem_path: FilePath,
    *,
    quick: bool = False,
    algorithm: Literal["astar", "greedy", "bfs", "graphplan"] | None = None,
    heuristic: Literal["blind", "hmax", "lmcut", "ff"] | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PlanResult:
    """A cheapest plan. When a limit stops the search, it gives the best plan that it has.

    Args:
        domain_path: A file of PDDL, or its text.
        problem_path: The same.
        quick: Finds any plan, soon.
        algorithm: By default the fastest that finds a cheapest plan.
        heuristic: By default `"lmcut"` for A*, and `"ff"` for a greedy search.
    """
    limits = check_limits(time_limit, node_limit, memory)
    search = None if algorithm is None else check_choice("algorithm", algorithm, _ALGORITHMS)
    guide = None if heuristic is None else check_choice("heuristic", heuristic, _HEURISTICS)
    files = _task(domain_path, problem_path)
    return PlanResult._from_report(_native.plan_solve(*files, (search, guide, bool(quick)), limits))


def check_plan(
    domain_path: FilePath,
    problem_path: FilePath,
    plan: Iterable[str] | FilePath | None,
    *,
    best: bool = False,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> Verdict:
    """Judges somebody's plan. The other arguments are those of `solve_plan`.

    Args:
        plan: The actions, as `["(pick a b)", ...]`; a file with one a line, or its text; or `None`,
            which says that there is no plan.
        best: Also searches for the least cost, which can take long.
    """
    limits = check_limits(time_limit, node_limit, memory)
    files = _task(domain_path, problem_path)
    steps = _file("the plan", _plan_source(plan), _MAX_PLAN_BYTES)
    return Verdict._from_report(_native.plan_check(*files, steps, bool(best), limits))


def _plan_source(plan: object) -> FilePath:
    if plan is None:
        return "unsolvable\n"
    if isinstance(plan, str | os.PathLike):
        return plan
    if not isinstance(plan, Iterable):
        raise WrongTypeError(f"plan must be a list of actions, a path or None, not {brief(plan)}")
    actions = list(plan)
    for number, action in enumerate(actions, 1):
        if not isinstance(action, str):
            raise WrongTypeError(f"action {number} must be text, as '(pick a b)', not {brief(action)}")
    return "\n".join(actions) + "\n"


def _task(domain: FilePath, problem: FilePath) -> tuple[tuple[str, bytes], tuple[str, bytes]]:
    return _file("the domain", domain, _native.MAX_PDDL_BYTES), _file(
        "the problem", problem, _native.MAX_PDDL_BYTES
    )


def _file(role: str, source: FilePath, max_bytes: int) -> tuple[str, bytes]:
    """What errors call `source`, and its content."""
    if isinstance(source, str) and source.strip().startswith("(") and source.strip().endswith(")"):
        source += "\n"
    with reading(source):
        content = content_of(source, max_bytes)
    # A name that is not Unicode is shown as well as it can be.
    return os.fsencode(source).decode(errors="replace") if is_path(source) else role, content
