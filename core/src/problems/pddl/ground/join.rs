//! Finds the bindings that meet some constraints, by backtracking.
//!
//! The order of the join is chosen as it goes: next comes the constraint with the fewest candidates.

use alloc::vec::Vec;

use super::facts::{FactId, Facts};
use super::lists::NONE;
use super::meter::{Meter, Result};
use super::query::{Atom, Constraint, Term, Variable, Variables};
use super::scene::{Candidates, Scene, Verdict, judge};
use crate::problems::pddl::model::Object;

/// A choice among candidates.
struct Frame {
    /// How many constraints are met once the choice is made. The last of them is the one that chooses.
    met: usize,
    /// The length of the trail before the choice.
    trail: usize,
    candidates: Candidates,
}

/// A join in progress. When it has no more matches, the binding is as it was at the start.
#[derive(Default)]
pub(super) struct Join {
    /// Places of constraints, those that are met first.
    order: Vec<usize>,
    frames: Vec<Frame>,
    /// The slots that it has bound.
    trail: Vec<u32>,
    /// How many constraints the start has met, until the first step is made.
    met_at_start: Option<usize>,
}

impl Join {
    #[inline]
    pub fn start(&mut self, constraints: &[Constraint]) {
        self.order.clear();
        self.order.extend(0..constraints.len());
        self.met_at_start = Some(0);
    }

    /// Starts on the matches in which the atom at `place` is `fact`.
    #[inline]
    pub fn start_from(&mut self, constraints: &[Constraint], place: usize, fact: FactId, scene: &mut Scene) {
        self.met_at_start = None;
        if let Constraint::Reached(atom) = &constraints[place]
            && unify(atom, &scene.facts.rows()[fact][1..], &scene.facts, &mut scene.binding, &mut self.trail)
        {
            self.start(constraints);
            self.order.swap(0, place);
            self.met_at_start = Some(1);
        }
    }

    /// Binds the variables to the next match, if there is one.
    pub fn next(&mut self, constraints: &[Constraint], scene: &mut Scene, meter: &mut Meter) -> Result<bool> {
        loop {
            let met = match self.met_at_start.take() {
                Some(met) => met,
                None if self.backtrack(constraints, scene, meter)? => self.frames[self.frames.len() - 1].met,
                None => return Ok(false),
            };
            meter.work(constraints.len() + 1)?;
            if self.descend(constraints, met, scene) {
                return Ok(true);
            }
        }
    }

    /// Skips the next matches that differ from this one in none of `wanted`.
    #[inline]
    pub fn skip_witnesses(&mut self, wanted: &Variables, scene: &mut Scene) {
        while let Some(frame) = self.frames.last()
            && !self.trail[frame.trail..].iter().any(|&slot| wanted.has(slot))
        {
            unbind(&mut self.trail, frame.trail, &mut scene.binding);
            self.frames.pop();
        }
    }

    /// Gives up the matches that are left.
    #[inline]
    pub fn stop(&mut self, scene: &mut Scene) {
        self.frames.clear();
        unbind(&mut self.trail, 0, &mut scene.binding);
    }

    /// Tests what can be tested, and opens the narrowest choice. Returns whether all constraints are met.
    #[inline]
    fn descend(&mut self, constraints: &[Constraint], mut met: usize, scene: &mut Scene) -> bool {
        let mut narrowest: Option<(u32, Candidates, usize)> = None;
        let open = met..constraints.len();
        for place in open {
            match judge(&constraints[self.order[place]], scene) {
                Verdict::Broken | Verdict::Binds(0, _) => return false,
                Verdict::Waits => {}
                Verdict::Met => {
                    if let Some((.., chosen)) = &mut narrowest
                        && *chosen == met
                    {
                        *chosen = place;
                    }
                    self.order.swap(met, place);
                    met += 1;
                }
                Verdict::Binds(count, candidates) => {
                    if narrowest.is_none_or(|(fewest, ..)| count < fewest) {
                        narrowest = Some((count, candidates, place));
                    }
                }
            }
        }
        let Some((_, candidates, place)) = narrowest else { return true };
        self.order.swap(met, place);
        self.frames.push(Frame { met: met + 1, trail: self.trail.len(), candidates });
        false
    }

    /// Takes the next candidate of the latest choice that has one. Returns whether there was any.
    #[inline]
    fn backtrack(
        &mut self,
        constraints: &[Constraint],
        scene: &mut Scene,
        meter: &mut Meter,
    ) -> Result<bool> {
        while let Some(frame) = self.frames.last_mut() {
            meter.work(1)?;
            unbind(&mut self.trail, frame.trail, &mut scene.binding);
            let Scene { pddl, facts, binding, .. } = scene;
            let fits = match (&mut frame.candidates, &constraints[self.order[frame.met - 1]]) {
                (Candidates::Facts { next, column }, Constraint::Reached(atom)) if *next != NONE => {
                    let (objects, following) = facts.follow(*next, *column);
                    *next = following;
                    unify(atom, objects, facts, binding, &mut self.trail)
                }
                (Candidates::Objects { variable, next }, _)
                    if let Some(&object) = pddl.types[variable.type_ as usize].objects.get(*next) =>
                {
                    *next += 1;
                    bind(*variable, object, facts, binding, &mut self.trail)
                }
                (Candidates::Only { variable, object }, _) if *object != NONE => {
                    bind(*variable, core::mem::replace(object, NONE), facts, binding, &mut self.trail)
                }
                _ => {
                    self.frames.pop();
                    false
                }
            };
            if fits {
                return Ok(true);
            }
        }
        self.stop(scene);
        Ok(false)
    }
}

/// Binds the free variables of `atom` so that it has `objects`, if it can.
#[inline]
fn unify(
    atom: &Atom,
    objects: &[Object],
    facts: &Facts,
    binding: &mut [Object],
    trail: &mut Vec<u32>,
) -> bool {
    atom.terms.iter().zip(objects).all(|(&term, &object)| match term {
        Term::Variable(variable) if term.value(binding) == NONE => {
            bind(variable, object, facts, binding, trail)
        }
        _ => term.value(binding) == object,
    })
}

#[inline]
fn bind(
    variable: Variable,
    object: Object,
    facts: &Facts,
    binding: &mut [Object],
    trail: &mut Vec<u32>,
) -> bool {
    let fits = facts.is_of_type(object, variable.type_);
    if fits {
        binding[variable.slot as usize] = object;
        trail.push(variable.slot);
    }
    fits
}

#[inline]
fn unbind(trail: &mut Vec<u32>, kept: usize, binding: &mut [Object]) {
    trail[kept..].iter().for_each(|&slot| binding[slot as usize] = NONE);
    trail.truncate(kept);
}
