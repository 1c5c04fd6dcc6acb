//! Measures the loss on a link from the gaps in its datagrams' numbers.

/// The datagrams over which loss is averaged, and the longest gap that counts as loss and not as an outage.
const MEMORY: f64 = 200.0;
const MAX_COUNTED_GAP: u16 = 4;
/// How many datagrams the first guess, of no loss, is worth.
const PRIOR: f64 = 20.0;

#[derive(Default)]
pub(crate) struct LossMeter {
    pub loss: f64,
    pub newest: Option<u16>,
    counted: f64,
}

impl LossMeter {
    /// Gives whether the datagram is the newest. One that is overtaken counts as lost: it brought nothing new.
    pub fn note(&mut self, sequence: u16) -> bool {
        let step = self.newest.map_or(1, |newest| sequence.wrapping_sub(newest));
        if !(1..=u16::MAX / 2).contains(&step) {
            return false;
        }
        self.newest = Some(sequence);
        for was_lost in (0..step.min(MAX_COUNTED_GAP)).map(|index| index > 0) {
            self.counted += 1.0;
            self.loss += (f64::from(was_lost) - self.loss) / (PRIOR + self.counted).min(MEMORY);
        }
        true
    }
}
