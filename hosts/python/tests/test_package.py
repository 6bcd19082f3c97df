"""What holds for the package as a whole."""

import copy
import doctest
import inspect
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from importlib import metadata

import numpy as np
import pandas as pd
import pytest
from test_plan import CAKE
from test_routes import BOARD

import thimble

MARKUP = "<script>alert(1)</script>"
CALLS = {
    "own": lambda: thimble.astar(MARKUP, lambda state: [((MARKUP, len(state)), 0.5)], (MARKUP, 2)),
    "long": lambda: thimble.bfs(0, lambda n: [(n + 1, 1)], 1000),
    "stopped": lambda: thimble.bfs(0, lambda n: [(n + 1, 1)], -1, node_limit=1),
    "grid": lambda: thimble.grid_path(thimble.Grid([[1, 2.5], [1, 1]]), (0, 0), (1, 1)),
    "walled": lambda: thimble.grid_path([[1, 0, 1]], (0, 0), (2, 0)),
    "graph": lambda: thimble.graph_path([(MARKUP, "b")], "b", MARKUP),
    "puzzle": lambda: thimble.solve_puzzle("1 2 3/4 0 6/7 5 8"),
    "unsolvable": lambda: thimble.solve_puzzle("2 1/3 0"),
    "cachex": lambda: thimble.cachex_path(BOARD, "b"),
    "widgets": lambda: thimble.solve_widgets(["AB", "A"], "miles"),
    "plan": lambda: thimble.solve_plan(*CAKE),
}
every_call = pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)


def tags_of(html):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append(tag)
    parser.feed(html)
    return tags


def run_python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_distribution_has_the_version_and_the_licences():
    assert thimble.__version__ == metadata.version("thimble-search")
    files = {file.name: file for file in metadata.files("thimble-search")}
    assert "Apache License" in files["LICENSE-APACHE"].read_text()
    assert "Permission is hereby granted" in files["LICENSE-MIT"].read_text()


def test_all_that_is_public_has_a_docstring_whose_examples_hold():
    runner = doctest.DocTestRunner()
    for name in set(thimble.__all__) - {"__version__"}:
        public = getattr(thimble, name)
        assert inspect.getdoc(public), name
        for test in doctest.DocTestFinder().find(public, name, globs={**vars(thimble), "thimble": thimble}):
            runner.run(test)
    assert runner.tries > 0
    assert runner.failures == 0


@every_call
def test_a_result_is_plain(call):
    result = call()
    assert pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == result
    assert b"thimble._" not in pickle.dumps(result)
    assert list(pd.DataFrame([result, result]).columns) == list(result.to_dict())
    assert repr(result).startswith(type(result).__name__)
    assert len(repr(result)) < 400


@every_call
def test_a_result_draws_itself_and_a_users_text_stays_text(call):
    tags = tags_of(call()._repr_html_())
    assert {"svg", "div"} & set(tags)
    assert "script" not in tags
    assert len(tags) < 200


def test_a_grid_is_drawn_with_the_path_that_was_found_unless_its_map_has_changed():
    costs = np.array([[1, 9, 1], [1, 2, 1]])
    found = thimble.grid_path(costs, (0, 0), (2, 0))
    assert 'points="0,0 0,1 2,1 2,0 "' in found._repr_html_()
    costs[1, 1] = 0
    assert found._repr_html_() is None


def test_threads_may_search_at_once():
    def without_time(call):
        return {**call().to_dict(), "seconds": None}

    calls = list(CALLS.values()) * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(without_time, calls)) == list(map(without_time, calls))


def test_python_may_exit_while_daemon_threads_search():
    code = """
import threading, thimble

class Slow:
    def moves(self): return range(9)
    def after(self, move): return Slow()
    def outcome(self): return None
    def evaluate(self): return call_back()

def call_back():
    threading.current_thread().has_called.set()
    return sum(range(1000)) % 2

for search in [
    lambda: thimble.Game(Slow()).best_move("minimax:depth=30"),
    lambda: thimble.Game("nim").match("easy", lambda game: call_back() + 1, games=10**6),
    lambda: thimble.local_search(0, abs, lambda *_: call_back(), steps=10**15),
    lambda: thimble.bfs(0, lambda n: [(n + 1, call_back())], -1),
]:
    thread = threading.Thread(target=search, daemon=True)
    thread.has_called = threading.Event()
    thread.start()
    thread.has_called.wait()
"""
    assert run_python(code) == ""


def test_numpy_is_not_needed():
    code = """
import sys
sys.modules["numpy"] = None
import thimble
print(thimble.grid_path([[1, 2]], (0, 0), (1, 0)).cost, thimble.solve_puzzle([[1, 2], [0, 3]]).moves)
"""
    assert run_python(code) == "2 R\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit of address space")
def test_memory_that_the_system_refuses_aborts_nothing():
    code = """
import resource, thimble
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (24 << 20),) * 2)
for call in [
    lambda: thimble.astar(0, lambda n: [(n + 1, 1)], -1),
    lambda: thimble.dfs(0, lambda n: [(n + 1, 1)], -1),
    lambda: thimble.grid_path([[1] * 10_000] * 10_000, (0, 0), (1, 1)),
    lambda: thimble.cachex_path({"n": 10_000, "board": [], "start": [0, 0], "goal": [9999, 9999]}),
    lambda: thimble.solve_puzzle("8 6 7/2 5 4/3 0 1", algorithm="bfs"),
]:
    try:
        print(call().stopped_by)
    except MemoryError:
        print("memory")
"""
    assert run_python(code).split() == ["memory"] * 5
