//! Prediction culling. A virtual match also checks each confirmed checksum against an offline run.

use tickseal::prelude::*;
use tickseal::{Character, Joint, Views};
use tickseal_portable::pile;
use tickseal_world::engine::{GameRules, StepWorld};

use crate::support::*;

op!(Poke = "poke");

#[derive(State)]
struct Ticker {
    updates: u32,
}

#[behavior]
impl Ticker {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().updates += 1;
        Ok(())
    }

    #[op]
    fn poke(_: &mut Ctx<Self>, _: Poke) -> Result {
        Ok(())
    }
}

/// Stands on the floor, inside a trigger volume, and reaches for what is far away.
#[derive(State)]
struct Stander {
    airborne_ticks: u32,
    crossings: u32,
    reached: u32,
}

#[behavior]
impl Stander {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.set_pose(Vec3::Y * 1.02)?;
        ctx.add_body(&Body::new(Motion::Kinematic).collider(Collider::new(Shape::Ball(0.5))))?;
        let crates: Vec<_> = ctx.iter::<Ticker>()?.map(|(one, _)| one.id()).collect();
        let (near, chained) = (crates[0], crates[1]);
        ctx.spawn_with(Rider, |rider| _ = rider.child_of(crates[2]))?;
        ctx.spawn_with(Chain, |chain| {
            *chain.at(Vec3::new(8.0, 30.0, 3.0)).state() = Links([near, chained])
        })
        .map(drop)
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let is_grounded = ctx.move_character(&Character::default(), Vec3::Y * -0.1)?.grounded;
        let far = ctx.iter::<Ticker>()?.nth(2).unwrap().0.id();
        let is_falling = ctx.body_of(far)?.velocity().y < -1.0 && ctx.body_of(far)?.mass() == 1.0;
        ctx.body_of(far)?.apply_impulse(Vec3::X * 0.001)?;
        ctx.state().reached += u32::from(is_falling && ctx.try_call(far, Poke)?.is_some());
        ctx.state().airborne_ticks += u32::from(!is_grounded);
        Ok(())
    }

    fn on_trigger(ctx: &mut Ctx<Self>, _: Trigger) -> Result {
        ctx.state().crossings += 1;
        Ok(())
    }
}

#[derive(State)]
struct Links([EntityId; 2]);

#[behavior]
impl Links {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        let ends = ctx.state().0;
        ends.into_iter().try_for_each(|end| ctx.add_joint(end, &Joint::slider(Vec3::X)).map(drop))
    }
}

class!(Person = [Stander, Node]);
class!(Crate = [RigidBody, Ticker, Node]);
class!(Rider = [Ticker]);
class!(Chain = [RigidBody, Links]);

fn field() -> Game {
    let level = "classes.Floor = { behaviors = ['body'], state.body = { motion = 'fixed', shape.box = [400, 1, 20] } }
        spawn = [
            { class = 'Floor', pose.position = [150, 0, 0] },
            { class = 'Floor', state.body = { trigger = true, shape.box = [3, 6, 3] } },
            { class = 'Crate', pose.position = [5, 30, 3] },
            { class = 'Crate', pose.position = [90, 30, 3] },
            { class = 'Crate', pose.position = [200, 900, 0] },
        ]";
    built(
        Game::builder("field")
            .player::<Person>()
            .class::<Crate>()
            .class::<Rider>()
            .class::<Chain>()
            .level("level.toml", level)
            .cull_prediction(40.0),
    )
}

#[test]
fn what_is_far_stands_as_confirmed_and_what_is_near_is_predicted_as_ever() {
    let mut confirmed = World::new(&field(), 0).unwrap();
    let seat = confirmed.join("one").unwrap();
    (0..20).for_each(|_| confirmed.step().unwrap());
    let (mut whole, mut culled) = (confirmed.clone(), confirmed.clone());
    culled.predict_from(&confirmed, &[seat]);
    assert_eq!(culled.step(), Err(Error::Unconfirmed));
    (0..8).for_each(|_| [&mut whole, &mut culled].into_iter().for_each(World::step_predicted));

    let tickers: Vec<_> =
        culled.iter::<Ticker>().map(|(one, ticker)| (one.id(), ticker.updates)).collect();
    assert_eq!(tickers.iter().map(|ticker| ticker.1).collect::<Vec<_>>(), [28, 28, 20, 20]);
    for (id, updates) in tickers {
        let like = if updates == 28 { &whole } else { &confirmed };
        assert!(
            (culled.pose(id).unwrap().position - like.pose(id).unwrap().position).length() < 0.01
        );
        assert!((culled.velocity(id).unwrap() - like.velocity(id).unwrap()).length() < 0.1);
    }
    let [ours, theirs] = [&culled, &whole].map(|world| world.singleton::<Stander>().unwrap().1);
    assert_eq!(
        (ours.airborne_ticks, ours.crossings, ours.reached),
        (theirs.airborne_ticks, 1, theirs.reached)
    );

    // A spectator has nobody to be near.
    culled.predict_from(&confirmed, &[]);
    assert_eq!(culled.checksum(), confirmed.checksum());
}

#[test]
fn what_a_near_body_stands_on_is_predicted_too() {
    let level = "classes.Floor = { behaviors = ['body'], state.body = { motion = 'fixed', shape.box = [3, 1, 3] } }
            classes.Box = { behaviors = ['body'], state.body.shape.box = [1, 1, 1] }
            spawn = [
                { class = 'Floor', pose.position = [0, -5, 0] },
                { class = 'Box', pose.position = [0, -4, 0] },
                { class = 'Box', pose.position = [0, -3, 0] },
                { class = 'Box', pose.position = [0, -2, 0] },
                { class = 'Box', pose.position = [50, 0, 0] },
            ]";
    let game = built(
        Game::builder("stack").player::<Rider>().level("level.toml", level).cull_prediction(2.0),
    );
    let mut confirmed = World::new(&game, 0).unwrap();
    let seat = confirmed.join("one").unwrap();
    (0..10).for_each(|_| confirmed.step().unwrap());
    let mut culled = confirmed.clone();
    culled.predict_from(&confirmed, &[seat]);
    (0..30).for_each(|_| culled.step_predicted());
    for id in confirmed.entities() {
        assert!(
            (culled.pose(id).unwrap().position - confirmed.pose(id).unwrap().position).length()
                < 0.02
        );
    }
}

#[test]
fn a_far_body_keeps_moving_in_the_views() {
    let mut game = virtual_match(&field(), 1, &[link(100)]);
    game.clients[0].views = Some(Views::new());
    game.run(240).unwrap();
    let client = &game.clients[0];
    let node =
        client.views.as_ref().unwrap().nodes().find(|node| node.pose.position.x > 150.0).unwrap();
    let [confirmed, predicted] =
        [client.session.confirmed().unwrap().0, client.session.predicted().unwrap()]
            .map(|world| world.pose(node.entity()).unwrap().position);
    assert_eq!(confirmed, predicted);
    assert!(
        confirmed.y < 850.0 && (node.pose.position - confirmed).length() < 4.0,
        "{:?} {confirmed:?}",
        node.pose
    );
}

#[test]
fn culling_changes_no_confirmed_checksum() {
    let [plain, culled] = [pile(40), pile(40).cull_prediction(6.0)].map(|game| {
        let mut game = virtual_match(&built(game), 4, &[lossy_link(100, 10, 0.05); 3]);
        game.run(400).unwrap();
        super::assert_caught_up(&game, 0..3);
        game
    });
    assert_eq!(plain.room.world().game().identity(), culled.room.world().game().identity());
    assert_eq!(plain.room.checksum(), culled.room.checksum());
    let predictions =
        [&plain, &culled].map(|game| game.clients[0].session.predicted().unwrap().checksum());
    assert_ne!(predictions[0], predictions[1]);
}
