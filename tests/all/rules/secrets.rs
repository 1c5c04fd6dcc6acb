//! Hidden rolls and shuffles, in an offline world.

use std::collections::BTreeMap;
use tickseal::{Deck, Secret, SecretRevealed};

use super::*;
use crate::support::assert_mentions;

op!(Shuffle(u32) -> Deck = "shuffle");
op!(Deal(Deck, Option<Seat>) -> Option<Secret> = "deal");
op!(Roll(u32) -> Secret = "roll");
op!(Show(Secret, Seat) = "show");
op!(Reveal(Secret) = "reveal");
op!(Discard(Secret) = "discard");

#[derive(State)]
struct Dealer {
    heard: Vec<(Secret, u32)>,
}

#[behavior(confirmed_only)]
impl Dealer {
    #[op]
    fn shuffle(ctx: &mut Ctx<Self>, Shuffle(cards): Shuffle) -> Result<Deck> {
        ctx.shuffle(cards)
    }

    #[op]
    fn deal(ctx: &mut Ctx<Self>, Deal(deck, seat): Deal) -> Result<Option<Secret>> {
        ctx.deal(deck, seat)
    }

    #[op]
    fn roll(ctx: &mut Ctx<Self>, Roll(sides): Roll) -> Result<Secret> {
        ctx.roll_secret(sides, Seat(0))
    }

    #[op]
    fn show(ctx: &mut Ctx<Self>, Show(secret, seat): Show) -> Result {
        ctx.show(secret, seat)
    }

    #[op]
    fn reveal(ctx: &mut Ctx<Self>, Reveal(secret): Reveal) -> Result {
        ctx.reveal(secret)
    }

    #[op]
    fn discard(ctx: &mut Ctx<Self>, Discard(secret): Discard) -> Result {
        ctx.discard(secret)
    }

    #[on]
    fn revealed(ctx: &mut Ctx<Self>, event: SecretRevealed) -> Result {
        ctx.state().heard.push((event.secret, event.value));
        Ok(())
    }
}

class!(Table = [Dealer]);

fn table() -> World {
    World::new(&Game::builder("test").secrets().start_with::<Table>().build().unwrap(), 1).unwrap()
}

fn ask<O: tickseal::Op>(world: &mut World, op: O) -> Result<O::Output> {
    let dealer = world.singleton::<Dealer>()?.0.id();
    world.try_call(dealer, op).map(Option::unwrap)
}

/// Deals a whole new deck to seat 0.
fn dealt(world: &mut World, cards: u32) -> Vec<Secret> {
    let deck = ask(world, Shuffle(cards)).unwrap();
    std::iter::from_fn(|| ask(world, Deal(deck, Some(Seat(0)))).unwrap()).collect()
}

fn values(world: &World, secrets: &[Secret]) -> Vec<u32> {
    secrets.iter().map(|&secret| world.peek(Seat(0), secret).unwrap()).collect()
}

#[test]
fn a_deck_deals_each_card_once_and_reveals_what_its_seat_saw() {
    for cards in [1, 2, 52, 1024] {
        let mut world = table();
        let hand = dealt(&mut world, cards);
        let mut seen = values(&world, &hand);
        hand.iter().for_each(|&card| ask(&mut world, Reveal(card)).unwrap());
        let mut world = restored(&world);
        step(&mut world, cards.div_ceil(256));
        let heard = &world.singleton::<Dealer>().unwrap().1.heard;
        assert_eq!(*heard, hand.iter().copied().zip(seen.clone()).collect::<Vec<_>>());
        seen.sort_unstable();
        assert!(seen.into_iter().eq(0..cards));
    }
}

#[test]
fn every_order_of_a_deck_and_every_side_of_a_roll_is_as_likely() {
    fn chi_squared<K: Ord>(outcomes: impl Iterator<Item = K>, kinds: usize) -> f64 {
        let mut counts = BTreeMap::new();
        outcomes.for_each(|outcome| *counts.entry(outcome).or_insert(0.0) += 1.0);
        assert_eq!(counts.len(), kinds);
        let expected = counts.values().sum::<f64>() / kinds as f64;
        counts.values().map(|count| (count - expected).powi(2) / expected).sum()
    }
    let mut world = table();
    let orders = (0..6000).map(|_| {
        let hand = dealt(&mut world, 4);
        values(&world, &hand)
    });
    // One fair run in a thousand passes these bounds, for 23 and 5 degrees of freedom.
    assert!(chi_squared(orders, 24) < 49.7);
    let rolls: Vec<_> = (0..6000).map(|_| ask(&mut world, Roll(6)).unwrap()).collect();
    assert!(chi_squared(values(&world, &rolls).into_iter(), 6) < 20.5);
}

#[test]
fn only_the_seats_that_were_shown_a_secret_see_it_until_it_is_spent() {
    let mut world = table();
    let deck = ask(&mut world, Shuffle(52)).unwrap();
    let [card, burnt] = [(); 2].map(|()| ask(&mut world, Deal(deck, None)).unwrap().unwrap());
    let who_sees = |world: &World| [0, 1, 2].map(|seat| world.peek(Seat(seat), card).is_some());
    assert_eq!(who_sees(&world), [false; 3]);
    let _ = [2, 1].map(|seat| ask(&mut world, Show(card, Seat(seat))).unwrap());
    assert_eq!(who_sees(&world), [false, true, true]);

    ask(&mut world, Discard(burnt)).unwrap();
    let _ = [card, card, burnt].map(|secret| ask(&mut world, Reveal(secret)).unwrap());
    let mut predicted = world.clone();
    predicted.step_predicted();
    step(&mut world, 3);
    assert_eq!((who_sees(&world), predicted.events().count()), ([false; 3], 0));
    assert_eq!(world.singleton::<Dealer>().unwrap().1.heard.len(), 1);
    assert_mentions(ask(&mut world, Show(card, Seat(0))).unwrap_err(), "was revealed or discarded");
}

#[test]
fn a_mistake_or_a_limit_is_an_error_that_names_it() {
    let mut world = table();
    assert_mentions(ask(&mut world, Shuffle(1025)).unwrap_err(), "1 to 1024 cards");
    assert_mentions(ask(&mut world, Roll(0)).unwrap_err(), "at least one side");
    assert_mentions(ask(&mut world, Reveal(Secret::default())).unwrap_err(), "never drawn");
    let rolled = (0..70_000).take_while(|_| ask(&mut world, Roll(2)).is_ok()).count();
    assert_eq!(rolled, 65_536);

    let mut undeclared = world!(Table);
    undeclared.spawn(Table).unwrap();
    assert_mentions(ask(&mut undeclared, Roll(6)).unwrap_err(), "add `.secrets()`");
}

/// A room keeps its key, so the same handle would be the same shuffle.
#[test]
fn a_world_that_starts_again_with_other_settings_uses_no_handle_twice() {
    use tickseal_world::engine::{Command, SealedTick, StepWorld};
    let mut world = table();
    let first = ask(&mut world, Shuffle(52)).unwrap();
    let commands = vec![Command::Configure { settings: Vec::new() }];
    world.step_sealed(&SealedTick { commands, ..Default::default() });
    assert_eq!(ask(&mut world, Deal(first, None)), Ok(None));
    assert!(ask(&mut world, Shuffle(52)).unwrap() > first);
}
