//! Reads an agent from `name:key=value,...`.
#![allow(clippy::result_large_err, reason = "an error holds its message, since there is no allocator")]

use core::fmt::{self, Write};
use core::str::FromStr;
use core::time::Duration;

use arrayvec::{ArrayString, ArrayVec};

use super::agent::{Agent, Algorithm, BEST_TIME, FirstMove, Kind};
use crate::game::{EXPLORATION, Level, MAX_DEPTH, Policy, Stochastic};
use crate::problems::gomoku::Weights;
use crate::quoted::Quoted;

const NAMES: &str = "best, beginner, easy, medium, strong, hard, minimax, negamax, alphabeta, stochastic, mcts, random, human, reflex, learned";
const YEAR_IN_SECONDS: f64 = 365.0 * 24.0 * 3600.0;
const MOST_EXPLORATION: f64 = 100.0;
/// No agent has more.
const MOST_KEYS: usize = 8;

impl Agent {
    /// The agents' names and options, for a program's help.
    pub const HELP: &str = "\
Agents, as NAME or NAME:KEY=VALUE,... with the defaults shown:
  best:time=2                 the strongest; in gomoku, file=FILE gives it a trained network
  beginner, easy, medium, strong, hard
                              the levels; hard is best
  minimax:depth=3             the textbook's; in Nim, every search goes to the end by default
  negamax:depth=3,table=off   the same in one function
  alphabeta:depth=3,table=on  minimax's move, sooner; plain=on is pruning alone
  stochastic:policy=block,breadth=50,cutoff=49,draw=0.5,abandoned=0.5
                              two plies, then simulated games; or policy=uniform
  mcts:rollouts=10000,c=0.7   Monte-Carlo tree search; a greater c explores more
  random, human
  reflex:first=rule           gomoku: four rules; or first=centre or random
  learned:depth=3             gomoku: alphabeta on fitted weights, built in or from file=FILE
In gomoku, minimax, negamax and alphabeta also take eval=default, windows or learned.";

    /// The agent that `text` names, and the FILE of its `file=FILE`. It is for the caller to read that
    /// file, and to hand `learned` its [weights](Self::with_weights), or `best` its [network](Self::with_network).
    #[inline]
    pub fn parse_with_file(text: &str) -> Result<(Self, Option<&str>)> {
        let (typed_name, list) = text.split_once(':').unwrap_or((text, ""));
        let mut options = Options { list, keys: ArrayVec::new() };
        options.check_form()?;
        let name = folded(typed_name);
        let mut agent = Self::of(kind(&name, &mut options)?.ok_or_else(|| unknown_agent(typed_name))?);
        let mut file = None;
        if name.as_str() == "learned" {
            agent = agent.with_weights(Weights::LEARNED);
            file = options.take("file");
        } else if matches!(agent.kind, Kind::ToDepth(..)) {
            let evaluations =
                [("default", None), ("windows", Some(Weights::WINDOWS)), ("learned", Some(Weights::LEARNED))];
            if let Some(weights) = options.word("eval", &evaluations)?.flatten() {
                agent = agent.with_weights(weights);
            }
        } else if agent.time().is_some() {
            file = options.take("file");
        }
        options.check_all_read(&name)?;
        Ok((agent, file))
    }
}

impl FromStr for Agent {
    type Err = AgentError;

    #[inline]
    fn from_str(text: &str) -> Result<Self> {
        match Self::parse_with_file(text)? {
            (agent, None) => Ok(agent),
            (_, Some(_)) => Err(AgentError::new(format_args!("no file is read here; leave out file="))),
        }
    }
}

/// Why a text names no agent. It prints the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AgentError(ArrayString<320>);

type Result<T> = core::result::Result<T, AgentError>;

impl AgentError {
    fn new(message: fmt::Arguments) -> Self {
        let mut text = ArrayString::new();
        // There is room for the longest message around the longest quotation.
        let _ = text.write_fmt(message);
        Self(text)
    }
}

impl fmt::Display for AgentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for AgentError {}

fn unknown_agent(name: &str) -> AgentError {
    AgentError::new(format_args!("{} is not an agent; choose from {NAMES}", Quoted(name.trim())))
}

/// In lower case and without dashes. A name that is too long for any agent's is cut short.
fn folded(name: &str) -> ArrayString<16> {
    let mut folded = ArrayString::new();
    for letter in name.trim().chars().filter(|letter| !matches!(letter, '-' | '_')) {
        if folded.try_push(letter.to_ascii_lowercase()).is_err() {
            break;
        }
    }
    folded
}

#[inline]
fn kind(name: &str, options: &mut Options) -> Result<Option<Kind>> {
    Ok(Some(match name {
        "human" => Kind::Human,
        "random" => Kind::Random,
        "beginner" => Kind::Level(Level::Beginner),
        "easy" => Kind::Level(Level::Easy),
        "medium" => Kind::Level(Level::Medium),
        "strong" => Kind::Level(Level::Strong),
        "best" | "hard" => {
            let seconds = options.number("time", YEAR_IN_SECONDS)?;
            Kind::Best { time: seconds.map_or(BEST_TIME, Duration::from_secs_f64) }
        }
        "reflex" => {
            use FirstMove::{ByRule, Centre, Random};
            let words = [("rule", ByRule), ("centre", Centre), ("center", Centre), ("random", Random)];
            Kind::Reflex(options.word("first", &words)?.unwrap_or(ByRule))
        }
        "mcts" => Kind::Mcts {
            rollouts: options.whole("rollouts", 1, 2_000_000_000)?.unwrap_or(10_000),
            exploration: options.number("c", MOST_EXPLORATION)?.map_or(EXPLORATION, |c| c as f32),
        },
        "stochastic" => Kind::Stochastic(stochastic(options)?),
        "minimax" | "negamax" | "alphabeta" | "learned" => {
            let depth = options.whole("depth", 1, MAX_DEPTH)?;
            Kind::ToDepth(algorithm(name, options)?, depth)
        }
        _ => return Ok(None),
    }))
}

#[inline]
fn algorithm(name: &str, options: &mut Options) -> Result<Algorithm> {
    match name {
        "minimax" => Ok(Algorithm::Minimax),
        "negamax" => Ok(Algorithm::Negamax { has_table: options.switch("table")?.unwrap_or(false) }),
        _ => match (options.switch("plain")?, options.switch("table")?) {
            (Some(true), Some(true)) => {
                Err(AgentError::new(format_args!("plain=on means no table; leave out table=on")))
            }
            (Some(true), _) => Ok(Algorithm::PruningAlone),
            (_, table) => Ok(Algorithm::AlphaBeta { has_table: table.unwrap_or(true) }),
        },
    }
}

#[inline]
fn stochastic(options: &mut Options) -> Result<Stochastic> {
    let policies = [("uniform", Policy::Uniform), ("block", Policy::WinAndBlock)];
    let mut agent = Stochastic::default();
    agent.policy = options.word("policy", &policies)?.unwrap_or(agent.policy);
    agent.breadth = options.whole("breadth", 1, 1_000_000)?.unwrap_or(agent.breadth);
    agent.cutoff = options.whole("cutoff", 0, MAX_DEPTH)?.unwrap_or(agent.cutoff);
    agent.draw = options.number("draw", 1.0)?.map_or(agent.draw, |worth| worth as f32);
    agent.abandoned = options.number("abandoned", 1.0)?.map_or(agent.abandoned, |worth| worth as f32);
    Ok(agent)
}

/// A list of `key=value`, and the keys that the agent has asked for.
struct Options<'a> {
    list: &'a str,
    keys: ArrayVec<&'static str, MOST_KEYS>,
}

impl<'a> Options<'a> {
    /// The parts between commas, except that a number or the name of a file may hold commas.
    fn parts(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut rest = Some(self.list);
        let parts = core::iter::from_fn(move || {
            let list = rest?;
            let is_file =
                list.split_once('=').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("file"));
            let ends_part = |&comma: &usize| {
                let next = list[comma + 1..].split(',').next().unwrap_or_default();
                let is_thousands = next.len() == 3 && next.bytes().all(|byte| byte.is_ascii_digit());
                !is_thousands && (!is_file || next.contains('=') || next.trim().is_empty())
            };
            let end = list.match_indices(',').map(|(comma, _)| comma).find(ends_part);
            rest = end.map(|comma| &list[comma + 1..]);
            Some(&list[..end.unwrap_or(list.len())])
        });
        parts.filter(|part| !part.trim().is_empty())
    }

    fn pairs(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        self.parts().filter_map(|part| part.split_once('=')).map(|(key, value)| (key.trim(), value.trim()))
    }

    #[inline]
    fn check_form(&self) -> Result<()> {
        match self.parts().find(|part| !part.contains('=')).map(Quoted) {
            Some(part) => {
                Err(AgentError::new(format_args!("{part} has no value; write KEY=VALUE, as in depth=3")))
            }
            None => Ok(()),
        }
    }

    #[inline]
    fn take(&mut self, key: &'static str) -> Option<&'a str> {
        let _ = self.keys.try_push(key);
        self.pairs().find(|(given, _)| given.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    #[inline]
    fn number(&mut self, key: &'static str, most: f64) -> Result<Option<f64>> {
        let Some(value) = self.take(key) else { return Ok(None) };
        match value.parse() {
            Ok(number) if (0.0..=most).contains(&number) => Ok(Some(number)),
            _ => Err(AgentError::new(format_args!(
                "{key} is {}; give a number from 0 to {}",
                Quoted(value),
                most as u32
            ))),
        }
    }

    /// It may be written as `1e4`, `10,000` or `10_000`.
    #[inline]
    fn whole(&mut self, key: &'static str, least: u32, most: u32) -> Result<Option<u32>> {
        let Some(value) = self.take(key) else { return Ok(None) };
        match ungrouped(value).and_then(|digits| digits.parse::<f64>().ok()) {
            Some(number) if f64::from((number as u32).clamp(least, most)) == number => {
                Ok(Some(number as u32))
            }
            _ => Err(AgentError::new(format_args!(
                "{key} is {}; give a whole number from {least} to {most}",
                Quoted(value)
            ))),
        }
    }

    fn word<T: Copy>(&mut self, key: &'static str, words: &[(&str, T)]) -> Result<Option<T>> {
        let Some(value) = self.take(key) else { return Ok(None) };
        if let Some(&(_, meaning)) = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(value)) {
            return Ok(Some(meaning));
        }
        let choices: ArrayVec<&str, MOST_KEYS> =
            words.iter().map(|(word, _)| *word).take(MOST_KEYS).collect();
        Err(AgentError::new(format_args!("{key} is {}; choose from {}", Quoted(value), List(&choices))))
    }

    #[inline]
    fn switch(&mut self, key: &'static str) -> Result<Option<bool>> {
        self.word(key, &[("on", true), ("off", false), ("true", true), ("false", false)])
    }

    #[inline]
    fn check_all_read(&self, agent: &str) -> Result<()> {
        for (earlier, (key, _)) in self.pairs().enumerate() {
            let is_same = |other: &str| other.eq_ignore_ascii_case(key);
            let message = if self.keys.is_empty() {
                format_args!("{agent} has no options; leave out {}", Quoted(key))
            } else if !self.keys.iter().any(|known| is_same(known)) {
                format_args!("{agent} has no option {}; it has {}", Quoted(key), List(&self.keys))
            } else if self.pairs().take(earlier).any(|(other, _)| is_same(other)) {
                format_args!("{key} is given twice; keep one")
            } else {
                continue;
            };
            return Err(AgentError::new(message));
        }
        Ok(())
    }
}

/// `number` without the marks between its groups of digits; none if it is too long to be one.
fn ungrouped(number: &str) -> Option<ArrayString<32>> {
    let mut digits = ArrayString::new();
    for group in number.split([',', '_']) {
        digits.try_push_str(group).ok()?;
    }
    Some(digits)
}

/// Words with commas between them.
struct List<'a>(&'a [&'a str]);

impl fmt::Display for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for word in self.0 {
            write!(f, "{separator}{word}")?;
            separator = ", ";
        }
        Ok(())
    }
}
