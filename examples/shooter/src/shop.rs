//! Coins and purchases. They are confirmed-only, so each counts once and is never taken back.

use std::collections::BTreeMap;

use tickseal::prelude::*;

use crate::referee::Killed;
use crate::weapons::{Armory, Equip};

const COINS_FOR_A_KILL: u32 = 100;

event!(
    /// A player's command: buy the weapon of this name.
    pub Buy(String) = "shop:buy"
);
event!(
    /// The backend's command: a player has paid for coins.
    pub GrantCoins {
        /// The player's id.
        player: String,
        /// How many.
        coins: u32,
    } = "shop:grant"
);
event!(
    /// For the outbox: a player has bought a weapon.
    pub Purchased {
        /// The player's id.
        player: String,
        /// The weapon's name.
        weapon: String,
        /// The coins that it took.
        price: u32,
    } = "shop:purchased"
);

/// Everyone's coins, by player id, so that they outlast a seat.
#[derive(State)]
pub struct Shop {
    coins: BTreeMap<String, u32>,
}

#[behavior(confirmed_only)]
impl Shop {
    #[on]
    fn buy(ctx: &mut Ctx<Self>, Buy(weapon): Buy) -> Result {
        let Some(Origin::Seat(seat)) = ctx.origin() else { return Ok(()) };
        let player = ctx.player_id(seat).unwrap_or_default().to_owned();
        let coins = ctx.state().coins_of(&player);
        // The name is the player's word, and the price is the table's.
        let price = ctx.table::<Armory>()?.weapons.get(&weapon).map(|data| data.price);
        let (Some(price), Some(soldier)) =
            (price.filter(|&price| price <= coins), ctx.player_entity(seat))
        else {
            return Ok(());
        };
        for child in ctx.children_of(soldier)? {
            if let Ok(Some(())) = ctx.try_call(child, Equip(weapon.clone())) {
                ctx.state().coins.insert(player.clone(), coins - price);
                return ctx.emit(Purchased { player, weapon, price });
            }
        }
        Ok(())
    }

    #[on]
    fn grant(ctx: &mut Ctx<Self>, GrantCoins { player, coins }: GrantCoins) -> Result {
        ctx.state().pay(player, coins);
        Ok(())
    }

    #[on]
    fn reward(ctx: &mut Ctx<Self>, killed: Killed) -> Result {
        if let Some(player) = ctx.player_id(killed.by).map(str::to_owned) {
            ctx.state().pay(player, COINS_FOR_A_KILL);
        }
        Ok(())
    }
}

impl Shop {
    /// What the player of this id has.
    pub fn coins_of(&self, player: &str) -> u32 {
        self.coins.get(player).copied().unwrap_or(0)
    }

    fn pay(&mut self, player: String, coins: u32) {
        let purse = self.coins.entry(player).or_default();
        *purse = purse.saturating_add(coins);
    }
}
