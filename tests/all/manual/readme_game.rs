use tickseal::prelude::*;

#[derive(State, Clone, Copy)]
struct Stick(Vec3); // a player's input
impl Input for Stick {}

#[derive(State)]
struct Runner;

#[behavior]
impl Runner {
    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let here = ctx.pose()?.position + ctx.input::<Stick>().0.clamp_length(1.0) * 6.0 * dt;
        let (coin, _) = ctx.singleton::<Coin>()?;
        if here.distance(ctx.pose_of(coin.id())?.position) < 0.6 {
            ctx.emit_to(coin.id(), Taken)?;
            ctx.emit_to(ctx.id(), Taken)?;
        }
        ctx.set_pose(here)
    }
}

event!(Taken = "taken");

#[derive(State)]
struct Coin;

#[behavior]
impl Coin {
    #[on]
    fn jump(ctx: &mut Ctx<Self>, _: Taken) -> Result {
        let [x, z] = [5.0, 2.0].map(|reach| ctx.random().between(-reach..reach));
        ctx.set_pose(Vec3::new(x, 0.0, z))
    }
}

#[derive(State)]
struct Purse {
    coins: u32,
}

#[behavior(confirmed_only)] // never predicted, so never taken back
impl Purse {
    #[on]
    fn count(ctx: &mut Ctx<Self>, _: Taken) -> Result {
        ctx.state().coins += 1;
        Ok(())
    }
}

class!(Player = [Runner, Purse, Node]);
class!(Prize = [Coin, Node]);

fn game() -> GameBuilder {
    Game::builder("coins").player::<Player>().start_with::<Prize>().controls(
        "Race for the coin with WASD.",
        |devices, _, _| Stick(Vec3::new(devices.stick()[0], 0.0, devices.stick()[1])),
    )
}

fn main() -> std::process::ExitCode {
    tickseal_sim::main(game()) // gives it `play`, `synctest`, `netsim` and the other tools
}
