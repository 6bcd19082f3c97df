//! `tournament`: all play all.

use std::path::{Path, PathBuf};

use thimble_core::engine::game::{Contestant, CrossTable, Tournament};
use thimble_core::engine::text::{Status, numbers};

use super::agent::{Entered, NamedAgent, labels};
use super::cross_table;
use super::openings::Openings;
use super::position::Game;
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Failure, Result, files, output, progress};

const MOST_AGENTS: usize = 500;
const MOST_GAMES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Two or more agents
    #[arg(value_name = "AGENT", required = true)]
    agents: Vec<NamedAgent>,
    /// Games between each two agents, an even number [default: 2, or 2 an opening]
    #[arg(long, value_name = "N", value_parser = whole::<u32>(2..=1_000_000))]
    games: Option<u32>,
    /// A line of moves for each pair of games [default: none for the first pair, then two random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Also write the cross table to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write every game to this file, as a line of JSON
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

pub fn run(arguments: Arguments, game: Game, context: &Context) -> Result<Exit> {
    let entered = arguments.enter(&game)?;
    let openings = Openings::read(arguments.openings.as_deref(), &game)?;
    let games_per_match = openings.games(arguments.games, 2);
    let seed = openings.seed(games_per_match, &entered, context);
    let contestants = entered.iter().map(|entered| entered as &dyn Contestant).collect();
    let tournament = Tournament::new(game.unfinished()?, contestants, games_per_match / 2, seed);
    let tournament = tournament.with_openings(&openings.0);
    let games = tournament.games();
    if games > MOST_GAMES {
        let [games, most] = [games, MOST_GAMES].map(numbers::count);
        return Err(Failure::input(format!(
            "that makes {games} games, and the most is {most}; lower --games"
        )));
    }
    arguments.prepare_files(&game)?;

    let names = labels(&arguments.agents);
    let mut table = CrossTable::new(names.len());
    let mut log = String::new();
    let mut finished = 0;
    let limits = context.limits_among(games as usize);
    let bar = progress::bar("Playing", games);
    context.in_order(games as usize, &|number| tournament.play(number as u64, limits), &mut |encounter| {
        bar.inc(1);
        table.add(&encounter);
        finished += u64::from(encounter.played.outcome().is_some());
        if arguments.log.is_some() {
            let pair = encounter.contestants.map(|index| names[index].as_str());
            log += &format!("{}\n", encounter.played.to_json_between(pair, encounter.number));
        }
        Ok(())
    })?;
    drop(bar);

    // Hours of games are not lost because one of the three cannot be written.
    let shown = arguments.show(&table, &names, context);
    if finished < games {
        note!("Only {finished} of {games} games came to their end; the scores are of those.");
    }
    let csv = cross_table::to_csv(&table, &names).map_err(Failure::environment)?;
    let tabled = arguments.csv.as_ref().map_or(Ok(()), |file| files::write(file, &csv));
    let logged = arguments.log.as_ref().map_or(Ok(()), |file| files::write(file, log.as_bytes()));
    tabled.and(logged).and(shown)?;
    Ok(Status::solved_if(finished == games).into())
}

impl Arguments {
    fn enter(&self, game: &Game) -> Result<Vec<Entered>> {
        if !(2..=MOST_AGENTS).contains(&self.agents.len()) {
            return Err(Failure::input(format!("a tournament takes from 2 to {MOST_AGENTS} agents")));
        }
        if self.games.is_some_and(|games| !games.is_multiple_of(2)) {
            return Err(Failure::input(
                "--games: each agent has each colour equally often; give an even number",
            ));
        }
        let entered = self.agents.iter().map(|agent| agent.enter(game)).collect::<Result<Vec<_>>>()?;
        if entered.iter().any(Entered::is_human) {
            return Err(Failure::input("a person plays one game at a time, in 'play'; leave 'human' out"));
        }
        Ok(entered)
    }

    fn prepare_files(&self, game: &Game) -> Result<()> {
        if let (Some(csv), Some(log)) = (&self.csv, &self.log)
            && (csv == log || files::is_same(csv, log))
        {
            return Err(Failure::input("--csv and --log name one file; give each its own"));
        }
        let inputs: Vec<&Path> = self.openings.iter().chain(&game.input).map(PathBuf::as_path).collect();
        self.csv.iter().chain(&self.log).try_for_each(|file| files::prepare(file, &inputs))
    }

    fn show(&self, table: &CrossTable, names: &[String], context: &Context) -> Result<()> {
        if context.json {
            for (mut record, index) in table.to_json(names).into_iter().zip(table.ranking()) {
                record["agent"] = self.agents[index].name.as_str().into();
                output::json(&record)?;
            }
            return Ok(());
        }
        say!("{}", cross_table::to_text(table, names))?;
        let renamed = names.iter().zip(&self.agents).filter(|(name, agent)| **name != agent.name);
        let lines: String = renamed.map(|(name, agent)| format!("\n  {name} is {}", agent.name)).collect();
        if lines.is_empty() { Ok(()) } else { say!("\nNames{lines}") }
    }
}
