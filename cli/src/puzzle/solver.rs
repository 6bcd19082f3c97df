//! The engine's solver at the terminal: its progress, its advice and its refusals.

use std::cell::RefCell;
use std::io::ErrorKind;

use indicatif::ProgressBar;
use thimble_core::engine::puzzle::{Cache, Config, Event};
use thimble_core::engine::text::numbers;
use thimble_core::engine::text::puzzle::Size;
use thimble_core::problems::puzzle::{Board, Error, TableSize};

use crate::shell::{Context, files, progress};

/// No larger board has tables.
const MOST_CELLS: usize = 25;

thread_local! {
    /// The progress of this thread's search or build.
    static BAR: RefCell<Option<ProgressBar>> = const { RefCell::new(None) };
}

pub fn config(context: &Context) -> Config {
    let mut config = Config::default();
    config.limits = context.limits;
    config.threads = context.threads;
    config.on_event = show;
    config
}

/// Why a board with this goal cannot be solved as was asked.
pub fn refusal(error: Error, goal: &Board) -> String {
    let size = Size::of(goal);
    match error {
        Error::NoTables if goal.tiles().len() <= MOST_CELLS => {
            format!(
                "--heuristic pdb needs tables for a {size} board; make them with: {}",
                build_command(goal)
            )
        }
        Error::NoTables => {
            format!(
                "there are no pattern databases for {size} boards; use --heuristic conflict, or solve with --quick"
            )
        }
        other => other.to_string(),
    }
}

fn show(event: Event) {
    match event {
        Event::Searching { lower_bound, generated, seconds } => BAR.with_borrow_mut(|bar| {
            let line = bar.get_or_insert_with(progress::line);
            if !line.is_hidden() {
                let nodes = numbers::count(generated);
                let rate = numbers::rate(generated, seconds);
                line.set_message(format!("At least {lower_bound} moves; {nodes} nodes, {rate} a second"));
            }
        }),
        Event::Building { file, done, entries } => BAR.with_borrow_mut(|bar| {
            bar.get_or_insert_with(|| progress::bar(format!("Building {file}"), entries)).set_position(done);
        }),
        Event::Finished => BAR.set(None),
        Event::CannotLoad(file, goal, error) => {
            let cause = match error.kind() {
                ErrorKind::InvalidData => "is damaged or of a later version".into(),
                _ => format!("cannot be read ({error})"),
            };
            let mend = match file.size {
                TableSize::Standard => "it is built again when needed".into(),
                _ => format!("to build it again: {}", build_command(goal)),
            };
            let path = Cache::new(Config::default()).path(file).unwrap_or_default();
            note!("{} {cause}; {mend}", files::name(&path));
        }
        Event::CannotKeep(file, error) => note!(
            "Cannot keep {file} ({error}), so the next run builds them again. THIMBLE_CACHE names another folder."
        ),
        Event::NoTables(goal) => {
            note!(
                "Proving a {} board's shortest solution can take very long. --quick finds a good one at once, and so does Ctrl-C.",
                Size::of(goal)
            );
            if goal.tiles().len() <= MOST_CELLS {
                note!("It is far faster with tables: {}", build_command(goal));
            }
        }
        _ => {}
    }
}

/// The command that builds the large tables for `goal`.
fn build_command(goal: &Board) -> String {
    let option = match goal.tiles() {
        [0, ..] | [.., 0] => String::new(),
        _ if Board::spiral(goal.width(), goal.height()).as_ref() == Ok(goal) => " --goal spiral".into(),
        _ => format!(" --goal \"{goal}\""),
    };
    format!("thimble puzzle tables build --size {} --large{option}", Size::of(goal))
}
