//! The storage and the schedule, against a plain list of entities that follows the rules word for word.
//!
//! Every hook notes that it ran, and then does what its seed, tick and entity say. The two sides must
//! run the same hooks in the same order, and be left with the same entities.

use std::cell::{Cell, RefCell};

use tickseal::engine::StartWatch;
use tickseal::prelude::*;
use tickseal::{Value, Watchdog};
use tickseal_world::engine::WorldDetails;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Walk,
    Talk,
    Aim,
    Rest,
    Flock,
    Judge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hook {
    Update,
    Paused,
    Batch,
    Event,
}

#[derive(Clone, Copy)]
enum Deed {
    Nothing,
    Spawn(usize),
    Despawn(u64),
    Fail,
    EnableWalk(u64),
    Freeze(u64, u32),
    Ping(Option<u64>),
    Attach(u64, Kind),
    Detach(u64, Kind),
    /// A timer for a ping to everyone.
    PingAfter(u32),
}

thread_local! {
    static SEED: Cell<u64> = const { Cell::new(0) };
    static LOG: RefCell<Vec<(u64, Kind, Hook)>> = const { RefCell::new(Vec::new()) };
}

/// Notes the hook, and gives what it does.
fn deed(tick: u64, id: u64, kind: Kind, hook: Hook) -> Deed {
    LOG.with_borrow_mut(|log| log.push((id, kind, hook)));
    let random = &mut Random::new(
        SEED.get() << 48 | tick << 32 | id << 8 | (kind as u64) << 4 | hook as u64,
    );
    let other = (id + u64::from(random.below(40))).saturating_sub(20);
    // The crowd grows and shrinks in turns, so that its tables are both grown and compacted.
    let spawns = if (tick / 20).is_multiple_of(2) { 22 } else { 6 };
    match random.below(1000) {
        _ if hook == Hook::Batch || (hook == Hook::Event && random.chance(0.8)) => Deed::Nothing,
        0..8 => Deed::Despawn(id),
        8..20 => Deed::Despawn(other),
        20..23 => Deed::Fail,
        23..60 => Deed::EnableWalk(other),
        60..70 => Deed::Freeze(other, random.below(4)),
        70..90 => Deed::Ping(Some(other)),
        90 if random.chance(0.2) => Deed::Ping(None),
        91 if random.chance(0.1) => Deed::PingAfter(random.below(6)),
        92..112 => Deed::Attach(other, ATTACHABLE[random.below(4) as usize]),
        112..127 => Deed::Detach(other, ATTACHABLE[random.below(4) as usize]),
        roll if roll >= 1000 - spawns => Deed::Spawn(random.below(CLASSES.len() as u32) as usize),
        _ => Deed::Nothing,
    }
}

const ATTACHABLE: [Kind; 4] = [Kind::Walk, Kind::Talk, Kind::Rest, Kind::Flock];

event!(Ping = "ping");

fn entity(number: u64) -> EntityId {
    Value::Int(number.into()).to().unwrap()
}

fn act<B: Behavior>(ctx: &mut Ctx<B>, kind: Kind, hook: Hook) -> Result {
    // A deed on an entity that is gone does nothing.
    let _ = match deed(ctx.tick().0, ctx.id().number(), kind, hook) {
        Deed::Nothing => Ok(()),
        Deed::Spawn(class) => ctx.spawn_named(CLASSES[class].name, |_| Ok(())).map(drop),
        Deed::Despawn(id) => ctx.despawn(entity(id)),
        Deed::Fail => return Err(Error::custom("as planned")),
        Deed::EnableWalk(id) => ctx
            .narrow::<Walk>(entity(id))
            .and_then(|walk| walk.map_or(Ok(()), |walk| ctx.enable(walk))),
        Deed::Freeze(id, ticks) => ctx.freeze(entity(id), ticks),
        Deed::Ping(Some(id)) => ctx.emit_to(entity(id), Ping),
        Deed::Ping(None) => ctx.emit(Ping),
        Deed::PingAfter(ticks) => ctx.emit_after(ticks, Ping).map(drop),
        Deed::Attach(id, Kind::Walk) => ctx.attach(entity(id), Walk::default()).map(drop),
        Deed::Attach(id, Kind::Talk) => ctx.attach(entity(id), Talk::default()).map(drop),
        Deed::Attach(id, Kind::Rest) => ctx.attach(entity(id), Rest::default()).map(drop),
        Deed::Attach(id, _) => ctx.attach(entity(id), Flock::default()).map(drop),
        Deed::Detach(id, Kind::Walk) => ctx.detach::<Walk>(entity(id)).map(drop),
        Deed::Detach(id, Kind::Talk) => ctx.detach::<Talk>(entity(id)).map(drop),
        Deed::Detach(id, Kind::Rest) => ctx.detach::<Rest>(entity(id)).map(drop),
        Deed::Detach(id, _) => ctx.detach::<Flock>(entity(id)).map(drop),
    };
    Ok(())
}

macro_rules! behaviors {
    ($(#[$behavior:meta] $name:ident { $($(#[$marker:meta])? $function:ident($argument:ty) $hook:ident;)* })*) => {$(
        #[derive(State)]
        struct $name {
            calls: u64,
        }

        #[$behavior]
        impl $name {
            $($(#[$marker])? fn $function(ctx: &mut Ctx<Self>, _: $argument) -> Result {
                ctx.state().calls += 1;
                act(ctx, Kind::$name, Hook::$hook)
            })*
        }
    )*};
}

behaviors! {
    #[behavior] Walk { update(f32) Update; paused_update(f32) Paused; #[on] hear(Ping) Event; }
    #[behavior] Talk { update(f32) Update; #[on] hear(Ping) Event; }
    #[behavior(phase = early)] Aim { update(f32) Update; }
    #[behavior(phase = late)] Rest { update(f32) Update; paused_update(f32) Paused; }
    #[behavior(confirmed_only)] Judge { update(f32) Update; }
}

#[derive(State)]
struct Flock {
    calls: u64,
}

#[behavior]
impl Flock {
    fn update_all(batch: &mut Batch<Self>, _: f32) -> Result {
        batch.states().iter_mut().for_each(|flock| flock.calls += 1);
        (0..batch.len()).try_for_each(|index| act(batch.ctx(index), Kind::Flock, Hook::Batch))
    }
}

class!(Scout = [Walk]);
class!(Soldier = [Rest, Talk, Walk, Aim, Judge]);
class!(Bird = [Talk, Flock, Walk], update = [Walk, Flock]);
class!(Fish = [Flock]);

struct ClassRules {
    name: &'static str,
    attached: &'static [Kind],
    /// Those whose updates it puts first.
    ordered: &'static [Kind],
}

const CLASSES: [ClassRules; 5] = {
    use Kind::*;
    const fn in_one_order(name: &'static str, kinds: &'static [Kind]) -> ClassRules {
        ClassRules { name, attached: kinds, ordered: &[] }
    }
    [
        in_one_order("Scout", &[Walk]),
        in_one_order("Soldier", &[Rest, Talk, Walk, Aim, Judge]),
        ClassRules { name: "Bird", attached: &[Talk, Flock, Walk], ordered: &[Walk, Flock] },
        in_one_order("Fish", &[Flock]),
        in_one_order("Listed", &[Judge, Walk, Rest, Talk]),
    ]
};

fn game() -> Game {
    let builder =
        Game::builder("model").class::<Scout>().class::<Soldier>().class::<Bird>().class::<Fish>();
    builder
        .level("level.toml", "classes.Listed.behaviors = ['judge', 'walk', 'rest', 'talk']")
        .build()
        .unwrap()
}

#[derive(Clone, Default)]
struct PlainEntity {
    class: usize,
    attached: Vec<Kind>,
    /// By kind: how often it has been attached, which tells an instance from an earlier one.
    generations: [u32; 6],
    is_gone: bool,
    is_frozen: bool,
    freeze_left: u32,
    /// By kind.
    calls: [u64; 6],
    disabled: [bool; 6],
}

impl PlainEntity {
    fn of(class: usize) -> Self {
        PlainEntity { class, attached: CLASSES[class].attached.into(), ..PlainEntity::default() }
    }

    /// What its class orders comes first, then the rest of its class's, and then the others.
    fn updated(&self) -> Vec<Kind> {
        let ClassRules { ordered, attached: own, .. } = CLASSES[self.class];
        let mut kinds = self.attached.clone();
        kinds.sort_by_key(|kind| {
            (!own.contains(kind), ordered.iter().position(|first| first == kind).unwrap_or(9))
        });
        kinds
    }
}

#[derive(Clone)]
struct PlainTimer {
    id: u64,
    kind: Kind,
    ticks_left: u32,
}

/// It keeps every entity that there ever was, at its id less one.
#[derive(Clone, Default)]
struct Model {
    tick: u64,
    entities: Vec<PlainEntity>,
    pings: Vec<Option<u64>>,
    timers: Vec<PlainTimer>,
    is_held: bool,
    is_predicted: bool,
}

impl Model {
    fn living(&mut self, id: u64) -> Option<&mut PlainEntity> {
        self.entities.get_mut((id as usize).checked_sub(1)?).filter(|entity| !entity.is_gone)
    }

    fn all(&self) -> impl Iterator<Item = (u64, &PlainEntity)> {
        (1..).zip(&self.entities).filter(|(_, entity)| !entity.is_gone)
    }

    fn flock(&self) -> impl Iterator<Item = u64> {
        let flies =
            |entity: &PlainEntity| entity.attached.contains(&Kind::Flock) && !entity.is_frozen;
        self.all().filter(move |(_, entity)| flies(entity)).map(|(id, _)| id)
    }

    fn run(&mut self, id: u64, kind: Kind, hook: Hook) {
        let is_left_out = kind == Kind::Judge && self.is_predicted;
        let Some(entity) = self.living(id).filter(|entity| {
            entity.attached.contains(&kind) && !entity.disabled[kind as usize] && !is_left_out
        }) else {
            return;
        };
        entity.calls[kind as usize] += 1;
        let change = |model: &mut Model, id, change: &dyn Fn(&mut PlainEntity)| {
            model.living(id).into_iter().for_each(change)
        };
        match deed(self.tick, id, kind, hook) {
            Deed::Nothing => {}
            Deed::Spawn(class) => self.entities.push(PlainEntity::of(class)),
            Deed::Despawn(id) => change(self, id, &|entity| entity.is_gone = true),
            Deed::Fail => change(self, id, &|entity| entity.disabled[kind as usize] = true),
            Deed::EnableWalk(id) => {
                change(self, id, &|entity| entity.disabled[Kind::Walk as usize] = false)
            }
            Deed::Freeze(id, ticks) => change(self, id, &|entity| entity.freeze_left = ticks),
            Deed::Ping(Some(id)) if self.living(id).is_none() => {}
            Deed::Ping(target) => self.pings.push(target),
            Deed::PingAfter(ticks) => {
                self.timers.push(PlainTimer { id, kind, ticks_left: ticks.max(1) })
            }
            Deed::Attach(id, kind) => change(self, id, &|entity| {
                if !entity.attached.contains(&kind) {
                    entity.attached.push(kind);
                    entity.generations[kind as usize] += 1;
                    (entity.calls[kind as usize], entity.disabled[kind as usize]) = (0, false);
                }
            }),
            Deed::Detach(id, kind) => {
                change(self, id, &|entity| entity.attached.retain(|&other| other != kind));
                self.timers.retain(|timer| (timer.id, timer.kind) != (id, kind));
            }
        }
    }

    fn step(&mut self) {
        self.tick += 1;
        for entity in self.entities.iter_mut().filter(|_| !self.is_held) {
            entity.is_frozen = entity.freeze_left > 0;
            entity.freeze_left = entity.freeze_left.saturating_sub(1);
        }
        self.count_timers_down();
        let mut due: Vec<_> = self
            .all()
            .flat_map(|(id, entity)| {
                entity.updated().into_iter().map(move |kind| (id, kind, entity.is_frozen))
            })
            .collect();
        due.sort_by_key(|&(_, kind, _)| i8::from(kind == Kind::Rest) - i8::from(kind == Kind::Aim));
        let (first_of_flock, last_id) = (self.flock().next(), self.entities.len() as u64);
        for (id, kind, is_frozen) in due {
            match (kind, is_frozen || self.is_held) {
                (Kind::Walk | Kind::Rest, true) => self.run(id, kind, Hook::Paused),
                (Kind::Flock, false) if first_of_flock == Some(id) => {
                    let flock: Vec<_> = self.flock().filter(|&id| id <= last_id).collect();
                    flock.into_iter().for_each(|id| self.run(id, kind, Hook::Batch));
                }
                (Kind::Flock, _) | (_, true) => {}
                (_, false) => self.run(id, kind, Hook::Update),
            }
        }
        for target in std::mem::take(&mut self.pings) {
            let hearers: Vec<_> = self
                .all()
                .filter(|&(id, _)| target.is_none_or(|target| target == id))
                .flat_map(|(id, entity)| {
                    entity
                        .attached
                        .iter()
                        .map(move |&kind| (id, kind, entity.generations[kind as usize]))
                })
                .filter(|(_, kind, _)| [Kind::Walk, Kind::Talk].contains(kind))
                .collect();
            for (id, kind, generation) in hearers {
                if self.entities[id as usize - 1].generations[kind as usize] == generation {
                    self.run(id, kind, Hook::Event);
                }
            }
        }
    }

    fn count_timers_down(&mut self) {
        for mut timer in std::mem::take(&mut self.timers) {
            let entity = &self.entities[timer.id as usize - 1];
            timer.ticks_left -= u32::from(!self.is_held && !entity.is_frozen);
            let is_left_out = entity.disabled[timer.kind as usize]
                || (timer.kind == Kind::Judge && self.is_predicted);
            match timer.ticks_left {
                _ if entity.is_gone => {}
                0 => self.pings.extend((!is_left_out).then_some(None)),
                _ => self.timers.push(timer),
            }
        }
    }

    #[track_caller]
    fn assert_is_like(&self, world: &World) {
        assert!(world.entities().eq(self.all().map(|(id, _)| entity(id))));
        fn column<B: Behavior>(model: &Model, world: &World, kind: Kind, calls: fn(&B) -> u64) {
            let has_it = |(_, plain): &(u64, &PlainEntity)| plain.attached.contains(&kind);
            let expected = model
                .all()
                .filter(has_it)
                .map(|(id, plain)| (id, plain.calls[kind as usize], plain.disabled[kind as usize]));
            let expected: Vec<_> = expected.collect();
            let row = |(has, state): (Has<B>, &B)| {
                (has.id().number(), calls(state), world.is_disabled(has).unwrap())
            };
            assert_eq!(world.iter().map(row).collect::<Vec<_>>(), expected);
            let found = (0..=model.entities.len() as u64 + 1)
                .filter_map(|id| Some((id, calls(world.state_of(entity(id)).ok()?))));
            assert!(found.eq(expected.iter().map(|&(id, calls, _)| (id, calls))));
        }
        column(self, world, Kind::Walk, |walk: &Walk| walk.calls);
        column(self, world, Kind::Talk, |talk: &Talk| talk.calls);
        column(self, world, Kind::Aim, |aim: &Aim| aim.calls);
        column(self, world, Kind::Rest, |rest: &Rest| rest.calls);
        column(self, world, Kind::Flock, |flock: &Flock| flock.calls);
        column(self, world, Kind::Judge, |judge: &Judge| judge.calls);
    }
}

/// Gives how many hooks ran.
fn step_both(world: &mut World, model: &mut Model) -> usize {
    if model.is_predicted {
        world.step_predicted()
    } else {
        world.step().unwrap()
    }
    let ran = LOG.take();
    model.step();
    let expected = LOG.take();
    let first_wrong =
        (0..ran.len().max(expected.len())).find(|&index| ran.get(index) != expected.get(index));
    let both = first_wrong.map(|index| (ran.get(index), expected.get(index)));
    assert_eq!(both, None, "with seed {}, on tick {}", SEED.get(), model.tick);
    model.assert_is_like(world);
    ran.len()
}

/// Gives how many hooks ran, and the last checksum.
fn play(game: &Game, seed: u64) -> (usize, tickseal::Checksum) {
    SEED.set(seed);
    let (mut world, mut model, mut random) =
        (World::new(game, 0).unwrap(), Model::default(), Random::new(seed));
    // With a watchdog, few updates are timed one by one and many in slices.
    let watch = (seed % 2 == 1).then(|| Watchdog::default().start());
    world.set_watch(watch.clone());
    let mut class = 0;
    for _ in 0..[5, 40, 300, 900][seed as usize / 2 % 4] {
        class =
            if random.chance(0.1) { random.below(CLASSES.len() as u32) as usize } else { class };
        world.spawn_named(CLASSES[class].name, |_| Ok(())).unwrap();
        model.entities.push(PlainEntity::of(class));
    }
    let (mut predicted, mut hooks) = (world.clone(), 0);
    for _ in 0..80 {
        model.is_held = random.chance(0.05);
        world.hold(model.is_held);
        hooks += step_both(&mut world, &mut model);
        if random.chance(0.2) {
            predicted.clone_from(&world);
            assert_eq!(predicted.checksum(), world.checksum());
            let mut ahead = Model { is_predicted: true, ..model.clone() };
            hooks += (0..3).map(|_| step_both(&mut predicted, &mut ahead)).sum::<usize>();
        }
        // A restored world has no dead rows, and must not differ for that.
        let restored = World::restore(game, &world.save()).unwrap();
        assert_eq!((restored.checksum(), restored.diff(&world)), (world.checksum(), Vec::new()));
        if random.chance(0.03) {
            world = restored;
            world.set_watch(watch.clone());
        }
    }
    (hooks, world.checksum())
}

#[test]
fn hooks_run_and_state_is_kept_as_in_a_plain_list_of_entities() {
    let game = game();
    let hooks: usize = (0..16).map(|seed| play(&game, seed).0).sum();
    assert!(hooks > 500_000, "only {hooks} hooks ran");
}
