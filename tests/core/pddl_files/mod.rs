//! The reader of PDDL, the checker of plans, and the reader of plans.

mod checking;
mod mistakes;
mod plan_files;

const DOMAIN: &str = "\
(define (domain post)
  (:requirements :adl :action-costs)
  (:types van bike - vehicle parcel town)
  (:constants depot - town)
  (:predicates (at ?thing - (either vehicle parcel) ?town - town)
               (in ?parcel - parcel ?vehicle - vehicle)
               (road ?from ?to - town))
  (:functions (total-cost) - number (miles ?from ?to - town) - number)
  (:action drive
    :parameters (?vehicle - vehicle ?from ?to - town)
    :precondition (and (at ?vehicle ?from) (or (road ?from ?to) (road ?to ?from)))
    :effect (and (not (at ?vehicle ?from)) (at ?vehicle ?to)
                 (increase (total-cost) (miles ?from ?to))))
  (:action load
    :parameters (?parcel - parcel ?van - van ?town - town)
    :precondition (and (at ?parcel ?town) (at ?van ?town) (not (= ?town depot)))
    :effect (and (not (at ?parcel ?town)) (in ?parcel ?van) (increase (total-cost) 1)))
  (:action tip
    :parameters (?van - van)
    :precondition (and (at ?van depot) (exists (?parcel - parcel) (in ?parcel ?van)))
    :effect (forall (?parcel - parcel)
              (when (in ?parcel ?van) (and (not (in ?parcel ?van)) (at ?parcel depot))))))
";

const PROBLEM: &str = "\
(define (problem monday)
  (:domain post)
  (:objects red - van blue - bike letter box - parcel york hull - town)
  (:init (at red depot) (at blue york) (at letter york) (at box york)
         (road depot york) (road york hull) (road york york)
         (= (miles depot york) 2.5) (= (miles york depot) 3) (= (miles york york) 0)
         (= (total-cost) 0))
  (:goal (forall (?parcel - parcel) (at ?parcel depot)))
  (:metric minimize (total-cost)))
";

/// It costs 7.5.
const PLAN: [&str; 5] = [
    "(drive red depot york)",
    "(load letter red york)",
    "(load box red york)",
    "(drive red york depot)",
    "(tip red)",
];

/// The two files, with `new` for the first `old` in them.
#[track_caller]
fn edited(old: &str, new: &str) -> [String; 2] {
    if DOMAIN.contains(old) {
        return [DOMAIN.replacen(old, new, 1), PROBLEM.into()];
    }
    assert!(PROBLEM.contains(old), "no {old:?}");
    [DOMAIN.into(), PROBLEM.replacen(old, new, 1)]
}
