//! The outline of a file: `(define (domain NAME) SECTION...)`, with its sections in any order.

use alloc::format;
use alloc::vec::Vec;

use super::error::{Part, Result};
use super::tree::{Items, Node, Tree};
use crate::quoted::Quoted;

const OF_DOMAIN: [&str; 6] =
    [":requirements", ":types", ":constants", ":predicates", ":functions", ":action"];
/// `:length` is an old hint to planners, and binds nobody.
const OF_PROBLEM: [&str; 7] =
    [":domain", ":requirements", ":objects", ":init", ":goal", ":metric", ":length"];

/// A file may declare any of these. What is not supported is refused where it is used.
const REQUIREMENTS: &str = ":strips :typing :negative-preconditions :disjunctive-preconditions :equality \
    :existential-preconditions :universal-preconditions :quantified-preconditions :conditional-effects :adl \
    :action-costs :fluents :numeric-fluents :object-fluents :durative-actions :duration-inequalities \
    :continuous-effects :derived-predicates :domain-axioms :timed-initial-literals :preferences :constraints \
    :time :non-deterministic :probabilistic-effects :rewards :hierarchy :method-preconditions :ucpop \
    :safety-constraints :expression-evaluation :goal-utilities";

pub(super) struct Sections<'a> {
    pub define: Node<'a>,
    pub name: &'a str,
    sections: Vec<(&'a str, Node<'a>)>,
}

impl<'a> Sections<'a> {
    pub fn new(tree: &'a Tree) -> Result<Self> {
        let part = tree.source.part;
        let (define, name) = definition(tree)?;
        let mut outline = Self { define, name, sections: Vec::new() };
        for section in define.arguments().skip(1) {
            let keyword = keyword(section, part)?;
            if keyword != ":action"
                && let Some(first) = outline.find(keyword)
            {
                return Err(section.error(format!("there is already a {keyword} on line {}", first.line())));
            }
            outline.sections.push((keyword, section));
        }
        let known: Vec<&str> = REQUIREMENTS.split(' ').collect();
        for requirement in outline.items(":requirements") {
            let word =
                requirement.word().ok_or_else(|| requirement.expected("a requirement such as :strips"))?;
            if !known.contains(&word) {
                return Err(requirement.unknown("requirement", word, &known));
            }
        }
        Ok(outline)
    }

    pub fn all(&self, keyword: &'static str) -> impl Iterator<Item = Node<'a>> {
        self.sections.iter().filter(move |section| section.0 == keyword).map(|section| section.1)
    }

    pub fn find(&self, keyword: &str) -> Option<Node<'a>> {
        self.sections.iter().find(|section| section.0 == keyword).map(|section| section.1)
    }

    pub fn required(&self, keyword: &str) -> Result<Node<'a>> {
        self.find(keyword)
            .ok_or_else(|| self.define.error(format!("there is no ({keyword} ...) in this file")))
    }

    /// What the section holds: nothing, if it is missing.
    pub fn items(&self, keyword: &str) -> Items<'a> {
        self.find(keyword).map_or_else(|| self.define.items().none(), Node::arguments)
    }

    /// Refuses a problem that names another domain.
    pub fn check_domain(&self, domain: &str) -> Result<()> {
        let Some(section) = self.find(":domain") else { return Ok(()) };
        let [name] = section.exactly("(:domain NAME)")?;
        let wanted = name.name("the name of a domain")?;
        if wanted == domain {
            return Ok(());
        }
        let (wanted, domain) = (Quoted(wanted), Quoted(domain));
        Err(name.error(format!("this problem is for the domain {wanted}, but the domain given is {domain}")))
    }
}

/// The `define` of the tree's part, and its name. One file may hold both parts.
#[inline(never)]
fn definition(tree: &Tree) -> Result<(Node<'_>, &str)> {
    let part = tree.source.part;
    let form = format!("(define ({} NAME) ...)", part.name());
    let mut found = None;
    let mut other = None;
    // The oldest files were Lisp, and name their package.
    for define in tree.items().filter(|item| item.head() != Some("in-package")) {
        if define.head() != Some("define") {
            return Err(define.expected(if found.is_some() { "the end of the file" } else { &form }));
        }
        let title = define.arguments().next().ok_or_else(|| define.expected(&form))?;
        match title.head() {
            Some(kind) if kind == part.name() && found.is_some() => {
                return Err(define.error(format!("this is a second {kind}; a file may hold only one")));
            }
            Some(kind) if kind == part.name() => {
                let [name] = title.exactly(&format!("({kind} NAME)"))?;
                found = Some((define, name.name("a name")?));
            }
            Some(kind @ ("domain" | "problem")) => other = Some((title, kind)),
            _ => return Err(title.expected(&format!("({} NAME)", part.name()))),
        }
    }
    found.ok_or_else(|| match other {
        Some((title, kind)) => title.error(format!(
            "this is a {kind}, and not a {}; give the domain first and the problem second",
            part.name()
        )),
        None => tree.source.error(0, format!("the file is empty; expected {form}")),
    })
}

fn keyword(section: Node<'_>, part: Part) -> Result<&str> {
    let (own, others, other, example): (&[&str], &[&str], _, _) = match part {
        Part::Domain => (&OF_DOMAIN, &OF_PROBLEM, Part::Problem, "a section such as (:action ...)"),
        Part::Problem => (&OF_PROBLEM, &OF_DOMAIN, Part::Domain, "a section such as (:init ...)"),
    };
    let (first, keyword) = section.first_word(example)?;
    match keyword {
        _ if own.contains(&keyword) => Ok(keyword),
        _ if others.contains(&keyword) => {
            Err(first.error(format!("{keyword} belongs in the {}", other.name())))
        }
        ":durative-action" => Err(first.unsupported("durative actions")),
        ":derived" | ":axiom" => Err(first.unsupported("derived predicates")),
        ":constraints" | ":safety" => Err(first.unsupported("constraints")),
        ":process" | ":event" => Err(first.unsupported("processes and events")),
        ":task" | ":method" | ":htn" => Err(first.unsupported("hierarchical tasks")),
        _ if keyword.starts_with(':') || own.iter().any(|known| known[1..] == *keyword) => {
            Err(first.unknown("section", keyword, own))
        }
        _ => Err(section.error(format!(
            "expected {example}, but found {}; is there a bracket too many before it?",
            Quoted(&format!("({keyword} ...)"))
        ))),
    }
}
