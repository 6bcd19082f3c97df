//! What grounding keeps, what it leaves out, and its limits.

use std::cell::Cell;

use thimble_core::Budget;
use thimble_core::problems::pddl::Pddl;
use thimble_core::problems::pddl::listing::Listing;
use thimble_models::routes::pddl;

use super::for_each_seed;

/// A task over the objects from `o0` on.
fn task(actions: &str, objects: usize, initial: &str, goal: &str) -> Pddl {
    let domain = format!(
        "(define (domain d) (:predicates (a) (b) (c) (p ?x) (q ?x) (link ?x ?y))
         (:functions (total-cost) (toll ?x)) {actions})"
    );
    let objects = each(objects, |object| format!("o{object}"));
    let problem = format!(
        "(define (problem p) (:domain d) (:objects {objects}) (:init {initial}) (:goal {goal})
         (:metric minimize (total-cost)))"
    );
    Pddl::read(&domain, &problem).unwrap()
}

fn each(count: usize, write: impl Fn(usize) -> String) -> String {
    (0..count).map(write).collect::<Vec<_>>().join(" ")
}

/// Grounds `pddl`, and gives up at the poll after `polls`. A poll is due every few thousand steps.
fn ground_within(pddl: &Pddl, is_whole: bool, max_bytes: usize, polls: u32) -> Result<Listing, String> {
    let made = Cell::new(0);
    let stop = || made.replace(made.get() + 1) >= polls;
    Listing::new(pddl, is_whole, max_bytes, &mut Budget::unlimited().stop_when(&stop))
}

/// All of a task that takes little work.
fn whole(pddl: &Pddl) -> Listing {
    ground_within(pddl, true, usize::MAX, 50).unwrap()
}

fn reduced(pddl: &Pddl) -> Listing {
    ground_within(pddl, false, usize::MAX, 50).unwrap()
}

fn names(listing: &Listing) -> Vec<&str> {
    listing.actions.iter().map(|action| action.name.as_str()).collect()
}

const SWITCH: &str = "(:action on :parameters (?x) :effect (and (p ?x) (q ?x)))";

#[test]
fn random_tasks_match_the_model() {
    for_each_seed(2000, pddl::check_grounding);
}

#[test]
fn parameters_that_preconditions_bind_are_not_enumerated() {
    let chain = each(299, |object| format!("(link o{object} o{})", object + 1));
    for (precondition, actions) in [
        ("(link ?x ?y) (link ?y ?z)", 298),
        ("(or (link ?x ?y) (link ?y ?x)) (= ?z ?y)", 598),
        ("(or (and (link ?x ?y) (= ?z ?x)) (and (link ?y ?z) (= ?x o0)))", 598),
        ("(exists (?w) (and (link ?x ?w) (link ?w ?y))) (link ?y ?z)", 297),
    ] {
        let go =
            format!("(:action go :parameters (?x ?y ?z) :precondition (and {precondition}) :effect (p ?z))");
        assert_eq!(whole(&task(&go, 300, &chain, "(p o5)")).actions.len(), actions, "{precondition}");
    }
}

#[test]
fn quantified_variables_that_atoms_bind_are_not_enumerated() {
    let spread = "(:action spread :parameters (?x)
        :precondition (and (p ?x) (forall (?y ?z) (imply (and (link ?x ?y) (link ?y ?z)) (not (q ?z)))))
        :effect (forall (?y) (forall (?z) (when (and (link ?x ?y) (link ?y ?z)) (p ?z)))))";
    let chain = each(299, |object| format!("(link o{object} o{})", object + 1));
    let listing = whole(&task(spread, 300, &format!("(p o0) (q o200) {chain}"), "(p o4)"));
    assert_eq!(listing.actions.len(), 99);
}

#[test]
fn disjunctions_are_shared_and_not_multiplied_out() {
    let finish =
        "(:action finish :parameters (?z) :precondition (forall (?x) (or (p ?x) (q ?x))) :effect (a))";
    let listing = whole(&task(&format!("{SWITCH} {finish}"), 40, "", "(a)"));
    assert_eq!((listing.actions.len(), listing.derived_fluents, listing.axioms.len()), (80, 40, 80));
}

#[test]
fn what_never_changes_or_never_happens_is_left_out() {
    let actions = "(:action real :precondition (b) :effect (and (a) (b) (when (c) (not (b)))))
        (:action idle :precondition (a) :effect (and (not (a)) (a)))
        (:action contradictory :precondition (and (a) (not (a))) :effect (c))
        (:action blocked :precondition (not (b)) :effect (c))";
    let listing = whole(&task(actions, 1, "(b)", "(and (a) (b))"));
    assert_eq!(listing.fluents, ["(a)"]);
    assert_eq!(names(&listing), ["(real)"]);
    assert_eq!(listing.actions[0].effects.len(), 1);
}

#[test]
fn an_unreachable_goal_is_a_fluent_that_nothing_adds() {
    let pddl = task(SWITCH, 1, "", "(and (p o0) (a))");
    assert_eq!(whole(&pddl).fluents, ["(p o0)", "(q o0)", "(unreachable-goal)"]);
    assert_eq!(whole(&pddl).goal, [(2, true)]);
    assert_eq!(reduced(&pddl).fluents, ["(unreachable-goal)"]);
    assert_eq!(reduced(&pddl).actions, []);
}

#[test]
fn what_cannot_help_and_all_but_the_cheapest_twin_are_dropped() {
    let actions = "(:action spoil :effect (not (a)))
        (:action pay :parameters (?x) :effect (and (a) (p ?x) (increase (total-cost) (toll ?x))))";
    let pddl = task(actions, 4, "(= (toll o0) 3) (= (toll o2) 2) (= (toll o3) 2)", "(a)");
    assert_eq!(names(&whole(&pddl)), ["(spoil)", "(pay o0)", "(pay o2)", "(pay o3)"]);
    assert_eq!(names(&reduced(&pddl)), ["(pay o2)"]);
    assert_eq!(reduced(&pddl).fluents, ["(a)"]);
}

#[test]
fn what_averts_a_harmful_effect_is_kept() {
    let actions = "(:action fix :parameters (?x) :effect (and (not (p ?x)) (not (q ?x))))
        (:action go :effect (and (a) (when (exists (?x) (p ?x)) (not (b)))))";
    let listing = reduced(&task(actions, 2, "(b) (p o0) (p o1) (q o0)", "(and (a) (b))"));
    assert_eq!(names(&listing), ["(fix o0)", "(fix o1)", "(go)"]);
}

#[test]
fn a_conditional_delete_makes_no_mutex() {
    let actions = "(:action calm :effect (not (c))) (:action go :effect (and (a) (when (c) (not (b)))))";
    assert_eq!(names(&reduced(&task(actions, 1, "(b) (c)", "(and (a) (b))"))), ["(calm)", "(go)"]);
}

#[test]
fn what_needs_a_mutex_pair_is_dropped() {
    let actions = "(:action go :parameters (?x ?y) :precondition (p ?x) :effect (and (not (p ?x)) (p ?y)))
        (:action join :parameters (?x ?y) :precondition (and (p ?x) (p ?y)) :effect (link ?x ?y))";
    let either = reduced(&task(actions, 2, "(p o0)", "(or (link o0 o1) (link o1 o1))"));
    assert_eq!(names(&either), ["(go o0 o1)", "(go o1 o0)", "(join o1 o1)"]);
    let both = reduced(&task(actions, 2, "(p o0)", "(and (p o0) (p o1))"));
    assert_eq!(both.fluents, ["(unreachable-goal)"]);
}

#[test]
fn the_order_of_the_first_state_does_not_matter() {
    let go = "(:action go :parameters (?x ?y) :precondition (and (p ?x) (link ?x ?y)) :effect (p ?y))";
    let one = whole(&task(go, 3, "(p o2) (link o2 o1) (link o2 o0) (link o1 o0)", "(p o0)"));
    let other = whole(&task(go, 3, "(link o1 o0) (link o2 o0) (link o2 o1) (p o2)", "(p o0)"));
    assert_eq!(names(&one), ["(go o1 o0)", "(go o2 o0)", "(go o2 o1)"]);
    assert_eq!(one, other);
}

#[test]
fn a_cost_that_does_not_fit_is_refused_if_its_action_can_be_reached() {
    let pay = "(:action pay :parameters (?x) :precondition (p ?x)
        :effect (and (a) (increase (total-cost) 1) (increase (total-cost) (toll ?x))))";
    let tolls = "(= (toll o0) 4294967293) (= (toll o1) 4294967294) (= (toll o2) 4294967296)";
    let ground =
        |object| ground_within(&task(pay, 3, &format!("(p {object}) {tolls}"), "(a)"), true, usize::MAX, 50);
    assert_eq!(ground("o0").unwrap().actions[0].cost, u32::MAX - 1);
    assert!(ground("o1").unwrap_err().starts_with("(pay o1) costs too much"));
    assert!(ground("o2").unwrap_err().starts_with("(pay o2) costs too much"));
}

#[test]
fn too_many_actions_are_refused_before_they_are_all_made() {
    let pddl = task("(:action many :parameters (?u ?v ?w ?x ?y ?z) :effect (a))", 100, "", "(a)");
    let refusal = |max_bytes| ground_within(&pddl, true, max_bytes, u32::MAX).unwrap_err();
    assert_eq!(refusal(200 << 20), "the task has more than 2000000 ground actions");
    assert!(refusal(1 << 20).contains("memory"));
}

#[test]
fn work_that_yields_nothing_can_be_stopped() {
    let variables = "(?u ?v ?w ?x ?y ?z)";
    let never = "(or (and (= ?u ?v) (not (= ?u ?v))) (and (= ?w ?x) (not (= ?w ?x))))";
    let odd_cycle = "(and (link ?u ?v) (link ?v ?w) (link ?w ?x) (link ?x ?y) (link ?y ?u))";
    let bipartite =
        each(2500, |pair| format!("(link o{0} o{1}) (link o{1} o{0})", pair / 50, 50 + pair % 50));
    for action in [
        format!(":parameters {variables} :precondition {odd_cycle} :effect (a)"),
        format!(":precondition (exists {variables} {never}) :effect (a)"),
        format!(":precondition (forall {variables} (not {never})) :effect (a)"),
        format!(":effect (forall {variables} (when {never} (a)))"),
    ] {
        let pddl = task(&format!("(:action slow {action})"), 100, &bipartite, "(a)");
        assert!(ground_within(&pddl, true, 2 << 20, 20).unwrap_err().contains("stopped"), "{action}");
    }
}
