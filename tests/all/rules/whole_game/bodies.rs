//! Overlaps, colliders' names and layers, and casts into the past.

use crate::rules::*;
use crate::support::assert_mentions;

op!(Shoot { x: f32, y: f32, layers: u32, ticks_ago: u32, radius: Option<f32> } -> Option<(EntityId, String, Vec3)> = "shoot");
op!(Sense(u32) -> Vec<(EntityId, String)> = "sense");

#[derive(State)]
struct Eye;

#[behavior]
impl Eye {
    #[op]
    fn shoot(ctx: &mut Ctx<Self>, shot: Shoot) -> Result<Option<(EntityId, String, Vec3)>> {
        let from = Vec3::new(shot.x, shot.y, -10.0);
        let cast = match shot.radius {
            None => Cast::ray(from, Vec3::Z, 20.0),
            Some(radius) => Cast::shape(Shape::Ball(radius), from, Vec3::Z, 20.0),
        };
        let hit = ctx.cast(&cast.layers(shot.layers).ticks_ago(shot.ticks_ago))?;
        Ok(hit.map(|hit| (hit.entity, hit.collider.as_str().into(), hit.point)))
    }

    #[op]
    fn sense(ctx: &mut Ctx<Self>, Sense(layers): Sense) -> Result<Vec<(EntityId, String)>> {
        let overlaps = ctx.overlaps(&Shape::Ball(3.0), Vec3::ZERO, layers)?;
        Ok(overlaps
            .iter()
            .map(|overlap| (overlap.entity, overlap.collider.as_str().into()))
            .collect())
    }
}

#[derive(State)]
struct Build {
    speed: f32,
    history: bool,
}

/// A torso in layer 1, and above it a head in layer 2. It moves along X by its speed each tick.
#[derive(State)]
struct Dummy;

#[behavior(props = Build)]
impl Dummy {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let head = Collider::new(Shape::Ball(0.25)).offset(Vec3::Y).name("head").layers(2);
        let body =
            Body::new(Motion::Kinematic).collider(Collider::new(Shape::Ball(0.4)).name("torso"));
        ctx.add_body(&body.collider(head).history(ctx.props().history))
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let to = ctx.pose()?.position + Vec3::X * ctx.props().speed;
        ctx.body()?.move_to(to)
    }
}

#[derive(State)]
struct Feeler;

#[behavior]
impl Feeler {
    fn on_collision(_: &mut Ctx<Self>, touch: Collision) -> Result {
        trace(format!("{:?} touched {:?}", touch.collider, touch.other_collider))
    }

    fn on_trigger(_: &mut Ctx<Self>, trigger: Trigger) -> Result {
        trace(format!(
            "{:?} in {:?}: {}",
            trigger.entrant_collider, trigger.volume_collider, trigger.entered
        ))
    }
}

class!(Watcher = [Eye]);
class!(Target = [Dummy]);
class!(Thing = [RigidBody, Feeler]);

fn range() -> (World, Has<Eye>) {
    let mut world = world!(Watcher, Target, Thing);
    let watcher = world.spawn(Watcher).unwrap();
    let eye = has(&world, watcher);
    (world, eye)
}

fn target(world: &mut World, at: Vec3, speed: f32, history: bool) -> EntityId {
    world
        .spawn_with(Target, |target| *target.at(at).props::<Dummy>() = Build { speed, history })
        .unwrap()
}

fn shot(x: f32, y: f32, ticks_ago: u32) -> Shoot {
    Shoot { x, y, layers: u32::MAX, ticks_ago, radius: None }
}

#[test]
fn g1_overlaps_come_in_attach_order_and_by_layer() {
    let (mut world, eye) = range();
    let [right, _far, left] = [2.0, 9.0, -2.0].map(|x| target(&mut world, Vec3::X * x, 0.0, false));
    step(&mut world, 1);
    let named =
        |pairs: &[(EntityId, &str)]| pairs.iter().map(|&(id, name)| (id, name.into())).collect();
    let all = [(right, "torso"), (right, "head"), (left, "torso"), (left, "head")];
    assert_eq!(world.call_on(eye, Sense(3)), Ok(named(&all)));
    world.despawn(right).unwrap();
    assert_eq!(world.call_on(eye, Sense(2)), Ok(named(&[(left, "head")])));
}

#[test]
fn g6_a_cast_names_the_collider_and_keeps_to_its_layers() {
    let (mut world, eye) = range();
    target(&mut world, Vec3::ZERO, 0.0, false);
    step(&mut world, 1);
    let mut world = restored(&world);
    let mut zone = |y, layers| {
        world.call_on(eye, Shoot { layers, ..shot(0.0, y, 0) }).unwrap().map(|hit| hit.1)
    };
    assert_eq!(
        [zone(0.0, 3), zone(1.0, 3), zone(1.0, 1)],
        [Some("torso".into()), Some("head".into()), None]
    );
}

fn thing(
    world: &mut World,
    y: f32,
    name: &str,
    prepare: impl FnOnce(&mut RigidBody),
) -> Result<EntityId> {
    world.spawn_with(Thing, |thing| {
        let body = thing.at(Vec3::Y * y).state::<RigidBody>();
        body.collider_name = name.into();
        prepare(body);
    })
}

#[test]
fn g6_contacts_name_their_colliders_and_layers_decide_what_touches() {
    let (mut world, _) = range();
    thing(&mut world, 0.0, "floor", |body| body.motion = Motion::Fixed).unwrap();
    thing(&mut world, 2.0, "sieve", |body| (body.motion, body.collides_with) = (Motion::Fixed, 2))
        .unwrap();
    thing(&mut world, 4.0, "gate", |body| (body.motion, body.trigger) = (Motion::Fixed, true))
        .unwrap();
    thing(&mut world, 6.0, "ball", |_| {}).unwrap();
    step(&mut world, 90);
    let mut heard = traced();
    heard.dedup();
    let expected = [
        r#""ball" in "gate": true"#,
        r#""ball" in "gate": false"#,
        r#""floor" touched "ball""#,
        r#""ball" touched "floor""#,
    ];
    assert_eq!(heard, expected);
    assert_mentions(
        thing(&mut world, 0.0, &"x".repeat(24), |_| {}).unwrap_err(),
        "at most 23 bytes",
    );
}

#[test]
fn g7_a_cast_meets_those_with_a_history_where_they_were() {
    let (mut world, eye) = range();
    let kept = target(&mut world, Vec3::ZERO, 1.0, true);
    let forgetful = target(&mut world, Vec3::Y * 5.0, 1.0, false);
    step(&mut world, 40);
    // A call between ticks sees what the hooks of tick 41 would, and at tick N the targets are at N.
    for mut world in [world.clone(), restored(&world)] {
        let mut met = |shot| world.call_on(eye, shot).unwrap();
        for ticks_ago in 1..=30 {
            let x = 41.0 - ticks_ago as f32;
            assert_eq!(
                met(shot(x, 1.0, ticks_ago)),
                Some((kept, "head".into(), Vec3::new(x, 1.0, -0.25)))
            );
            assert_eq!(
                met(shot(x - 1.0, 1.0, ticks_ago)).or(met(shot(x + 1.0, 1.0, ticks_ago))),
                None
            );
            assert_eq!(met(shot(40.0, 5.0, ticks_ago)).unwrap().0, forgetful);
            let swept = met(Shoot { radius: Some(0.1), ..shot(x, 0.0, ticks_ago) }).unwrap();
            assert!(
                swept.1 == "torso" && (swept.2 - Vec3::new(x, 0.0, -0.4)).length() < 1e-3,
                "{swept:?}"
            );
        }
        assert_mentions(
            world.call_on(eye, shot(0.0, 0.0, 31)).unwrap_err(),
            "30 ticks back at most",
        );
    }
}

#[test]
fn g7_a_wall_still_shields_and_a_newcomer_was_not_there_yet() {
    let (mut world, eye) = range();
    let hidden = target(&mut world, Vec3::ZERO, 1.0, true);
    let wall = target(&mut world, Vec3::new(5.0, 0.0, -3.0), 0.0, false);
    step(&mut world, 10);
    target(&mut world, Vec3::X * 20.0, 0.0, true);
    step(&mut world, 1);
    let mut met =
        |x, ticks_ago| world.call_on(eye, shot(x, 0.0, ticks_ago)).unwrap().map(|hit| hit.0);
    assert_eq!([met(5.0, 7), met(6.0, 6), met(20.0, 3)], [Some(wall), Some(hidden), None]);
    assert!(met(20.0, 2).is_some());
}
