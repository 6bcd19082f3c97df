//! A plan is judged by the actions as they are written.

use thimble_core::problems::pddl::Pddl;

use super::{DOMAIN, PLAN, PROBLEM, edited};

fn post() -> Pddl {
    Pddl::read(DOMAIN, PROBLEM).unwrap()
}

#[test]
fn a_plan_costs_its_metric_or_else_its_steps() {
    assert_eq!((post().check(&PLAN), post().decimals()), (Ok(75), 1));
    assert_eq!(post().check(&PLAN.map(|step| step.to_uppercase().replace(['(', ')'], " "))), Ok(75));
    let [domain, problem] = edited("(:metric minimize (total-cost))", "");
    let pddl = Pddl::read(&domain, &problem).unwrap();
    assert_eq!((pddl.check(&PLAN), pddl.decimals()), (Ok(5), 0));
}

#[test]
fn the_first_step_that_fails_is_named_with_what_it_lacks() {
    for (taken, step, lacks) in [
        (0, "(load box red york)", "(at red york)"),
        (2, "(load letter red york)", "(at letter york)"),
        (0, "(drive red depot hull)", "(or (road depot hull) (road hull depot))"),
        (0, "(tip red)", "(exists (?parcel - parcel) (in ?parcel red))"),
        (5, "(load box red depot)", "(not (= depot depot))"),
    ] {
        let flaw = post().check(&[&PLAN[..taken], &[step, "(nonsense)"]].concat()).unwrap_err();
        assert_eq!((flaw.step, flaw.lacks.as_deref()), (Some(taken + 1), Some(lacks)));
        assert_eq!(
            flaw.to_string(),
            format!("step {}, {step}, needs {lacks}, which does not hold", taken + 1)
        );
    }
}

#[test]
fn a_missed_goal_is_named() {
    let flaw = post().check(&[PLAN[0], PLAN[1], PLAN[3], PLAN[4]]).unwrap_err();
    assert_eq!(flaw.step, None);
    assert_eq!(flaw.to_string(), "the goal needs (at box depot), which does not hold after 4 steps");
}

#[test]
fn a_conclusion_is_named_with_its_premise() {
    let [domain, problem] =
        edited("(at ?parcel depot)))\n", "(imply (at ?parcel york) (in ?parcel red))))\n");
    let flaw = Pddl::read(&domain, &problem).unwrap().check(&PLAN[..2]).unwrap_err();
    assert_eq!(flaw.lacks.as_deref(), Some("(in box red)"));
    assert!(flaw.to_string().ends_with("after 2 steps; it is needed because of (at box york)"), "{flaw}");
}

#[test]
fn a_step_that_is_no_action_is_explained() {
    for (step, cause) in [
        ("(driev red depot york)", "there is no action 'driev'; did you mean 'drive'?"),
        ("(drive red depot yrok)", "there is no object 'yrok'; did you mean 'york'?"),
        ("(drive red depot)", "'drive' takes 3 arguments, but has 2 here"),
        ("(load box blue york)", "?van must have the type 'van', but 'blue' does not"),
        ("(drive blue york hull)", "costs (miles york hull), which has no value"),
        ("()", "it names no action"),
    ] {
        let flaw = post().check(&[step]).unwrap_err();
        assert!(flaw.step == Some(1) && flaw.lacks.is_none() && flaw.to_string().ends_with(cause), "{flaw}");
    }
}

#[test]
fn what_is_both_deleted_and_added_is_true() {
    let plan = [&PLAN[..1], &["(drive red york york)"], &PLAN[1..]].concat();
    assert_eq!(post().check(&plan), Ok(75));
    let [domain, problem] =
        edited("(not (at ?vehicle ?from)) (at ?vehicle ?to)", "(at ?vehicle ?to) (not (at ?vehicle ?from))");
    assert_eq!(Pddl::read(&domain, &problem).unwrap().check(&plan), Ok(75));
}

#[test]
fn all_conditions_of_effects_see_the_state_before() {
    let domain = "(define (domain switch) (:predicates (on))
                    (:action flip :effect (and (when (on) (not (on))) (when (not (on)) (on)))))";
    let pddl = Pddl::read(domain, "(define (problem off) (:init (on)) (:goal (not (on))))").unwrap();
    for flips in 0..4 {
        assert_eq!(pddl.check(&vec!["(flip)"; flips]).is_ok(), flips % 2 == 1);
    }
}

/// There are 10¹² ways to bind the six variables.
#[test]
fn a_quantifier_skips_the_bindings_that_cannot_matter() {
    let variables = "(?u ?v ?w ?x ?y ?z)";
    let path = "(and (link ?u ?v) (link ?v ?w) (link ?w ?x) (link ?x ?y) (link ?y ?z))";
    let domain = format!(
        "(define (domain chain) (:predicates (link ?x ?y) (far ?x))
           (:action mark :precondition (exists {variables} {path}) :effect (forall {variables} (when {path} (far ?z)))))"
    );
    let objects: String = (0..100).map(|object| format!("o{object} ")).collect();
    let links: String = (93..99).map(|object| format!("(link o{object} o{})", object + 1)).collect();
    let problem = format!(
        "(define (problem p) (:objects {objects}) (:init {links}) (:goal (forall {variables} (imply {path} (far ?z)))))"
    );
    let pddl = Pddl::read(&domain, &problem).unwrap();
    assert_eq!(pddl.check(&["(mark)"]), Ok(1));
    assert_eq!(pddl.check(&[""; 0]).unwrap_err().lacks.as_deref(), Some("(far o98)"));
}
