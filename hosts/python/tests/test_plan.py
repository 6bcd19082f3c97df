"""PDDL."""

from pathlib import Path

import pytest

import thimble

EXAMPLES = Path(__file__).parents[3] / "docs" / "pddl"
CAKE, RIVER = (
    (EXAMPLES / name / "domain.pddl", EXAMPLES / name / "problem.pddl") for name in ("cake", "river")
)
ROADS = """(define (domain roads) (:requirements :action-costs)
  (:predicates (at ?x) (road ?x ?y)) (:functions (total-cost) (toll ?x ?y))
  (:action Drive :parameters (?x ?y) :precondition (and (at ?x) (road ?x ?y))
    :effect (and (not (at ?x)) (at ?y) (increase (total-cost) (toll ?x ?y)))))"""
TRIP = (
    "(define (problem trip) (:domain roads) (:objects a b c d) (:init (at a) (road a b) (road b c) (road a c) "
    "(= (toll a b) 0.1) (= (toll b c) 0.2) (= (toll a c) 1)) (:goal (at c)) (:metric minimize (total-cost)))"
)


@pytest.mark.parametrize("search", [{}, {"algorithm": "bfs"}, {"heuristic": "hmax"}, {"quick": True}])
def test_the_river_is_crossed_in_seven_steps(search):
    found = thimble.solve_plan(*RIVER, **search)
    assert (found.length, found.cost, len(found.plan)) == (7, 7, 7)
    assert thimble.check_plan(*RIVER, found.plan, best=True).optimal


def test_graphplan_gives_levels():
    found = thimble.solve_plan(*map(str, CAKE), algorithm="graphplan")
    assert (found.plan, found.levels) == (["(eat)", "(bake)"], [1, 2])


def test_a_task_may_be_text_and_its_costs_add_up_as_decimals():
    found = thimble.solve_plan(ROADS, TRIP)
    assert (found.plan, found.cost, found.optimal) == (["(drive a b)", "(drive b c)"], 0.3, True)
    assert thimble.solve_plan(ROADS, TRIP.replace("(:goal (at c))", "(:goal (at d))")).status == "unsolvable"
    assert thimble.solve_plan(*RIVER, node_limit=0).stopped_by == "nodes"


def test_plans_are_judged(tmp_path):
    file = tmp_path / "plan.txt"
    file.write_text("(DRIVE a c)\r\n; cost = 1", encoding="utf-16")
    for plan in (file, "(drive a c)", ["(drive a c)"]):
        verdict = thimble.check_plan(ROADS, TRIP, plan)
        assert (verdict.valid, verdict.cost, verdict.best) == (True, 1, None)
    assert thimble.check_plan(ROADS, TRIP, file, best=True).best == 0.3
    assert "(at b)" in thimble.check_plan(ROADS, TRIP, ["(drive b c)"]).reason
    assert thimble.check_plan(ROADS, TRIP, []).valid is False
    assert thimble.check_plan(ROADS, TRIP, None).valid is False


def test_bad_input_is_named(tmp_path):
    file = tmp_path / "typo.pddl"
    file.write_text(ROADS.replace("(road ?x ?y))\n    :effect", "(raod ?x ?y))\n    :effect"))
    with pytest.raises(ValueError, match=r"typo\.pddl.*3.*raod"):
        thimble.solve_plan(file, TRIP)
    with pytest.raises(ValueError, match="the domain"):
        thimble.solve_plan("(" * 100_000 + ")", TRIP)
    with pytest.raises(ValueError, match="takes no heuristic"):
        thimble.solve_plan(*CAKE, algorithm="bfs", heuristic="ff")
    with pytest.raises(ValueError, match="action 1 must be text"):
        thimble.check_plan(*CAKE, [("eat",)])
    with pytest.raises(ValueError, match="expected a path"):
        thimble.solve_plan(0, TRIP)
    with pytest.raises(FileNotFoundError):
        thimble.solve_plan(tmp_path / "missing.pddl", TRIP)
