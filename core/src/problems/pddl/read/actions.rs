//! Actions, with their conditions and effects.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use super::error::Result;
use super::scan::FIELDS;
use super::table::Table;
use super::tree::{Items, Node};
use super::vocabulary::Vocabulary;
use crate::problems::pddl::model::{Amount, Condition, Effect, Schema};

impl Vocabulary {
    /// Reads `(:action NAME ...)`, and adds its name to `names`.
    #[inline(never)]
    pub fn action(&mut self, section: Node<'_>, names: &mut Table) -> Result<Schema> {
        let mut items = section.arguments();
        let title = items.next().ok_or_else(|| section.error("this action has no name".into()))?;
        let name = title.name("the name of the action")?;
        names.declare(title, name)?;
        let [parameters, precondition, effect] = fields(items)?;
        let mut schema = Schema {
            name: name.into(),
            parameters: parameters.map(|list| self.bind(list)).transpose()?.unwrap_or_default(),
            precondition: Condition::And(Vec::new()),
            effects: Vec::new(),
            costs: Vec::new(),
        };
        if let Some(precondition) = precondition {
            schema.precondition = self.condition(precondition)?;
        }
        if let Some(effect) = effect {
            self.effect(effect, &mut schema.effects, Some(&mut schema.costs))?;
        }
        self.unbind(&schema.parameters);
        Ok(schema)
    }

    pub fn condition(&mut self, node: Node<'_>) -> Result<Condition> {
        Ok(match node.head() {
            None if is_empty_list(node) => Condition::And(Vec::new()),
            Some("and") => Condition::And(self.conditions(node.arguments())?),
            Some("or") => Condition::Or(self.conditions(node.arguments())?),
            Some("not") => {
                let [inner] = node.exactly("(not CONDITION)")?;
                Condition::Not(Box::new(self.condition(inner)?))
            }
            Some("imply") => {
                let [premise, conclusion] = node.exactly("(imply CONDITION CONDITION)")?;
                Condition::Imply(Box::new(self.condition(premise)?), Box::new(self.condition(conclusion)?))
            }
            Some(head @ ("exists" | "forall")) => {
                let [variables, body] = node.exactly(&format!("({head} (VARIABLES) CONDITION)"))?;
                let variables = self.bind(variables)?;
                let body = Box::new(self.condition(body)?);
                self.unbind(&variables);
                if head == "exists" {
                    Condition::Exists(variables, body)
                } else {
                    Condition::Forall(variables, body)
                }
            }
            Some("=") => {
                let [one, other] = node.exactly("(= OBJECT OBJECT)")?;
                if one.is_list() || other.is_list() {
                    return Err(node.unsupported("numeric fluents"));
                }
                Condition::Equal(self.term(one)?, self.term(other)?)
            }
            Some("when") => return Err(node.error("'when' is for effects; a condition has 'imply'".into())),
            Some("increase") => return Err(node.error("'increase' is for effects".into())),
            _ => Condition::Atom(self.atom(node)?),
        })
    }

    fn conditions(&mut self, items: Items<'_>) -> Result<Vec<Condition>> {
        items.map(|item| self.condition(item)).collect()
    }

    /// Adds what `node` says to `effects` and `costs`. Within `when` and `forall` there are no costs.
    fn effect(
        &mut self,
        node: Node<'_>,
        effects: &mut Vec<Effect>,
        mut costs: Option<&mut Vec<Amount>>,
    ) -> Result<()> {
        match node.head() {
            None if is_empty_list(node) => {}
            Some("and") => {
                for item in node.arguments() {
                    self.effect(item, effects, costs.as_deref_mut())?;
                }
            }
            Some("not") => {
                let [atom] = node.exactly("(not FACT)")?;
                effects.push(Effect::Delete(self.atom(atom)?));
            }
            Some("when") => {
                let [condition, body] = node.exactly("(when CONDITION EFFECT)")?;
                effects.push(Effect::When(self.condition(condition)?, self.inner_effects(body)?));
            }
            Some("forall") => {
                let [variables, body] = node.exactly("(forall (VARIABLES) EFFECT)")?;
                let variables = self.bind(variables)?;
                let body = self.inner_effects(body)?;
                self.unbind(&variables);
                effects.push(Effect::Forall(variables, body));
            }
            Some("increase") => self.increase(node, costs)?,
            Some("imply") => return Err(node.error("'imply' is for conditions; an effect has 'when'".into())),
            Some(head @ ("or" | "exists" | "=")) => {
                return Err(node.error(format!("'{head}' is for conditions, and cannot be an effect")));
            }
            _ => effects.push(Effect::Add(self.atom(node)?)),
        }
        Ok(())
    }

    fn inner_effects(&mut self, node: Node<'_>) -> Result<Vec<Effect>> {
        let mut effects = Vec::new();
        self.effect(node, &mut effects, None)?;
        Ok(effects)
    }
}

/// What follows each of the [`FIELDS`].
#[inline(never)]
fn fields(mut items: Items<'_>) -> Result<[Option<Node<'_>>; 3]> {
    let mut values = [None; 3];
    let mut previous = None;
    while let Some(key) = items.next() {
        let Some(field) = FIELDS.iter().position(|&field| key.word() == Some(field)) else {
            return Err(match (key.word(), previous) {
                (Some(":vars"), _) => key.unsupported("the :vars of PDDL 1.2"),
                (Some(":duration"), _) => key.unsupported("durative actions"),
                (Some(":observe"), _) => key.unsupported("observations"),
                (Some(word), _) if word.contains(':') || FIELDS.iter().any(|field| field[1..] == *word) => {
                    key.unknown("keyword", word, &FIELDS)
                }
                (None, Some(field @ 1..)) if key.head().is_some_and(|head| !head.starts_with(':')) => key
                    .error(format!(
                        "{} has ended before this; put all its parts within one (and ...)",
                        FIELDS[field]
                    )),
                _ => key.expected(":parameters, :precondition or :effect"),
            });
        };
        if values[field].is_some() {
            return Err(key.error(format!("this action already has its {}", FIELDS[field])));
        }
        let value = items.next().filter(|value| !value.word().is_some_and(|word| word.starts_with(':')));
        let value = value.ok_or_else(|| key.error(format!("nothing follows {}", FIELDS[field])))?;
        if !value.is_list() {
            return Err(value.expected(&format!("a bracket after {}", FIELDS[field])));
        }
        values[field] = Some(value);
        previous = Some(field);
    }
    Ok(values)
}

fn is_empty_list(node: Node<'_>) -> bool {
    node.is_list() && node.items().next().is_none()
}
