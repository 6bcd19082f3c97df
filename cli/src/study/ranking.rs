//! Puts estimates in order, and claims only the differences that their intervals support.

use super::statistics::Estimate;
use super::words::{figure, list};

struct Entry {
    name: String,
    estimate: Estimate,
}

/// Named estimates, the best first.
pub struct Ranking {
    entries: Vec<Entry>,
    is_higher_better: bool,
}

impl Ranking {
    pub fn highest_first(entries: Vec<(String, Estimate)>) -> Self {
        let mut entries = named(entries);
        entries.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
        Self { entries, is_higher_better: true }
    }

    pub fn lowest_first(entries: Vec<(String, Estimate)>) -> Self {
        let mut entries = named(entries);
        entries.sort_by(|a, b| a.estimate.value.total_cmp(&b.estimate.value));
        Self { entries, is_higher_better: false }
    }

    /// Whether `name` is not clearly behind the best.
    pub fn is_near_best(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.name == name && !self.beats(&self.entries[0], entry))
    }

    /// Whether every entry is clearly ahead of all that follow it.
    pub fn is_settled(&self) -> bool {
        self.tiers().len() == self.entries.len()
    }

    /// As in "a and b (100%), c (99%); clearly lower, d (14%)." Each figure is followed by `unit`.
    pub fn describe(&self, unit: &str) -> String {
        let tiers: Vec<String> = self.tiers().into_iter().map(|tier| with_figures(tier, unit)).collect();
        let worse = if self.is_higher_better { "lower" } else { "higher" };
        let order = tiers.join(&format!("; clearly {worse}, "));
        match &self.entries[..] {
            [best, .., worst] if tiers.len() == 1 && self.beats(best, worst) => {
                format!("{order}. The intervals overlap, but the last is clearly {worse} than the first.")
            }
            _ if tiers.len() == 1 && self.has_clear_difference() => {
                format!("{order}. The intervals overlap in part.")
            }
            [best, .., worst] if tiers.len() == 1 && best.estimate.value != worst.estimate.value => {
                format!("{order}. The intervals overlap, so no difference is clear.")
            }
            _ => format!("{order}."),
        }
    }

    /// Cuts the order wherever all before are clearly better than all after.
    fn tiers(&self) -> Vec<&[Entry]> {
        let mut tiers = Vec::new();
        let mut start = 0;
        for end in 1..=self.entries.len() {
            let (ahead, behind) = self.entries.split_at(end);
            if ahead.iter().all(|better| behind.iter().all(|worse| self.beats(better, worse))) {
                tiers.push(&ahead[start..]);
                start = end;
            }
        }
        tiers
    }

    fn has_clear_difference(&self) -> bool {
        self.entries.iter().any(|one| self.entries.iter().any(|other| self.beats(one, other)))
    }

    fn beats(&self, one: &Entry, other: &Entry) -> bool {
        let (high, low) = if self.is_higher_better { (one, other) } else { (other, one) };
        high.estimate.is_clearly_above(low.estimate)
    }
}

fn named(entries: Vec<(String, Estimate)>) -> Vec<Entry> {
    entries.into_iter().map(|(name, estimate)| Entry { name, estimate }).collect()
}

/// Entries with the same figure share it.
fn with_figures(tier: &[Entry], unit: &str) -> String {
    let shown = |entry: &Entry| figure(entry.estimate.value);
    let group = |equals: &[Entry]| {
        let names: Vec<&str> = equals.iter().map(|entry| entry.name.as_str()).collect();
        format!("{} ({}{unit})", list(&names), shown(&equals[0]))
    };
    tier.chunk_by(|a, b| shown(a) == shown(b)).map(group).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn described(successes: [u64; 3], trials: u64) -> String {
        let rates = successes.map(|successes| Estimate::rate(successes, trials).percent());
        Ranking::highest_first(["a", "b", "c"].map(String::from).into_iter().zip(rates).collect())
            .describe("%")
    }

    #[test]
    fn only_a_gap_between_intervals_is_called_clear() {
        assert_eq!(described([14, 100, 99], 100), "b (100%), c (99%); clearly lower, a (14%).");
        assert_eq!(described([1, 1, 1], 1), "a, b and c (100%).");
        assert_eq!(
            described([4, 6, 6], 10),
            "b and c (60%), a (40%). The intervals overlap, so no difference is clear."
        );
        assert!(described([0, 5, 10], 10).ends_with("the last is clearly lower than the first."));
    }
}
