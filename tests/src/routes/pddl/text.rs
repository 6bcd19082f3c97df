//! A task as PDDL.

use super::task::{Atom, Condition, Effect, Schema, Task, Term, Type, written};

fn spaced<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(" ")
}

fn number(tenths: u32) -> String {
    (f64::from(tenths) / 10.0).to_string()
}

fn term(term: &Term) -> String {
    match term {
        Term::Object(object) => format!("o{object}"),
        Term::Variable(place) => format!("?v{place}"),
    }
}

fn atom(atom: &Atom) -> String {
    format!("(p{} {})", atom.predicate, spaced(&atom.terms, term))
}

/// Variables of `types`, where `bound` others are around them.
fn variables(types: &[Type], bound: usize) -> String {
    spaced(types.iter().zip(bound..), |(type_, place)| format!("?v{place} - {}", type_.name))
}

fn condition(whole: &Condition, bound: usize) -> String {
    let part = |part: &Condition| condition(part, bound);
    let quantified = |word, types: &[Type], body| {
        format!("({word} ({}) {})", variables(types, bound), condition(body, bound + types.len()))
    };
    match whole {
        Condition::Atom(inner) => atom(inner),
        Condition::Equal(left, right) => format!("(= {} {})", term(left), term(right)),
        Condition::Not(inner) => format!("(not {})", part(inner)),
        Condition::And(parts) => format!("(and {})", spaced(parts, part)),
        Condition::Or(parts) => format!("(or {})", spaced(parts, part)),
        Condition::Imply(premise, conclusion) => format!("(imply {} {})", part(premise), part(conclusion)),
        Condition::Exists(types, body) => quantified("exists", types, body),
        Condition::Forall(types, body) => quantified("forall", types, body),
    }
}

fn effects(all: &[Effect], bound: usize) -> String {
    spaced(all, |effect| match effect {
        Effect::Add(added) => atom(added),
        Effect::Delete(deleted) => format!("(not {})", atom(deleted)),
        Effect::When(test, inner) => {
            format!("(when {} (and {}))", condition(test, bound), effects(inner, bound))
        }
        Effect::Forall(types, inner) => {
            format!("(forall ({}) (and {}))", variables(types, bound), effects(inner, bound + types.len()))
        }
    })
}

fn action((place, schema): (usize, &Schema)) -> String {
    let bound = schema.parameters.len();
    format!(
        "\n(:action a{place} :parameters ({})\n :precondition {}\n :effect (and {} (increase (total-cost) {}) {}))",
        variables(&schema.parameters, 0),
        condition(&schema.precondition, bound),
        effects(&schema.effects, bound),
        number(schema.cost),
        spaced(&schema.toll, |toll| format!("(increase (total-cost) (toll {}))", term(toll))),
    )
}

impl Task {
    fn declared(&self, objects: std::ops::Range<usize>) -> String {
        spaced(objects, |object| format!("o{object} - {}", self.objects[object].name))
    }

    pub fn domain(&self) -> String {
        let predicate = |(place, types): (usize, &Vec<Type>)| format!("(p{place} {})", variables(types, 0));
        format!(
            "(define (domain random) (:types truck - vehicle vehicle place)\n(:constants {})\n\
             (:predicates {})\n(:functions (total-cost) (toll ?x)){})",
            self.declared(0..self.constants),
            spaced(self.predicates.iter().enumerate(), predicate),
            spaced(self.schemas.iter().enumerate(), action),
        )
    }

    pub fn problem(&self) -> String {
        let facts = self.facts().into_iter().filter(|(.., bit)| self.initial & bit != 0);
        let tolls = self.tolls.iter().enumerate().filter_map(|(object, toll)| Some((object, (*toll)?)));
        format!(
            "(define (problem random) (:domain random) (:objects {})\n(:init {} {})\n(:goal {}) {})",
            self.declared(self.constants..self.objects.len()),
            spaced(facts, |(predicate, objects, _)| written('p', predicate, &objects)),
            spaced(tolls, |(object, toll)| format!("(= (toll o{object}) {})", number(toll))),
            condition(&self.goal, 0),
            if self.has_metric { "(:metric minimize (total-cost))" } else { "" },
        )
    }
}
