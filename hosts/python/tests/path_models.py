"""Naive models of the path problems, which share nothing with Thimble."""

import math
from fractions import Fraction
from itertools import pairwise


def distances(start, successors):
    """The least cost to each state in reach, by relaxing every step until none helps."""
    least = {start: 0}
    waiting = [start]
    for state in waiting:
        for after, cost in successors(state):
            if least[state] + cost < least.get(after, math.inf):
                least[after] = least[state] + cost
                waiting.append(after)
    return least


def cost_along(path, successors):
    """Fails if the path has a step that does not exist."""
    return sum(min(cost for after, cost in successors(a) if after == b) for a, b in pairwise(path))


def random_graph(rng, draw_cost):
    """For each node, its steps. It may have loops, parallel edges and nodes out of reach."""
    nodes = range(rng.randint(1, 12))
    return {node: [(rng.choice(nodes), draw_cost()) for _ in range(rng.randint(0, 4))] for node in nodes}


def admissible_estimates(rng, graph, goal):
    """A random share of each true cost, so they are seldom consistent."""
    estimates = {}
    for node in graph:
        rest = distances(node, graph.get).get(goal, 50)
        estimates[node] = math.floor(Fraction(rest) * rng.randint(0, 4) / 4)
    return estimates


def grid_steps(costs, ways, cut_corners=False):
    def is_free(x, y):
        return 0 <= y < len(costs) and 0 <= x < len(costs[0]) and 0 < costs[y][x] < math.inf

    def successors(cell):
        x, y = cell
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)][:ways]:
            if is_free(x + dx, y + dy) and (cut_corners or (is_free(x + dx, y) and is_free(x, y + dy))):
                yield (x + dx, y + dy), costs[y + dy][x + dx] * math.hypot(dx, dy)

    return successors


def slides(tiles, width=3):
    blank = tiles.index(0)
    for other in (blank - width, blank + width, blank - 1, blank + 1):
        if 0 <= other < len(tiles) and (other // width == blank // width or other % width == blank % width):
            after = list(tiles)
            after[blank], after[other] = after[other], 0
            yield tuple(after), 1
