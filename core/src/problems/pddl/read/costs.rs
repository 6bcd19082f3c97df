//! The costs of actions, which are the only numbers here.

use alloc::format;
use alloc::vec::Vec;

use super::error::Result;
use super::tree::{Node, Tree};
use super::vocabulary::Vocabulary;
use crate::problems::pddl::model::{Amount, Schema};
use crate::quoted::Quoted;

pub(super) const TOTAL_COST: &str = "total-cost";
const MAX_DECIMALS: usize = 6;
/// Of a cost before its point.
const MAX_DIGITS: usize = 12;

/// The most decimals that a number in the file has.
#[inline(never)]
pub(super) fn decimals(tree: &Tree) -> u32 {
    let mut most = 0;
    for index in 0..tree.tokens.len() {
        if let Some((_, fraction)) = tree.node(index).word().and_then(digits) {
            most = most.max(fraction.len());
        }
    }
    most.min(MAX_DECIMALS) as u32
}

pub(super) fn is_total_cost(node: Node<'_>) -> bool {
    node.head().or(node.word()) == Some(TOTAL_COST) && node.arguments().next().is_none()
}

/// The digits before and after the point, without the zeros that do not count.
#[inline]
fn digits(word: &str) -> Option<(&str, &str)> {
    if !word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') || word == "." {
        return None;
    }
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    (!fraction.contains('.')).then(|| (whole.trim_start_matches('0'), fraction.trim_end_matches('0')))
}

impl Vocabulary {
    /// Whether the problem minimizes `total-cost`.
    pub fn has_metric(&self, section: Option<Node<'_>>, schemas: &[Schema]) -> Result<bool> {
        let Some(section) = section else { return Ok(false) };
        let [direction, quantity] = section.exactly("(:metric minimize (total-cost))")?;
        if !matches!(direction.word(), Some("minimize" | "maximize")) {
            return Err(direction.expected("'minimize'"));
        }
        if direction.word() != Some("minimize") || !is_total_cost(quantity) {
            return Err(section.unsupported("metrics other than 'minimize (total-cost)'"));
        }
        if !self.declares_total_cost && schemas.iter().all(|schema| schema.costs.is_empty()) {
            let cause = "the domain has no (total-cost); without this metric each action costs 1";
            return Err(quantity.error(cause.into()));
        }
        Ok(true)
    }

    /// Reads `(increase (total-cost) AMOUNT)` into `costs`, if the place may have costs.
    pub fn increase(&self, node: Node<'_>, costs: Option<&mut Vec<Amount>>) -> Result<()> {
        let [target, amount] = node.exactly("(increase (total-cost) AMOUNT)")?;
        if !is_total_cost(target) {
            self.call(target)?;
            return Err(
                target.error("numeric fluents are not supported: only (total-cost) may change".into())
            );
        }
        self.amount(amount, costs.ok_or_else(|| node.unsupported("costs within 'when' or 'forall'"))?)
    }

    fn amount(&self, node: Node<'_>, costs: &mut Vec<Amount>) -> Result<()> {
        match node.head() {
            None => costs.push(Amount::Number(self.number(node)?)),
            Some("+") => return node.arguments().try_for_each(|part| self.amount(part, costs)),
            Some("-" | "*" | "/" | TOTAL_COST) => {
                return Err(node.unsupported("costs other than numbers, static functions and their sums"));
            }
            Some(_) => {
                let (function, terms) = self.call(node)?;
                costs.push(Amount::Function(function, terms));
            }
        }
        Ok(())
    }

    pub fn number(&self, node: Node<'_>) -> Result<u64> {
        let word = node.word().unwrap_or_default();
        if word.strip_prefix('-').is_some_and(|rest| !rest.is_empty() && digits(rest).is_some()) {
            return Err(node.error(format!("a cost cannot be negative, as {} is", Quoted(word))));
        }
        let digits = digits(word).filter(|_| !word.is_empty());
        let (whole, fraction) = digits.ok_or_else(|| node.expected("a number such as 3 or 2.5"))?;
        if whole.len() > MAX_DIGITS || fraction.len() > MAX_DECIMALS {
            let cause =
                format!("a cost has at most {MAX_DIGITS} digits before its point, and {MAX_DECIMALS} after");
            return Err(node.error(cause));
        }
        let digits = whole.bytes().chain(fraction.bytes());
        let number = digits.fold(0, |number, digit| number * 10 + u64::from(digit - b'0'));
        Ok(number * 10_u64.pow(self.decimals - fraction.len() as u32))
    }
}
