//! Coins and purchases. They are confirmed-only, so each counts once and is never taken back.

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

/// A player's coins.
#[derive(State)]
pub struct Wallet {
    /// How many.
    pub coins: u32,
}

#[behavior(confirmed_only)]
impl Wallet {
    #[on]
    fn buy(ctx: &mut Ctx<Self>, Buy(weapon): Buy) -> Result {
        let is_own = ctx.origin() == ctx.seat().map(Origin::Seat);
        // The name is the player's word, and the price is the table's.
        let price = ctx.table::<Armory>()?.weapons.get(&weapon).map(|data| data.price);
        let Some(price) = price.filter(|&price| is_own && price <= ctx.state().coins) else {
            return Ok(());
        };
        ctx.state().coins -= price;
        for child in ctx.children_of(ctx.id())? {
            ctx.try_call(child, Equip(weapon.clone()))?;
        }
        ctx.emit(Purchased { player: Wallet::owner(ctx).into(), weapon, price })
    }

    #[on]
    fn grant(ctx: &mut Ctx<Self>, GrantCoins { player, coins }: GrantCoins) -> Result {
        if Wallet::owner(ctx) == player {
            ctx.state().coins = ctx.state().coins.saturating_add(coins);
        }
        Ok(())
    }

    #[on]
    fn reward(ctx: &mut Ctx<Self>, killed: Killed) -> Result {
        if ctx.seat() == Some(killed.by) {
            ctx.state().coins = ctx.state().coins.saturating_add(COINS_FOR_A_KILL);
        }
        Ok(())
    }
}

impl Wallet {
    fn owner<'c>(ctx: &'c Ctx<Self>) -> &'c str {
        ctx.seat().and_then(|seat| ctx.player_id(seat)).unwrap_or_default()
    }
}
