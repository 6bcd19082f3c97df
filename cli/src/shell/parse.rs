//! Values on the command line, read the same way by every command.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Command, FromArgMatches};
use thimble_core::engine::text::numbers;
use thimble_core::path::Algorithm;

use super::{Exit, output};

/// The values of `--algorithm` wherever a path is searched for.
pub const ALGORITHMS: &[(Algorithm, &str, &str)] = &[
    (Algorithm::Bfs, "bfs", "Breadth-first search: the fewest steps"),
    (Algorithm::Dfs, "dfs", "Depth-first search: any path"),
    (Algorithm::Iddfs, "iddfs", "Iterative deepening: the fewest steps"),
    (Algorithm::Ucs, "ucs", "Uniform-cost search, which is Dijkstra's algorithm: a cheapest path"),
    (Algorithm::Greedy, "greedy", "By the estimate alone: any path"),
    (Algorithm::AStar, "astar", "A*: a cheapest path"),
    (Algorithm::Ida, "ida", "Iterative-deepening A*: a cheapest path"),
];

/// Other names that courses and libraries use for a value. The help leaves them out.
const SYNONYMS: &[(&str, &str)] =
    &[("astar", "a*"), ("ida", "ida*"), ("iddfs", "ids"), ("ucs", "dijkstra"), ("blind", "none")];

/// Endings of a file's name that promise something other than SVG.
const NOT_SVG: &str = "avif bmp emf eps gif heic ico jpeg jpg pdf png ppm ps svgz tif tiff webp";

/// Makes all of `command` take names in either case, and a repeated option's last value. A negative
/// number reaches its option's parser, whose refusal says more than "unexpected argument".
pub fn forgiving(command: Command) -> Command {
    command
        .args_override_self(true)
        .mut_args(|argument| match argument.get_action().takes_values() {
            true => argument.ignore_case(true).allow_negative_numbers(true),
            false => argument,
        })
        .mut_subcommands(forgiving)
}

/// Prints what clap has to say in place of running a command: the help, the version or a refusal.
pub fn explain(error: &clap::Error) -> super::Result<Exit> {
    if !error.use_stderr() {
        error.print().and_then(|()| std::io::stdout().flush()).map_err(output::failure)?;
        return Ok(Exit::Answered);
    }
    // A refusal quotes the command line, whose control codes cannot be told from clap's own colours.
    if std::env::args_os().any(|word| word.to_string_lossy().contains(char::is_control)) {
        note!("{}", output::printable_lines(&error.to_string()));
    } else {
        note!("{}", error.render().ansi().to_string().trim_end());
    }
    Ok(Exit::BadInput)
}

/// The part `T` of a command line that clap has accepted.
pub fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> T {
    T::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}

/// Reads `1000000`, `1,000,000`, `1_000_000`, `1e6` and `2.5e6`.
pub fn whole_number(text: &str) -> Option<u64> {
    let text = text.trim().to_ascii_lowercase();
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (digits, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    // The exponent must use up the decimals, so that `1.000` is not taken for 1.
    let exponent = exponent.parse::<u32>().ok()?.checked_sub(decimals.len() as u32)?;
    let groups: Vec<&str> = digits.split([',', '_']).collect();
    let in_threes = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    let number: u64 = (groups.concat() + decimals).parse().ok().filter(|_| in_threes)?;
    number.checked_mul(10u64.checked_pow(exponent)?)
}

/// A `value_parser` for the whole numbers in `range`.
pub fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Copy + Into<u64> + TryFrom<u64>,
{
    let (least, most): (u64, u64) = ((*range.start()).into(), (*range.end()).into());
    move |text| {
        let number = whole_number(text).filter(|number| (least..=most).contains(number));
        number
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| format!("give a whole number from {least} to {}", numbers::count(most)))
    }
}

/// A `value_parser` for the size of a board, with sides of up to `most`.
pub fn width_by_height(most: u8) -> impl Fn(&str) -> Result<(u8, u8), String> + Clone {
    move |text| {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=most).contains(side));
        side(width)
            .zip(side(height))
            .ok_or(format!("give N or WIDTHxHEIGHT, each from 1 to {most}, as in 9 or 7x6"))
    }
}

/// A `value_parser` for a list of values, each with its name and its help.
pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(T, &'static str, &'static str)],
) -> impl TypedValueParser<Value = T> {
    let described = |&(_, name, help): &(T, &'static str, &'static str)| possible_value(name, help);
    PossibleValuesParser::new(choices.iter().map(described)).try_map(move |typed| {
        let choice = choices.iter().find(|choice| described(choice).matches(&typed, true));
        choice.map(|&(value, ..)| value).ok_or("there is no such value")
    })
}

fn possible_value(name: &'static str, help: &'static str) -> PossibleValue {
    let synonyms = SYNONYMS.iter().filter(|(usual, _)| *usual == name).map(|&(_, synonym)| synonym);
    let value = PossibleValue::new(name).aliases(synonyms);
    if help.is_empty() { value } else { value.help(help) }
}

/// A `value_parser` for the file of `--svg`.
pub fn svg_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|file| {
        let ending = file.extension().unwrap_or_default();
        match NOT_SVG.split(' ').find(|other| ending.eq_ignore_ascii_case(other)) {
            Some(other) => {
                Err(format!("the picture is SVG, and not {}; end its name in .svg", other.to_uppercase()))
            }
            None => Ok(file),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_numbers_are_read_as_people_write_them() {
        assert_eq!(["1000000", " 1,000,000", "1_000_000", "1E6"].map(whole_number), [Some(1_000_000); 4]);
        assert_eq!(["", "8,16", ",000", "-8", "8.5", "1e99", "e"].map(whole_number), [None; 7]);
        assert_eq!(
            ["2.5e6", "2.55e1", "1.000", ".e1"].map(whole_number),
            [Some(2_500_000), None, None, None]
        );
    }
}
