//! The last part of a seed's match: it ends while links are cut, and every client must learn why.

use tickseal::{Cause, ClientError, Random};
use tickseal_netcode::wire::ServerCause;

use super::faults::{MAX_OUTAGE_TICKS, RECOVERY_TICKS};
use super::network::calm;
use super::{Passage, VirtualClient, VirtualMatch};

pub(super) struct Endings {
    random: Random,
    /// The clients that were dismissed on the way, and what each must be told.
    dismissed: Vec<(usize, Cause)>,
}

fn was_told(client: &VirtualClient, expected: Cause) -> bool {
    matches!(client.session.failure(), Some(ClientError::Dismissed { cause, .. }) if *cause == expected)
}

fn mend_links(game: &mut VirtualMatch) {
    game.clients.iter_mut().for_each(|client| (client.up, client.down) = (calm(), calm()));
}

impl Endings {
    pub fn new(seed: u64) -> Self {
        Endings { random: Random::new(seed ^ 0xe2d), dismissed: Vec::new() }
    }

    pub fn expect(&mut self, client: usize, cause: Cause) {
        self.dismissed.push((client, cause));
    }

    pub fn all_were_told(&self, game: &VirtualMatch) -> bool {
        self.dismissed.iter().all(|&(index, _)| game.clients[index].session.failure().is_some())
    }

    /// Unless the game has ended the match, the host quits or an operator closes the room.
    pub fn end_match(&mut self, game: &mut VirtualMatch, present: &[usize]) -> Result<(), String> {
        mend_links(game);
        // One that has yet to get in has been told nothing, and may find the room gone.
        let mut joined = present.to_vec();
        joined.retain(|&index| game.clients[index].session.info().is_some());
        let cut: Vec<_> = joined.iter().copied().filter(|_| self.random.chance(0.5)).collect();
        for &index in &cut {
            game.clients[index].up.passage = Passage::Cut;
            game.clients[index].down.passage = Passage::Cut;
        }
        let outage = self.random.below(MAX_OUTAGE_TICKS);
        let before_the_end = self.random.below(outage + 1);
        game.run(before_the_end.into())?;
        let is_over = game.room.world().outcome().is_some();
        match game.host {
            _ if is_over => {}
            Some(host) => game.clients[host].session.leave(),
            None => game.end_room(Cause::RoomEnded.because("an operator closed the room")),
        }
        game.run((outage - before_the_end).into())?;
        mend_links(game);
        game.run(RECOVERY_TICKS)?;
        joined
            .iter()
            .try_for_each(|index| check_ending(game, &game.clients[*index], cut.contains(index)))?;
        self.check_dismissed(game)
    }

    fn check_dismissed(&self, game: &VirtualMatch) -> Result<(), String> {
        for &(index, cause) in &self.dismissed {
            let client = &game.clients[index];
            let failure = client.session.failure();
            // A match can end before the client that replaces this one has got in.
            let saw_the_end = cause == Cause::Replaced && failure == Some(&ClientError::MatchOver);
            if !was_told(client, cause) && !saw_the_end {
                let name = client.session.player();
                return Err(format!("{name:?} was dismissed as {cause:?}, and has {failure:?}"));
            }
        }
        Ok(())
    }
}

/// Everyone must hold the match's outcome if it has one, or else know why it ended without.
fn check_ending(game: &VirtualMatch, client: &VirtualClient, was_cut: bool) -> Result<(), String> {
    let (name, failure) = (client.session.player(), client.session.failure());
    if let Some(expected) = game.room.world().outcome() {
        let outcome = client.session.confirmed().and_then(|(world, _)| world.outcome());
        return match outcome == Some(expected) && failure == Some(&ClientError::MatchOver) {
            true => Ok(()),
            false => {
                Err(format!("the match is over, and {name:?} has {outcome:?}, with {failure:?}"))
            }
        };
    }
    let cause = if game.host.is_some() { Cause::HostLeft } else { Cause::RoomEnded };
    let tick = client.confirmed_tick();
    match was_told(client, cause) && (was_cut || tick == game.tick()) {
        true => Ok(()),
        false => Err(format!(
            "the room ended as {cause:?}, and {name:?} is at tick {tick}, with {failure:?}"
        )),
    }
}
