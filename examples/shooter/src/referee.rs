//! The score, the change of level and the result.

use tickseal::prelude::*;

use crate::Team;

event!(pub(crate) Killed { by: Seat, team: Team } = "soldier:killed");

/// The room's settings.
#[derive(State)]
pub struct Rules {
    /// The first team to this many kills moves the match to the docks, and the first to twice as many wins.
    #[default(8)]
    pub kills_per_level: u32,
}

/// The match's result.
#[derive(State, Debug, PartialEq)]
pub struct MatchResult {
    /// The team that won.
    pub winner: Team,
    /// Red's kills, and blue's.
    pub kills: [u32; 2],
}

/// Counts the kills.
#[derive(State)]
pub struct Referee {
    /// Red's, and blue's.
    pub kills: [u32; 2],
}

#[behavior(confirmed_only, on_failure = end_match)]
impl Referee {
    #[on]
    fn count(ctx: &mut Ctx<Self>, Killed { team, .. }: Killed) -> Result {
        ctx.state().kills[team as usize] += 1;
        let (kills, goal) = (ctx.state().kills, ctx.settings::<Rules>()?.kills_per_level);
        match ctx.level() {
            "start" if kills[team as usize] >= goal => {
                // The soldiers' guns come along as their children.
                let soldiers = ctx.players().filter_map(|(seat, _)| ctx.player_entity(seat));
                let keep: Vec<_> = soldiers.chain([ctx.id()]).collect();
                ctx.load_level("docks", &keep)
            }
            "docks" if kills[team as usize] >= goal.saturating_mul(2) => {
                ctx.end_match(MatchResult { winner: team, kills })
            }
            _ => Ok(()),
        }
    }
}
