//! `thimble plan`.

mod check;
mod data;
mod graphplan;
mod solve;

use tempfile::TempDir;

use crate::support::root;

/// The two files of an example in the docs, as arguments.
pub fn example(name: &str) -> String {
    let folder = root().join("docs/pddl").join(name);
    format!("'{0}/domain.pddl' '{0}/problem.pddl'", folder.display())
}

/// A folder for a test's files.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Writes a file, and gives it as an argument.
    fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
        self.argument(name)
    }

    fn argument(&self, name: &str) -> String {
        format!("'{}'", self.0.path().join(name).display())
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// A domain and a problem with these sections, as arguments.
    pub fn task(&self, domain: &str, problem: &str) -> String {
        let domain = self.file("domain.pddl", format!("(define (domain test)\n{domain})"));
        format!("{domain} {}", self.file("problem.pddl", format!("(define (problem test)\n{problem})")))
    }

    /// A task with no plan, which only a search shows: there are two cakes for three.
    fn too_few_cakes(&self) -> String {
        self.task(
            "(:predicates (have ?cake) (fed ?guest))
             (:action feed :parameters (?guest ?cake) :precondition (have ?cake)
                :effect (and (not (have ?cake)) (fed ?guest)))",
            "(:objects a b c) (:init (have a) (have b)) (:goal (and (fed a) (fed b) (fed c)))",
        )
    }
}
