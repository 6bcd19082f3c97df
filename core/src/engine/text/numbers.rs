//! Numbers as people write them. Times and rates have three significant figures.

use core::fmt::Write;
use std::prelude::v1::*;

/// `1234567` as `1,234,567`.
pub fn count(number: u64) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1 move`, or `1,200 moves`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

/// `number` to three significant figures, without an exponent.
pub fn significant(number: f64) -> String {
    if number == 0.0 || !number.is_finite() {
        return number.to_string();
    }
    let rounded = round(number);
    let decimals = (2.0 - rounded.abs().log10().floor()).max(0.0) as usize;
    format!("{rounded:.decimals$}")
}

/// As in `1.20 ms`.
pub fn duration(seconds: f64) -> String {
    scaled(seconds, &[(1.0, " s"), (1e-3, " ms"), (1e-6, " µs")])
}

/// `amount` of work in `seconds`, as in `12.3 million`; the caller adds "nodes a second".
pub fn rate(amount: u64, seconds: f64) -> String {
    scaled(
        amount as f64 / seconds.max(1e-9),
        &[(1e9, " billion"), (1e6, " million"), (1e3, " thousand"), (1.0, "")],
    )
}

/// As in `16 MiB`.
pub fn bytes(bytes: u64) -> String {
    let unit = |power: u32| f64::from(1u32 << power);
    let shown = scaled(bytes as f64, &[(unit(30), " GiB"), (unit(20), " MiB"), (unit(10), " KiB")]);
    shown.replace(".00 ", " ").replace(".0 ", " ")
}

fn round(number: f64) -> f64 {
    format!("{number:.2e}").parse().unwrap_or(number)
}

/// `units` run from the largest to the smallest.
fn scaled(number: f64, units: &[(f64, &str)]) -> String {
    let fitting = units.iter().find(|(size, _)| round(number) >= *size).or(units.last());
    fitting.map_or_else(String::new, |(size, name)| significant(number / size) + name)
}

/// Plain numbers with `separator` between them.
pub fn joined(numbers: &[u32], separator: &str) -> String {
    let mut text = String::new();
    let mut between = "";
    for number in numbers {
        text += between;
        // Writing to a string cannot fail.
        let _ = write!(text, "{number}");
        between = separator;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_numbers_are_shown_as_people_write_them() {
        assert_eq!([0, 999, 1000, 1_234_567].map(count), ["0", "999", "1,000", "1,234,567"]);
    }

    #[test]
    fn three_figures_survive_rounding_up() {
        let shown = [0.0, 0.012345, 9.996, 99.96, 123456.0, -1.5].map(significant);
        assert_eq!(shown, ["0", "0.0123", "10.0", "100", "123000", "-1.50"]);
        assert_eq!([0.9996, 0.0421, 3e-7].map(duration), ["1.00 s", "42.1 ms", "0.300 µs"]);
        assert_eq!(rate(130_400_000, 1.0), "130 million");
        assert_eq!([4 << 20, 16 << 20, 1536].map(bytes), ["4 MiB", "16 MiB", "1.50 KiB"]);
    }
}
