//! From the text of a domain and a problem to a [`Pddl`].

mod actions;
mod brackets;
mod costs;
mod error;
mod initial;
mod scan;
mod sections;
mod source;
mod table;
mod tree;
mod types;
mod vocabulary;

use alloc::string::String;
use alloc::vec::Vec;

pub use error::{Part, ReadError};
pub(super) use source::plain;
pub(super) use table::Table;
pub(super) use tree::counted;

use self::scan::scan;
use self::sections::Sections;
use self::source::Source;
use self::types::Types;
use self::vocabulary::Vocabulary;
use super::Pddl;

impl Pddl {
    /// The largest file.
    pub(crate) const MAX_BYTES: usize = 64 << 20;
    /// How deep brackets may be nested. It bounds every recursion over conditions and effects.
    pub(super) const MAX_NESTING: usize = 100;
    /// Of a predicate, or of an action together with the quantifiers around one place in it.
    pub(super) const MAX_VARIABLES: usize = 100;
    /// With `object` and each `either`.
    pub(super) const MAX_TYPES: usize = 1024;

    /// Reads the text of a domain and of one of its problems.
    ///
    /// ```
    /// use thimble_core::problems::pddl::Pddl;
    ///
    /// let domain = "(define (domain lamps) (:predicates (lit ?lamp))
    ///                 (:action light :parameters (?lamp) :effect (lit ?lamp)))";
    /// let problem = "(define (problem one) (:domain lamps) (:objects desk) (:init) (:goal (lit desk)))";
    /// assert_eq!(Pddl::read(domain, problem)?.check(&["(light desk)"]), Ok(1));
    ///
    /// let error = Pddl::read(domain, &problem.replace("lit desk", "lit dask")).unwrap_err();
    /// assert_eq!(error.to_string(), "problem, line 1, column 75: there is no object 'dask'; did you mean 'desk'?");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(domain: &str, problem: &str) -> Result<Self, ReadError> {
        let domain_tree = scan(Source::new(Part::Domain, domain))?;
        let domain = Sections::new(&domain_tree)?;
        let problem_tree = scan(Source::new(Part::Problem, problem))?;
        let problem = Sections::new(&problem_tree)?;
        problem.check_domain(domain.name)?;

        let mut types = Types::new(domain.items(":types"))?;
        types.declare_objects(domain.items(":constants"))?;
        let decimals = costs::decimals(&domain_tree).max(costs::decimals(&problem_tree));
        let mut vocabulary = Vocabulary::new(types, decimals);
        vocabulary.declare_predicates(domain.items(":predicates"))?;
        vocabulary.declare_functions(domain.items(":functions"))?;
        // Some domains name objects that only their problems declare.
        vocabulary.types.declare_objects(problem.items(":objects"))?;

        let mut names = Table::new("action");
        let mut schemas = Vec::new();
        for section in domain.all(":action") {
            schemas.push(vocabulary.action(section, &mut names)?);
        }
        let initial = vocabulary.initial(problem.required(":init")?.arguments())?;
        let [goal] = problem.required(":goal")?.exactly("one condition, such as (:goal (and ...))")?;
        let goal = vocabulary.condition(goal)?;
        let has_metric = vocabulary.has_metric(problem.find(":metric"), &schemas)?;
        if !has_metric {
            schemas.iter_mut().for_each(|schema| schema.costs.clear());
        }

        Ok(Self {
            objects: vocabulary.types.objects.names().into_iter().map(String::from).collect(),
            types: vocabulary.types.with_their_objects(problem.define)?,
            predicates: vocabulary.predicates,
            functions: vocabulary.functions,
            schemas,
            initial,
            goal,
            has_metric,
            decimals: if has_metric { decimals } else { 0 },
        })
    }

    /// Costs are whole numbers: those of the files times 10 to this power.
    pub const fn decimals(&self) -> u32 {
        self.decimals
    }

    /// Whether the problem minimizes `total-cost`. If not, each action costs 1.
    pub const fn has_metric(&self) -> bool {
        self.has_metric
    }
}
