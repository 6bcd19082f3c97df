"""Ctrl-C ends searches that would otherwise outlast the tests' time limit."""

import _thread
import itertools
import random
import signal
import threading

import numpy as np
import pytest

import thimble

LAMPS = """(define (domain lamps) (:predicates (on ?lamp))
  (:action switch :parameters (?lamp) :effect (on ?lamp)))"""


def puzzle():
    board = thimble.random_puzzle(6, seed=1)
    return lambda: thimble.solve_puzzle(board, threads=2)


def grid():
    costs = np.random.default_rng(1).integers(1, 1000, (300, 300))
    return lambda: thimble.grid_path(costs, (0, 0), (299, 299), algorithm="ida")


def graph():
    line = thimble.Graph(itertools.pairwise(range(100_000)))
    return lambda: thimble.graph_path(line, 0, 99_999, algorithm="iddfs")


def cachex():
    board = {"n": 3000, "board": [], "start": [0, 0], "goal": [2999, 2999]}
    return lambda: thimble.cachex_path(board, algorithm="iddfs")


def widgets():
    rng = random.Random(1)
    words = ["".join(rng.choices("ABCDE", k=50)) for _ in range(50)]
    return lambda: thimble.solve_widgets(words)


def plan():
    lamps = [f"l{number}" for number in range(60)]
    goals = " ".join(f"(on {lamp})" for lamp in lamps)
    problem = (
        f"(define (problem all) (:domain lamps) (:objects {' '.join(lamps)}) (:init) (:goal (and {goals})))"
    )
    return lambda: thimble.solve_plan(LAMPS, problem, algorithm="bfs")


@pytest.mark.parametrize("prepare", [puzzle, grid, graph, cachex, widgets, plan])
def test_a_native_search_lets_another_thread_run_and_interrupt_it(prepare):
    search = prepare()
    timer = threading.Timer(0.1, _thread.interrupt_main)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        search()
    timer.join()
    assert thimble.solve_puzzle("1 2/0 3").stopped_by is None


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer that sends a signal")
def test_a_signal_ends_a_search_whose_callbacks_run_no_python():
    line = {n: [(n + 1, 1)] for n in range(100_000)}
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        with pytest.raises(KeyboardInterrupt):
            thimble.iddfs(0, line.get, 99_999)
    finally:
        signal.signal(signal.SIGALRM, before)
