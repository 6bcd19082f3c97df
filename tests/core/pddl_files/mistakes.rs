//! What the reader takes, and how it refuses the rest.

use thimble_core::engine::text::plan;
use thimble_core::problems::pddl::{Part, Pddl};

use super::{DOMAIN, PLAN, PROBLEM, edited};

/// Each case replaces some text by another, in which `^` marks the place that the error must name. Its
/// message must hold the third text.
#[track_caller]
fn assert_refused(cases: &[(&str, &str, &str)]) {
    for (old, new, message) in cases {
        let marked = edited(old, new);
        let (part, text) =
            [Part::Domain, Part::Problem].into_iter().zip(&marked).find(|file| file.1.contains('^')).unwrap();
        let before: Vec<&str> = text.split('^').next().unwrap().split('\n').collect();
        let place = (part, before.len(), before[before.len() - 1].chars().count() + 1);
        let [domain, problem] = marked.map(|text| text.replace('^', ""));
        let error = Pddl::read(&domain, &problem).expect_err(new);
        assert_eq!((error.part, error.line, error.column), place, "{new}: {error}");
        assert!(error.to_string().contains(message), "{new}: {error}");
    }
}

#[test]
fn an_undeclared_name_is_named_with_a_near_miss() {
    assert_refused(&[
        ("(or (road", "(or (^raod", "there is no predicate 'raod'; did you mean 'road'?"),
        ("(or (road", "(or (^zzz", "there is no predicate 'zzz'"),
        (
            "(and (at ?vehicle ?from)",
            "(and (at ^?vehicel ?from)",
            "no variable '?vehicel'; did you mean '?vehicle'?",
        ),
        ("(at ?van ?town)", "(at ^van ?town)", "no object 'van'; did you mean '?van'?"),
        ("(at ?van depot)", "(at ?van ^?depot)", "no variable '?depot'; did you mean 'depot'?"),
        ("(at box york)", "(at box ^yorck)", "no object 'yorck'; did you mean 'york'?"),
        ("(at blue york)", "(at blue york) ; é\n (at blue ^yörk)", "did you mean 'york'?"),
        ("box - parcel", "box - ^parcels", "no type 'parcels'; did you mean 'parcel'?"),
        ("(miles ?from ?to))", "(^mile ?from ?to))", "no function 'mile'; did you mean 'miles'?"),
        ("(total-cost) 1", "(^totalcost) 1", "did you mean 'total-cost'?"),
        (":effect (forall", ":effect (^for-all", "did you mean 'forall'?"),
        (":effect (forall", "^:effects (forall", "did you mean ':effect'?"),
        (":effect (forall", "^effect: (forall", "did you mean ':effect'?"),
        ("(:objects", "(^:object", "did you mean ':objects'?"),
        ("(:goal", "(^goal", "did you mean ':goal'?"),
        (":action-costs", "^:action-cost", "did you mean ':action-costs'?"),
        ("(in ?parcel ?van)))\n", "(in ?parcel ?van)) (at ^?parcel depot))\n", "no variable '?parcel'"),
    ]);
}

#[test]
fn a_wrong_type_or_arity_is_named() {
    assert_refused(&[
        ("(at box york)", "^(at box)", "'at' takes 2 arguments, but has 1 here"),
        ("(miles york york)", "^(miles york york hull)", "'miles' takes 2 arguments, but has 3 here"),
        (
            "(at box york)",
            "(at box ^red)",
            "'red' has the type 'van', but argument 2 of 'at' must have the type 'town'",
        ),
        ("(at ?van ?town)", "(at ^?town ?van)", "must have the type '(either vehicle parcel)'"),
        ("(at ?van ?town)", "(at ?van ^- van ?town)", "where a name is declared"),
        ("york hull - town", "york hull ^box - town", "'box' is already declared, with the type 'parcel'"),
        ("(?van - van)", "(?van ^?van - van)", "'?van' is declared twice"),
        ("(?van - van)", "(^van - van)", "expected a variable"),
        ("(?van - van)", "(?van ^-)", "a type must follow"),
        ("(:action tip", "(:action ^load", "'load' is declared twice"),
        ("vehicle parcel town", "vehicle vehicle - ^van parcel town", "each be a kind of the other"),
    ]);
}

#[test]
fn a_wrong_bracket_is_named() {
    assert_refused(&[
        ("(at ?parcel ?town) (at", "^(at ?parcel ?town (at", "not closed"),
        ("(not (at ?vehicle ?from))", "^(not (at ?vehicle ?from)", "not closed"),
        ("(road york hull)", "^(road york hull", "not closed"),
        (
            "(:constants depot - town)",
            "^(:constants depot - town",
            "not closed before the :predicates on line 5",
        ),
        (
            ":parameters (?van - van)",
            ":parameters ^(?van - van",
            "not closed before the :precondition on line 20",
        ),
        (
            "(:metric minimize (total-cost)))",
            "^(:metric minimize (total-cost)",
            "not closed before the end of the file",
        ),
        ("(total-cost)))\n", "(total-cost)))^)\n", "closes nothing"),
        ("(= ?town depot)))", "(= ?town depot)))^)", "closes the action before the :effect on line 17"),
        ("(:domain post)", "(:domain post)^)", "closes (define ...) before the :objects on line 3"),
        ("(at ?parcel ?town) (at", "(at ?parcel ?town)) ^(at", "a ')' too many"),
        ("(at box york)", "(at box york)) ^(at box york)", "a ')' too many"),
        ("(:action tip", "^:action tip", "a bracket must open before :action"),
        ("(at box york)", "^at box york", "expected a fact in brackets"),
        ("(at box york)", "^((at box york))", "two brackets"),
    ]);
}

#[test]
fn a_misplaced_part_is_explained() {
    assert_refused(&[
        ("(at box york)", "(at box^, york)", "no commas"),
        ("(:goal", "(^: goal", "no space may follow it"),
        ("(?van - van)", "^?van - van", "expected a bracket after :parameters"),
        ("(not (= ?town depot))", "(^!= ?town depot)", "(not (= ?x ?y))"),
        ("(not (= ?town depot))", "(not (^?town = depot))", "the predicate comes first"),
        ("(when (in", "(^if (in", "an effect 'when'"),
        ("(at ?van depot)", "(^van ?van)", "'van' is a type"),
        (
            "hull - town)\n  (:init (at red depot) (at blue york",
            "hull-town)\n  (:init (at red depot) (at blue ^york",
            "a dash between spaces",
        ),
        ("(:init", "^// start\n(:init", "a comment begins with ';'"),
        ("(:goal (forall", "^(:goal (at red york) (forall", "(:goal (and ...))"),
        ("(:goal", "^(:init) (:goal", "already a :init on line 4"),
        ("(and (at ?van depot) (exists", "(at ?van depot) ^(and (exists", "within one (and ...)"),
        ("(when (in", "^(imply (in", "an effect has 'when'"),
        ("(not (= ?town depot))", "^(not (= ?town depot) (in ?parcel ?van))", "expected (not CONDITION)"),
        ("(:constants", "(^:objects", ":objects belongs in the problem"),
        ("(:domain post)", "(:domain ^mail)", "for the domain 'mail', but the domain given is 'post'"),
        ("(at box york)", "(at box york) (not ^(at box york))", "also stated to be true"),
        ("(= (total-cost) 0)", "(= ^(miles york york) 1)", "another value"),
    ]);
    let error = Pddl::read(PROBLEM, DOMAIN).unwrap_err().to_string();
    assert!(
        error.starts_with("domain, line 1, column 9: this is a problem") && error.contains("domain first")
    );
    let free = "(define (problem free) (:init) (:goal (and)) (:metric minimize (total-cost)))";
    assert!(Pddl::read("(define (domain d))", free).unwrap_err().cause.contains("has no (total-cost)"));
    assert!(Pddl::read("(define (domain d) (:functions (total-cost)))", free).unwrap().has_metric());
    assert!(Pddl::read(DOMAIN, "; nothing").unwrap_err().cause.contains("empty"));
}

#[test]
fn what_is_out_of_scope_is_refused_by_name() {
    assert_refused(&[
        ("(:action tip", "(^:durative-action tip", "durative actions are not supported"),
        ("(:action tip", "(^:derived (road ?a ?a) (and)) (:action tip", "derived predicates"),
        ("(:metric", "(^:constraints (and)) (:metric", "constraints"),
        ("(at ?van depot)", "(^> (miles depot depot) 0)", "numeric fluents"),
        ("(at ?van depot)", "^(= (miles depot depot) 0)", "numeric fluents"),
        ("(increase (total-cost) 1)", "(^decrease (total-cost) 1)", "numeric fluents"),
        ("(total-cost) 1", "^(miles depot depot) 1", "numeric fluents"),
        ("(total-cost) 1", "(total-cost) ^(* 2 3)", "costs other than"),
        ("(total-cost) 1", "(total-cost) ^-1", "negative"),
        ("(total-cost) 1", "(total-cost) ^0.1234567", "6 after"),
        ("(total-cost) 1", "(total-cost) ^1234567890123", "12 digits"),
        ("(total-cost) 0", "(total-cost) ^5", "must start at 0"),
        ("(at ?parcel depot))))))", "^(increase (total-cost) 1))))))", "costs within 'when'"),
        ("(at ?van depot)", "(^preference p (at ?van depot))", "preferences"),
        ("(:metric minimize", "^(:metric maximize", "metrics other than"),
        ("(:metric minimize (total-cost))", "^(:metric minimize (total-time))", "metrics other than"),
        ("(at box york)", "^(at 10 (at box york))", "timed initial literals"),
        ("town) - number", "town) ^- town", "object fluents"),
    ]);
}

#[test]
fn input_past_a_limit_is_refused() {
    let nested = |depth| format!("{}(at ?van depot){}", "(and ".repeat(depth), ")".repeat(depth));
    let [domain, problem] = edited("(at ?van depot)", &nested(96));
    assert_eq!(Pddl::read(&domain, &problem).unwrap().check(&PLAN), Ok(75));
    let many = |prefix, count| (0..count).map(|number| format!("{prefix}{number} ")).collect::<String>();
    for (old, new, limit) in [
        ("(at ?van depot)", nested(97), "more than 100 deep"),
        ("(at ?van depot)", "(".repeat(1_000_000), "more than 100 deep"),
        ("?van - van)", many("?v", 100) + "?van - van)", "more than 100 variables"),
        ("van bike", many("t", 1024) + "van bike", "more than 1024 types"),
    ] {
        let [domain, problem] = edited(old, &new);
        assert!(Pddl::read(&domain, &problem).unwrap_err().cause.contains(limit), "{limit}");
    }
    let domain = DOMAIN.replace("van bike", &(many("t", 1000) + "van bike"));
    let problem = PROBLEM.replace("letter box", &(many("p", 100_000) + "letter box"));
    assert!(Pddl::read(&domain, &problem).unwrap_err().cause.contains("objects times the types"));
}

#[test]
fn an_error_names_its_file() {
    let error = |texts| plan::read(texts, ["post.pddl", "monday.pddl"]).unwrap_err();
    assert!(error([DOMAIN, DOMAIN]).contains("monday.pddl, line 1, column 9: this is a domain"));
    assert!(error(["(", PROBLEM]).contains("post.pddl, line 1"));
}

#[test]
fn the_oddities_of_real_files_change_nothing() {
    for (old, new) in [
        ("(define", "\u{feff}(in-package \"PDDL\")\n(DEFINE"),
        ("(:requirements :adl :action-costs)", ""),
        (":action-costs", ":fluents :durative-actions"),
        ("(at ?van depot)", "(AT?VAN\tDepot;comment (\n)"),
        ("(at ?van depot)", "(at\u{a0}?van depot) () (and)"),
        ("(?van - van)", "(?van -van)"),
        ("(?van - van)", "(?van \u{2013} van)"),
        ("(?van - van)", "(?van)"),
        ("parcel town)", "parcel town object - object van - parcel)"),
        ("(road ?from ?to - town)", "(road ?town ?town - town)"),
        ("(total-cost) - number", ""),
        ("(total-cost) 1", "(total-cost) (+ 0.50 .5)"),
        ("york hull - town", "york hull depot york - town"),
        ("(at box york)", "(and (at box york) (at box york)) (not (at box hull))"),
        ("(:metric minimize (total-cost))", "(:length (:serial 5)) (:metric minimize total-cost)"),
    ] {
        let [domain, problem] = edited(old, new);
        let pddl = Pddl::read(&domain, &problem).unwrap_or_else(|error| panic!("{new}: {error}"));
        assert_eq!((pddl.check(&PLAN), pddl.decimals()), (Ok(75), 1), "{new}");
    }
    let both = [DOMAIN, PROBLEM].concat();
    assert_eq!(Pddl::read(&both, &both).unwrap().check(&PLAN), Ok(75));
}

#[test]
fn a_place_is_the_same_with_any_line_ends() {
    let [domain, problem] = edited("(at box york)", "(at box yorck)");
    for end in ["\r\n", "\r"] {
        let error = Pddl::read(&domain.replace('\n', end), &problem.replace('\n', end)).unwrap_err();
        assert_eq!(error, Pddl::read(&domain, &problem).unwrap_err());
    }
}

/// Every single bracket is taken out in turn, and doubled in turn.
#[test]
fn a_wrong_bracket_is_found_within_its_section() {
    let section =
        |text: &str, line: usize| text.lines().take(line).filter(|line| line.starts_with("  (:")).count();
    for (at, bracket) in DOMAIN.match_indices(['(', ')']) {
        for new in ["", &bracket.repeat(2)] {
            let domain = [&DOMAIN[..at], new, &DOMAIN[at + 1..]].concat();
            let error = Pddl::read(&domain, PROBLEM).unwrap_err();
            let line = DOMAIN[..=at].lines().count();
            let is_the_end = at + 10 > DOMAIN.len() && error.line == 1;
            assert!(
                section(DOMAIN, error.line) == section(DOMAIN, line) || is_the_end,
                "line {line}: {error}"
            );
        }
    }
}
