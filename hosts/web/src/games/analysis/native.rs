//! The analysis of `thimble GAME analyse`, stopped once nobody waits for it.

use thimble_core::engine::game::{self, AnalysedMove, Session};

use super::Worth;
use crate::games::value_name;
use crate::games::view::Move;
use crate::{Host, Result, supervised};

const MOST_BYTES: usize = 256 << 20;

pub fn analyse(session: &mut dyn Session, milliseconds: u32, host: &Host) -> Result<Vec<Worth>> {
    let mut limits = supervised::limits(milliseconds.into(), host);
    limits.memory = limits.memory.min(MOST_BYTES);
    let analysed = supervised::run(host, &|| session.analyse(limits, 1))?;
    let mut worths = Vec::new();
    for AnalysedMove { choice, worth, .. } in analysed {
        let unknown = Worth { name: Move::play(session, choice)?.name, ..Worth::default() };
        session.undo();
        worths.push(match worth {
            game::Worth::Proven { value, plies, .. } => {
                Worth { value: Some(value_name(value)), plies, ..unknown }
            }
            game::Worth::Estimated { score, .. } => Worth { score: Some(score), ..unknown },
            _ => unknown,
        });
    }
    Ok(worths)
}
