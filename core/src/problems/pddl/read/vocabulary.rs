//! The predicates and functions, and their use with the right arguments.

use alloc::format;
use alloc::vec::Vec;

use super::costs::TOTAL_COST;
use super::error::{ReadError, Result};
use super::table::Table;
use super::tree::{Items, Node, counted};
use super::types::{OBJECT, Types};
use crate::problems::pddl::Pddl;
use crate::problems::pddl::model::{Atom, Function, Object, Predicate, Term, Variable};
use crate::quoted::Quoted;

/// Where a predicate is unknown, one of these may have been meant.
const CONNECTIVES: [&str; 8] = ["and", "or", "not", "imply", "exists", "forall", "when", "increase"];

/// All that is declared at some place in a file.
pub(super) struct Vocabulary {
    pub types: Types,
    predicate_names: Table,
    pub predicates: Vec<Predicate>,
    function_names: Table,
    pub functions: Vec<Function>,
    /// It is not among the `functions`, which are static.
    pub declares_total_cost: bool,
    /// The variables in scope, the outermost first.
    scope: Vec<Variable>,
    /// Every cost is multiplied by 10 to this power.
    pub decimals: u32,
}

impl Vocabulary {
    pub fn new(types: Types, decimals: u32) -> Self {
        Self {
            types,
            predicate_names: Table::new("predicate"),
            predicates: Vec::new(),
            function_names: Table::new("function"),
            functions: Vec::new(),
            declares_total_cost: false,
            scope: Vec::new(),
            decimals,
        }
    }

    pub fn declare_predicates(&mut self, section: Items<'_>) -> Result<()> {
        for declaration in section {
            let (node, name, parameters) = self.signature(declaration, "a predicate such as (at ?x ?y)")?;
            if CONNECTIVES.contains(&name) || name == "=" {
                return Err(
                    node.error(format!("{} is a word of PDDL, and cannot name a predicate", Quoted(name)))
                );
            }
            self.predicate_names.declare(node, name)?;
            self.predicates.push(Predicate { name: name.into(), parameters });
        }
        Ok(())
    }

    pub fn declare_functions(&mut self, mut section: Items<'_>) -> Result<()> {
        while let Some(declaration) = section.next() {
            if let Some(joined) = declaration.word().and_then(|word| word.strip_prefix('-')) {
                let type_ =
                    if joined.is_empty() { section.next().and_then(Node::word) } else { Some(joined) };
                if type_ != Some("number") {
                    return Err(declaration.unsupported("object fluents, whose type is not 'number',"));
                }
                continue;
            }
            let (node, name, parameters) = self.signature(declaration, "a function such as (total-cost)")?;
            if name == TOTAL_COST {
                self.declares_total_cost = true;
            } else {
                self.function_names.declare(node, name)?;
                self.functions.push(Function { name: name.into(), parameters, values: Vec::new() });
            }
        }
        Ok(())
    }

    fn signature<'a>(&mut self, list: Node<'a>, what: &str) -> Result<(Node<'a>, &'a str, Vec<usize>)> {
        let (node, _) = list.first_word(what)?;
        let name = node.name("a name")?;
        let parameters = self.types.variables(list.arguments())?;
        Ok((node, name, parameters.iter().map(|(_, variable)| variable.type_).collect()))
    }

    /// Brings the variables of `list` into scope, until [`Self::unbind`].
    pub fn bind(&mut self, list: Node<'_>) -> Result<Vec<Variable>> {
        if !list.is_list() {
            return Err(list.expected("variables in brackets, such as (?x - block)"));
        }
        let outer = self.scope.len();
        for (node, variable) in self.types.variables(list.items())? {
            if self.scope[outer..].iter().any(|other| other.name == variable.name) {
                return Err(node.error(format!("the variable {} is declared twice", Quoted(&variable.name))));
            }
            if self.scope.len() == Pddl::MAX_VARIABLES {
                return Err(node.error(format!("there are more than {} variables", Pddl::MAX_VARIABLES)));
            }
            self.scope.push(variable);
        }
        Ok(self.scope[outer..].to_vec())
    }

    pub fn unbind(&mut self, variables: &[Variable]) {
        self.scope.truncate(self.scope.len() - variables.len());
    }

    pub fn atom(&self, list: Node<'_>) -> Result<Atom> {
        if list.items().next().is_some_and(Node::is_list) {
            return Err(
                list.error("two brackets open here; write one, or (and ...) around several parts".into())
            );
        }
        let (node, name) = list.first_word("a fact in brackets, such as (at a b)")?;
        let Some(predicate) = self.predicate_names.find(name) else {
            return Err(self.no_predicate(list, node, name));
        };
        Ok(Atom { predicate, terms: self.arguments(list, name, &self.predicates[predicate].parameters)? })
    }

    fn no_predicate(&self, list: Node<'_>, node: Node<'_>, name: &str) -> ReadError {
        match name {
            "<" | "<=" | ">" | ">=" | "assign" | "decrease" | "scale-up" | "scale-down" => {
                node.unsupported("numeric fluents")
            }
            "!=" | "<>" | "/=" => node.error("write inequality as (not (= ?x ?y))".into()),
            "if" => node.error("PDDL has no 'if'; a condition has 'imply', and an effect 'when'".into()),
            _ if name.starts_with('?') => {
                node.error("the predicate comes first, as in (at ?x ?y) and (= ?x ?y)".into())
            }
            "preference" => node.unsupported("preferences"),
            "oneof" | "probabilistic" | "unknown" => node.unsupported("uncertain facts and effects"),
            _ if CONNECTIVES.contains(&name) || name == "=" => list.expected("a single fact"),
            _ if self.function_names.find(name).is_some() => {
                node.error(format!("{} is a function, and not a predicate", Quoted(name)))
            }
            _ if self.types.has(name) => {
                node.error(format!("{} is a type, and not a predicate", Quoted(name)))
            }
            _ => {
                let mut known = self.predicate_names.names();
                known.extend_from_slice(&CONNECTIVES);
                node.unknown("predicate", name, &known)
            }
        }
    }

    /// A function other than `total-cost`, and its arguments.
    pub fn call(&self, list: Node<'_>) -> Result<(usize, Vec<Term>)> {
        let (node, name) = list.first_word("a function such as (distance a b)")?;
        let Some(function) = self.function_names.find(name) else {
            let mut known = self.function_names.names();
            known.push(TOTAL_COST);
            return Err(node.unknown("function", name, &known));
        };
        Ok((function, self.arguments(list, name, &self.functions[function].parameters)?))
    }

    fn arguments(&self, list: Node<'_>, name: &str, parameters: &[usize]) -> Result<Vec<Term>> {
        let mut terms = Vec::with_capacity(parameters.len());
        for argument in list.arguments() {
            terms.push(self.term(argument)?);
        }
        if terms.len() != parameters.len() {
            let wanted = counted(parameters.len(), "argument");
            return Err(list.error(format!("{} takes {wanted}, but has {} here", Quoted(name), terms.len())));
        }
        for (place, (&term, &wanted)) in terms.iter().zip(parameters).enumerate() {
            // A variable of a wider type is common, and harmless: the fact is false for the other objects.
            let (fits, type_) = match term {
                Term::Object(object) => (self.types.holds(wanted, object), self.types.of(object)),
                Term::Variable(variable) => {
                    let type_ = self.scope[variable].type_;
                    (self.types.overlap(wanted, type_), type_)
                }
            };
            if !fits {
                let argument = list.arguments().nth(place).unwrap_or(list);
                let hint = if type_ == OBJECT { "; give it that, after a dash between spaces" } else { "" };
                return Err(argument.error(format!(
                    "{} has the type {}, but argument {} of {} must have the type {}{hint}",
                    Quoted(argument.word().unwrap_or_default()),
                    Quoted(self.types.name(type_)),
                    place + 1,
                    Quoted(name),
                    Quoted(self.types.name(wanted)),
                )));
            }
        }
        Ok(terms)
    }

    #[inline]
    pub fn term(&self, node: Node<'_>) -> Result<Term> {
        let word = node.word().ok_or_else(|| node.expected("an object or a variable"))?;
        let term = match word.starts_with('?') {
            true => self.scope.iter().rposition(|variable| variable.name == word).map(Term::Variable),
            false => self.types.objects.find(word).map(|object| Term::Object(object as Object)),
        };
        term.ok_or_else(|| self.no_term(node, word))
    }

    #[cold]
    fn no_term(&self, node: Node<'_>, word: &str) -> ReadError {
        if word == "-" {
            return node.error("a type is given where a name is declared, and not where it is used".into());
        }
        let mut known: Vec<&str> = self.scope.iter().map(|variable| variable.name.as_str()).collect();
        known.extend(self.types.objects.names());
        let kind = if word.starts_with('?') { "variable" } else { "object" };
        node.unknown(kind, word, &known)
    }
}
