"""Local search on problems that are written in Python, against exhaustive search."""

import itertools
import math
import pickle
import time
from random import Random

import pytest

from thimble import local_search

CITIES = 7


class Tour:
    """A travelling salesman, whose moves reverse a part of the tour."""

    def __init__(self, seed, scale=1.0):
        draw = Random(seed)
        self.places = [(draw.random() * scale, draw.random() * scale) for _ in range(CITIES)]
        self.costs_seen = []

    def way(self, one, other):
        return math.dist(self.places[one], self.places[other])

    def cost(self, tour):
        return sum(self.way(tour[at - 1], tour[at]) for at in range(CITIES))

    def neighbours(self, tour):
        return itertools.combinations(range(1, CITIES), 2)

    def propose(self, tour, random):
        return sorted(random.sample(range(1, CITIES), 2))

    def delta(self, tour, move):
        a, b, c, d = (tour[at % CITIES] for at in (move[0] - 1, move[0], move[1], move[1] + 1))
        return self.way(a, c) + self.way(b, d) - self.way(a, b) - self.way(c, d)

    def apply(self, tour, move):
        tour[move[0] : move[1] + 1] = reversed(tour[move[0] : move[1] + 1])
        self.costs_seen.append(self.cost(tour))

    def randomize(self, random):
        return random.sample(range(CITIES), CITIES)

    def crossover(self, mother, father, random):
        head = mother[: random.randrange(CITIES)]
        return head + [city for city in father if city not in head]

    def least(self):
        return min(self.cost((0, *rest)) for rest in itertools.permutations(range(1, CITIES)))

    def search(self, **options):
        functions = {"propose": self.propose, "delta": self.delta, "apply": self.apply, "seed": 1}
        return local_search(list(range(CITIES)), self.cost, **functions | options)


@pytest.mark.parametrize("scale", [1e-9, 1, 1e12])
def test_each_method_finds_the_shortest_tour_at_any_scale(scale):
    tour = Tour(2, scale)
    helped = {"neighbours": tour.neighbours, "randomize": tour.randomize}
    solutions = [
        tour.search(steps=1000),
        tour.search(steps=1000, temperature=scale / 5, schedule="linear"),
        tour.search(steps=1000, delta=None),
        tour.search(algorithm="hill", restarts=5, **helped),
        tour.search(algorithm="hill", restarts=5, delta=None, propose=None, **helped),
        tour.search(algorithm="beam", steps=10, **helped),
        tour.search(algorithm="genetic", steps=500, crossover=tour.crossover, **helped),
    ]
    least = tour.least()
    for solution in solutions:
        assert sorted(solution.state) == list(range(CITIES))
        assert solution.cost == tour.cost(solution.state) == pytest.approx(least, abs=0, rel=1e-9)


@pytest.mark.parametrize("seed", range(5))
def test_the_best_state_of_the_whole_walk_comes_back(seed):
    tour = Tour(seed)
    solution = tour.search(algorithm="random", steps=30, seed=seed)
    assert solution.cost == pytest.approx(min(tour.cost(range(CITIES)), *tour.costs_seen))
    assert (solution.status, solution.steps, solution.stopped_by) == ("solved", 30, "steps")


def test_a_climb_takes_the_steepest_moves_even_beside_a_large_cost():
    tour = Tour(3)
    expected = list(range(CITIES))
    while True:
        move = min(tour.neighbours(expected), key=lambda move: tour.delta(expected, move))
        if tour.delta(expected, move) > -1e-9:
            break
        tour.apply(expected, move)
    solution = local_search(
        list(range(CITIES)),
        lambda state: 1e9 + tour.cost(state),
        delta=tour.delta,
        apply=tour.apply,
        neighbours=tour.neighbours,
        algorithm="hill",
    )
    assert tour.cost(solution.state) == pytest.approx(tour.cost(expected))


@pytest.mark.parametrize("temperature", [1e-6, 1, 1e6])
def test_annealing_takes_a_rise_with_the_chance_of_metropolis(temperature):
    taken = []
    rise = temperature * 0.3
    options = {
        "temperature": temperature,
        "schedule": "linear",
        "steps": 10**9,
        "node_limit": 3000,
        "seed": 1,
    }
    local_search(0, lambda _: 0, lambda *_: 1, lambda *_: rise, lambda _, move: taken.append(move), **options)
    assert len(taken) / 3000 == pytest.approx(math.exp(-0.3), abs=0.03)


def test_a_move_may_be_the_next_state_and_a_goal_ends_the_search():
    def search(goal):
        return local_search(
            90, lambda x: abs(x * x - 1369), neighbours=lambda x: [x - 1, x + 1], algorithm="hill", goal=goal
        )

    reached = search(0)
    assert (reached.status, reached.state, reached.steps, reached.stopped_by) == ("solved", 37, 53, None)
    assert search(lambda x: x == 50).state == 50
    assert (search(-1).status, search(-1).stopped_by) == ("stopped", "local-optimum")


def test_annealing_settles_in_a_valley_that_is_far_smoother_than_its_start():
    solution = local_search(
        10.0, lambda x: x**8, lambda x, random: x + random.gauss(0, 0.5), steps=800, seed=1
    )
    assert (solution.steps, solution.stopped_by) == (800, "steps")
    assert abs(solution.state) < 0.05


def test_proposals_stand_in_for_neighbours():
    solution = local_search(3.0, abs, lambda x, random: x + random.gauss(0, 1), algorithm="hill", seed=1)
    assert solution.cost < 0.01


def test_a_seed_repeats_a_search_and_the_start_is_left_alone():
    tour = Tour(1)
    start = list(range(CITIES))
    first = local_search(start, tour.cost, tour.propose, tour.delta, tour.apply, algorithm="random", steps=20)
    again = tour.search(algorithm="random", steps=20, seed=first.seed)
    assert start == list(range(CITIES))
    assert pickle.loads(pickle.dumps(first)).state == again.state
    assert local_search(start, tour.cost, lambda *_: None).state is not start


def test_limits_are_named():
    tour = Tour(1)
    assert tour.search(node_limit=5).stopped_by == "nodes"
    assert tour.search(time_limit=0).stopped_by == "time"
    large = local_search([0] * 200_000, len, lambda state, _: state, algorithm="beam", memory=1)
    assert large.stopped_by == "memory"


@pytest.mark.parametrize("name", ["propose", "delta", "apply", "randomize", "neighbours", "goal"])
def test_an_exception_comes_out_as_itself(name):
    tour = Tour(1)
    calls = itertools.count()

    def failing(*arguments):
        if next(calls) == 3:
            raise LookupError(name)
        return name != "goal" and getattr(tour, name)(*arguments)

    options = {"algorithm": "hill", "restarts": 9, "randomize": tour.randomize}
    if name != "propose":
        options["neighbours"] = tour.neighbours
    with pytest.raises(LookupError, match=name):
        tour.search(**options | {name: failing})
    assert next(calls) == 4


def test_a_wrong_delta_gets_a_warning():
    tour = Tour(1)
    with pytest.warns(RuntimeWarning, match="delta disagrees with cost"):
        tour.search(steps=100, delta=lambda *arguments: -tour.delta(*arguments))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"delta": lambda *_: math.nan}, "delta returned nan; return a finite number"),
        ({"delta": lambda *_: None}, "delta returned None"),
        ({"apply": 3}, "apply must be a function"),
        ({"propose": None}, "give propose or neighbours"),
        ({"algorithm": "tabu"}, "algorithm must be one of"),
        ({"algorithm": "genetic"}, "needs the functions randomize and crossover"),
        ({"algorithm": "hill", "restarts": 1}, "need the function randomize"),
        ({"width": 3}, "width has no effect on anneal"),
        ({"schedule": "linear"}, "needs a temperature"),
        ({"goal": math.nan}, "goal must be a number"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        Tour(1).search(**options)


@pytest.mark.parametrize("has_delta", [False, True])
def test_a_goal_is_judged_by_the_true_cost(has_delta):
    def climb(costs, goal):
        delta = (lambda state, move: costs[move] - costs[state]) if has_delta else None
        return local_search(
            "a", costs.get, delta=delta, neighbours=lambda _: "bc", algorithm="hill", goal=goal
        )

    assert climb({"a": 1.0, "b": 0.3, "c": 5}, 0.3).status == "solved"
    assert climb({"a": 1e20, "b": 139, "c": 2e20}, 0).status == "stopped"


def weighted_sum(order):
    return sum(place * item for place, item in enumerate(order))


def swaps(order):
    return [[*order[:at], order[at + 1], order[at], *order[at + 2 :]] for at in range(len(order) - 1)]


def test_a_climb_goes_on_after_it_has_shed_a_huge_penalty():
    def cost(order):
        return weighted_sum(order) + 1e18 * (order[0] == 0)

    assert local_search(list(range(8)), cost, neighbours=swaps, algorithm="hill").cost == 56


@pytest.mark.parametrize("offset", [0, 10**9, -(10**12)])
def test_a_beam_sees_small_differences_in_large_costs(offset):
    def cost(order):
        return weighted_sum(order) + offset

    assert (
        local_search(list(range(14)), cost, neighbours=swaps, algorithm="beam", seed=1).cost == 364 + offset
    )


@pytest.mark.parametrize("algorithm", ["anneal", "hill", "beam"])
def test_the_time_limit_ends_a_long_step(algorithm):
    asked = []

    def cost(number):
        asked.append(number)
        time.sleep(0.01)
        return abs(number)

    def propose(number, random):
        return number + random.choice([-1, 1])

    result = local_search(500, cost, propose, algorithm=algorithm, time_limit=0.05)
    assert result.stopped_by == "time"
    assert len(asked) < 10


def test_a_proposal_that_changes_its_state_gets_a_warning():
    def propose(order, random):
        random.shuffle(order)
        return order

    with pytest.warns(RuntimeWarning, match="must not change a state"):
        local_search(list(range(8)), weighted_sum, propose, steps=1000, seed=1)


@pytest.mark.parametrize("algorithm", ["anneal", "random", "hill"])
def test_a_proposal_of_none_is_drawn_again(algorithm):
    def propose(number, random):
        return random.choice([number - 1, number + 1, None])

    assert local_search(5, abs, propose, algorithm=algorithm, goal=0, seed=1).status == "solved"


def test_a_climb_sees_a_step_of_one_in_the_largest_whole_costs():
    def cost(number):
        return 2 * 10**15 + abs(number)

    assert local_search(50, cost, neighbours=lambda at: [at - 1, at + 1], algorithm="hill").state == 0


@pytest.mark.parametrize("slow", ["goal", "neighbours", "randomize"])
def test_no_function_of_a_wide_beam_is_called_long_after_the_time_limit(slow):
    calls = []
    functions = {"goal": lambda _: False, "neighbours": lambda at: [at + 1], "randomize": Random.random}

    def slowed(argument):
        calls.append(argument)
        time.sleep(0.01)
        return functions[slow](argument)

    local_search(5, abs, algorithm="beam", width=100, time_limit=0.05, **functions | {slow: slowed})
    assert len(calls) < 10
