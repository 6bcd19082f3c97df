"""Local search on a problem of the user's own."""

import hashlib
import math
import pickle
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from thimble import _native
from thimble._arguments import (
    WrongTypeError,
    check_choice,
    check_limits,
    check_number,
    check_seed,
    check_whole,
)
from thimble._copying import duplicate, size_of
from thimble._result import SearchResult, Status, StoppedBy, brief

State = TypeVar("State")
Move = TypeVar("Move")
GaveUp: TypeAlias = Literal["steps", "local-optimum", "plateau"]

_USUAL_STEPS = {"anneal": 100_000, "hill": 100_000, "beam": 100, "genetic": 10_000, "random": 100_000}
_OWNERS = {
    "sideways": ["hill"],
    "restarts": ["hill"],
    "temperature": ["anneal"],
    "schedule": ["anneal"],
    "width": ["beam"],
    "population": ["genetic"],
    "crossover": ["genetic"],
    "mutation": ["genetic"],
}
_PROPOSALS_FOR_NEIGHBOURS = 1_000


@dataclass(frozen=True, repr=False)
class LocalResult(SearchResult, Generic[State]):
    """The best state that a local search has seen."""

    status: Status
    """`"stopped"` if there is a goal, and it was not reached."""
    state: State
    cost: float
    steps: int
    restarts: int
    stopped_by: StoppedBy | GaveUp | None
    """Why the search ended, unless it reached the goal."""
    seed: int
    seconds: float


def local_search(
    start: State,
    cost: Callable[[State], float],
    propose: Callable[[State, Random], Move | None] | None = None,
    delta: Callable[[State, Move], float] | None = None,
    apply: Callable[[State, Move], State | None] | None = None,
    *,
    algorithm: str = "anneal",
    goal: float | Callable[[State], bool] | None = None,
    neighbours: Callable[[State], Iterable[Move]] | None = None,
    randomize: Callable[[Random], State] | None = None,
    crossover: Callable[[State, State, Random], State] | None = None,
    copy: Callable[[State], State] = duplicate,
    steps: int | None = None,
    temperature: float | None = None,
    schedule: str | None = None,
    sideways: int | None = None,
    restarts: int | None = None,
    width: int | None = None,
    population: int | None = None,
    mutation: float | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> LocalResult[State]:
    """Brings `cost(state)` down by small moves from `start`, which is left as it is.

    - `propose(state, random)` returns a random move, or `None` to be asked again. After 1,000 of those in
      a row, the state has no move. A `seed` fixes the result if all functions draw from that `random`.
    - `delta(state, move)` says by how much the move would raise the cost. Without it, the move is tried
      on a copy.
    - `apply(state, move)` makes the move, in place or by returning a new state. Without it, a move is
      the next state.
    - `goal` is a cost that is low enough, or a test of a state.
    - `neighbours(state)` lists all moves. Without it, `hill` and `beam` look at 1,000 proposals a step.
    - `randomize(random)` returns a random state, for restarts, a first beam and a population.
    - `copy(state)` may replace the deep copy.

    The algorithms, with their `steps` and options by default:

    - `anneal`: 100,000 steps. The `temperature` is chosen from a sample of moves. One that is given falls
      by a `schedule`: `geometric`, `linear` or `logarithmic`.
    - `hill`: 100,000 steps a climb, `sideways=0`, `restarts=0`.
    - `beam`: 100 steps, `width=4`.
    - `genetic`: 10,000 steps, `population=32`, `mutation=0.8`. It needs `randomize`, and
      `crossover(mother, father, random)`, which returns a new state.
    - `random`: 100,000 steps.
    """
    algorithm = check_choice("algorithm", algorithm, _USUAL_STEPS)
    options = {"sideways": sideways, "restarts": restarts, "temperature": temperature, "schedule": schedule}
    options |= {"width": width, "population": population, "mutation": mutation}
    check_use(algorithm, {**options, "crossover": crossover}, _OWNERS)
    settings = _settings(algorithm, steps, **options)
    functions: dict[str, Any] = {
        "cost": cost,
        "propose": propose,
        "delta": delta,
        "apply": apply,
        "neighbours": neighbours,
    }
    functions |= {"randomize": randomize, "crossover": crossover, "copy": copy}
    _check_functions(functions, settings)
    if not (goal is None or callable(goal)):
        goal = check_number("goal", goal, -math.inf, math.inf)

    seed = check_seed(seed)
    random = Random(seed)
    functions |= _moves_both_ways(propose, neighbours, random)
    state, known_cost, report = _native.local_search(
        start,
        {**functions, "goal": goal, "key": _key, "random": random},
        {**settings, "state_bytes": size_of(start)},
        seed,
        check_limits(time_limit, node_limit, memory),
    )
    if delta is None:
        _check_is_unchanged(known_cost, report["cost"])
    else:
        _check_deltas(known_cost, report["cost"], cost(start))
    return LocalResult._from_report(report, state=copy(state) if state is start else state, seed=seed)


def check_use(algorithm: str, options: Mapping[str, Any], owners: Mapping[str, list[str]]) -> None:
    """Refuses an option that `algorithm` would not heed."""
    for name, value in options.items():
        if value is not None and algorithm not in owners[name]:
            heeding = " or ".join(map(repr, owners[name]))
            raise ValueError(f"{name} has no effect on {algorithm}; leave it out, or use algorithm={heeding}")


def _settings(algorithm: str, steps: Any, **options: Any) -> dict[str, Any]:
    def given(name: str, usual: Any) -> Any:
        return usual if options[name] is None else options[name]

    temperature = options["temperature"]
    if temperature is None and options["schedule"] is not None:
        raise ValueError("a schedule needs a temperature to start from")
    return {
        "algorithm": algorithm,
        "steps": _USUAL_STEPS[algorithm] if steps is None else check_whole("steps", steps, 0, 2**64 - 1),
        "temperature": None if temperature is None else check_number("temperature", temperature, 0, 1e300),
        "schedule": check_choice(
            "schedule", given("schedule", "geometric"), ["geometric", "linear", "logarithmic"]
        ),
        "sideways": check_whole("sideways", given("sideways", 0), 0, 2**32 - 1),
        "restarts": check_whole("restarts", given("restarts", 0), 0, 2**32 - 1),
        "width": check_whole("width", given("width", 4), 1, 1_000),
        "population": check_whole("population", given("population", 32), 1, 1_000_000),
        "mutation": check_number("mutation", given("mutation", 0.8), 0, 1),
    }


def _check_functions(functions: Mapping[str, Any], settings: Mapping[str, Any]) -> None:
    for name, function in functions.items():
        if not callable(function) and (function is not None or name in ("cost", "copy")):
            raise WrongTypeError(f"{name} must be a function, not {brief(function)}")
    if functions["propose"] is None and functions["neighbours"] is None:
        raise ValueError("give propose or neighbours, to say what the moves are")
    if settings["algorithm"] == "genetic" and None in (functions["randomize"], functions["crossover"]):
        raise ValueError("genetic needs the functions randomize and crossover")
    if settings["restarts"] > 0 and functions["randomize"] is None:
        raise ValueError("restarts need the function randomize")


def _moves_both_ways(propose: Any, neighbours: Any, random: Random) -> dict[str, Any]:
    """Either function stands in for the other."""

    def any_neighbour(state: Any, random: Random) -> Any:
        moves = list(neighbours(state))
        return random.choice(moves) if moves else None

    def proposals(state: Any) -> Iterable[Any]:
        return (propose(state, random) for _ in range(_PROPOSALS_FOR_NEIGHBOURS))

    return {"propose": propose or any_neighbour, "neighbours": neighbours or proposals}


def _key(state: Any) -> int:
    """Tells the states of a beam apart. Unlike `hash`, it takes a list, and is the same in every process."""
    try:
        written = pickle.dumps(state)
    except (pickle.PicklingError, AttributeError, TypeError):
        written = repr(getattr(state, "__dict__", state)).encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(written, digest_size=8).digest())


def _check_is_unchanged(earlier: float, now: float) -> None:
    if not math.isclose(earlier, now):
        message = (
            f"the best state cost {earlier:g}, but now costs {now:g}: "
            "propose and neighbours must not change a state, and cost must depend on the state alone"
        )
        warnings.warn(message, RuntimeWarning, stacklevel=3)


def _check_deltas(summed: float, true: float, at_start: float) -> None:
    if not math.isclose(summed, true, rel_tol=1e-5, abs_tol=1e-5 * abs(float(at_start)) + 1e-9):
        message = (
            f"delta disagrees with cost: the deltas lead to {summed:g}, but the best state costs {true:g}"
        )
        warnings.warn(message, RuntimeWarning, stacklevel=3)
