//! Views of a client whose predictions go wrong. `strike` shoots, `push` dodges, and `drop` litters.

use tickseal::{EventStatus, FeedEvent};
use tickseal_sim::testing::{Passage, VirtualMatch};
use tickseal_tests::drift::Pad;

use super::*;
use crate::netcode::control;
use crate::support::*;

event!(Shot(EntityId) = "shot");

#[derive(State)]
struct Duelist {
    has_shot: bool,
    is_dodging: bool,
    shots_heard: u32,
}

#[behavior(requires(Play))]
impl Duelist {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let seat = f32::from(ctx.seat().unwrap_or_default().0);
        ctx.set_pose(Vec3::X * (3.0 * seat))?;
        note(format!("created {seat}"));
        ctx.add_body(&Body::new(Motion::Fixed).collider(Collider::new(Shape::Ball(1.0))))
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let pad = ctx.input::<Pad>();
        ctx.state().is_dodging = pad.push != 0;
        if pad.drop {
            ctx.spawn(Litter)?;
        }
        if !pad.strike || std::mem::replace(&mut ctx.state().has_shot, true) {
            return Ok(());
        }
        let shell = ctx.spawn_with(Shell, |shell| shell.state::<Node>().mesh = "shell".into())?;
        ctx.emit(Shot(shell))?;
        ctx.call(Play("bang".into()))?;
        let own = ctx.id();
        let victim = ctx
            .iter::<Duelist>()?
            .find(|(other, state)| other.id() != own && !state.is_dodging)
            .map(|(other, _)| other.id());
        victim.map_or(Ok(()), |victim| ctx.despawn(victim))
    }

    #[on]
    fn shot(ctx: &mut Ctx<Self>, _: Shot) -> Result {
        ctx.state().shots_heard += 1;
        Ok(())
    }
}

class!(Fighter = [Duelist, Node, Sound]);
class!(Shell = [Node]);
class!(Litter = []);

/// The shooter is far from the server, and has views. The other is near.
fn duel(views: Views) -> (VirtualMatch, [std::rc::Rc<std::cell::Cell<Pad>>; 2]) {
    let level = "classes.Fighter.state.sound.sources.bang.clip = 'bang'";
    let game = Game::builder("duel")
        .input::<Pad>()
        .input_delay(0..=0)
        .player::<Fighter>()
        .class::<Shell>()
        .class::<Litter>();
    let mut game = virtual_match(&built(game.level("level", level)), 0, &[link(200), link(0)]);

    game.clients[0].views = Some(views.view::<Recorder>());
    let pads = [0, 1].map(|client| control(&mut game, client));
    game.run(120).unwrap();
    game.clients[0].changes.clear();
    CALLS.take();
    (game, pads)
}

const SHOOT: Pad = Pad { push: 0, drop: false, strike: true };
const DODGE: Pad = Pad { push: 1, drop: false, strike: false };

fn shots(game: &VirtualMatch) -> Vec<&FeedEvent> {
    let events = game.clients[0]
        .changes
        .iter()
        .filter_map(|change| if let Change::Event(event) = change { Some(event) } else { None });
    events.filter(|event| event.name == "shot").collect()
}

fn sounds(game: &VirtualMatch) -> (usize, usize) {
    let count = |is_it: fn(&&Change) -> bool| game.clients[0].changes.iter().filter(is_it).count();
    (
        count(|change| matches!(change, Change::SoundStarted(_))),
        count(|change| matches!(change, Change::SoundStopped(_))),
    )
}

#[test]
fn a_predicted_kill_that_a_late_dodge_undoes_leaves_the_same_entity_and_its_view_returns() {
    let (mut game, [shooter, target]) = duel(Views::new());
    let victim = game.room.world().player_entity(game.clients[1].session.seats()[0]).unwrap();
    let pose = game.room.world().pose(victim).unwrap();
    let is_shown = |game: &VirtualMatch| {
        game.clients[0].views.as_ref().unwrap().nodes().any(|node| node.entity() == victim)
    };
    shooter.set(SHOOT);
    target.set(DODGE);
    game.run(3).unwrap();
    assert!(!game.clients[0].session.predicted().unwrap().contains(victim) && !is_shown(&game));
    game.run(30).unwrap();
    let mut predicted = game.clients[0].session.predicted().unwrap().clone();
    assert!(
        is_shown(&game)
            && predicted.read(predicted.narrow::<Duelist>(victim).unwrap()).unwrap().is_dodging
    );
    assert_eq!(predicted.body(victim).unwrap().pose(), pose);
    assert_eq!(
        CALLS.take(),
        [r#"destroyed "" false"#, r#"loaded "shell" false"#, r#"loaded "" false"#]
    );
}

#[test]
fn an_event_is_handled_once_and_its_sound_starts_once_whichever_tick_is_rolled_back_to() {
    for offset in 0..16 {
        let (mut game, [shooter, other]) = duel(Views::new());
        other.set(DODGE);
        game.run(30).unwrap();
        shooter.set(SHOOT);
        game.run(offset).unwrap();
        // This shifts the id of the shell, if it comes first.
        other.set(Pad { drop: true, ..DODGE });
        game.run(1).unwrap();
        other.set(DODGE);
        game.run(40).unwrap();
        let [predicted, confirmed] = shots(&game)[..] else { panic!("{:?}", shots(&game)) };
        assert_eq!(
            [predicted, confirmed].map(|shot| (shot.status, shot.is_first)),
            [(EventStatus::Predicted, true), (EventStatus::Confirmed, false)]
        );
        assert_eq!((predicted.key, sounds(&game)), (confirmed.key, (1, 0)));
        let shells = [predicted, confirmed].map(|shot| shot.get::<Shot>().unwrap().0);
        assert!(
            game.room.world().name(shells[1]) == Ok("Shell")
                && (offset > 3 || shells[0] != shells[1])
        );
        assert_eq!(CALLS.take(), [r#"loaded "shell" false"#], "the shell keeps its view");
        assert!(
            game.clients[0]
                .session
                .predicted()
                .unwrap()
                .iter::<Duelist>()
                .all(|(_, duelist)| duelist.shots_heard == 1)
        );
    }
}

#[test]
fn a_wrong_prediction_is_cancelled_and_its_sound_stopped_and_an_app_may_hear_none_of_it() {
    for (views, expected) in [
        (Views::new(), &[EventStatus::Predicted, EventStatus::Cancelled][..]),
        (Views::new().confirmed_events_only(), &[]),
    ] {
        let (mut game, [shooter, _]) = duel(views);
        game.clients[0].up.passage = Passage::Cut;
        shooter.set(SHOOT);
        game.run(1).unwrap();
        shooter.set(Pad::default());
        game.run(40).unwrap();
        assert_eq!(shots(&game).iter().map(|shot| shot.status).collect::<Vec<_>>(), expected);
        assert_eq!(sounds(&game), (1, 1));
    }
}
