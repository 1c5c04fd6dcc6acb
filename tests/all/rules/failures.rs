use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use tickseal::{ErrorCode, Phase};
use tickseal_world::engine::{Watch, WorldDetails};

use super::*;

thread_local!(static CLOCK_MICROS: Arc<AtomicU64> = Arc::default());

#[derive(State, Clone, Copy, Debug)]
enum Deed {
    #[default]
    Nothing,
    Fail,
    Panic,
    UseStale,
    Loop,
    CallLooper,
    LoopOverCalls,
    Dawdle,
}

op!(Perform(Deed) = "perform");
event!(Cue(Deed) = "cue");

fn perform<B: tickseal::Behavior>(ctx: &mut Ctx<B>, deed: Deed) -> Result {
    match deed {
        Deed::Fail => return Err(Error::custom("secret words")),
        Deed::Panic => panic!("a planted panic"),
        Deed::UseStale => return ctx.pose_of(EntityId::default()).map(drop),
        Deed::Dawdle => CLOCK_MICROS.with(|clock| _ = clock.fetch_add(2001, Relaxed)),
        Deed::Loop => loop {
            ctx.random().bits();
        },
        Deed::CallLooper | Deed::LoopOverCalls | Deed::Nothing => {}
    }
    Ok(())
}

#[derive(State)]
struct Actor {
    in_init: Deed,
    in_update: Deed,
    begun: u32,
    finished: u32,
}

#[behavior(requires(Perform))]
impl Actor {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        let deed = ctx.state().in_init;
        perform(ctx, deed)
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().begun += 1;
        match ctx.state().in_update {
            Deed::CallLooper => ctx.call(Perform(Deed::Loop))?,
            Deed::LoopOverCalls => loop {
                ctx.call(Perform(Deed::Nothing)).ok();
            },
            deed => perform(ctx, deed)?,
        }
        ctx.state().finished += 1;
        Ok(())
    }

    #[on]
    fn cue(ctx: &mut Ctx<Self>, Cue(deed): Cue) -> Result {
        perform(ctx, deed)
    }
}

#[derive(State)]
struct Understudy(u32);

#[behavior]
impl Understudy {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().0 += 1;
        Ok(())
    }

    #[op]
    fn perform(ctx: &mut Ctx<Self>, Perform(deed): Perform) -> Result {
        (0..5).for_each(|_| _ = ctx.tick());
        perform(ctx, deed)
    }
}

#[derive(State)]
struct Chorus(Deed);

#[behavior]
impl Chorus {
    fn update_all(batch: &mut Batch<Self>, _: f32) -> Result {
        let last = batch.len() - 1;
        let deed = batch.states()[last].0;
        perform(batch.ctx(last), deed)
    }
}

class!(Stage = [Actor, Understudy]);
class!(Singer = [Chorus]);

fn staged(in_update: Deed) -> (World, EntityId) {
    let mut world = world!(Stage; max_context_calls(1000));
    let id = world.spawn_with(Stage, |spawn| spawn.state::<Actor>().in_update = in_update).unwrap();
    (world, id)
}

fn summary(errors: &[ScriptError]) -> Vec<(&str, Phase, ErrorCode, bool)> {
    errors.iter().map(|error| (&*error.behavior, error.phase, error.code, error.disabled)).collect()
}

#[test]
fn an_error_or_a_panic_disables_that_instance_alone_and_rolls_back() {
    for (deed, code, text) in [
        (Deed::Fail, ErrorCode::Custom, "secret words"),
        (Deed::Panic, ErrorCode::Panicked, "a planted panic"),
    ] {
        let (mut world, id) = staged(deed);
        let (healthy, before) = (world.spawn(Stage).unwrap(), world.clone());
        let errors = script_errors(&mut world, 3);
        assert_eq!(
            (summary(&errors), errors[0].entity),
            (vec![("actor", Phase::Update, code, true)], id)
        );
        assert_eq!(
            (
                state::<Actor>(&world, id).begun,
                state::<Understudy>(&world, id).0,
                state::<Actor>(&world, healthy).finished
            ),
            (1, 3, 3)
        );
        assert!(world.take_reports()[0].message.contains(text));
        assert_eq!(restored(&world).disabled_behaviors(id).unwrap(), ["actor"]);
        world.clone_from(&before);
        assert_eq!(world.disabled_behaviors(id).unwrap(), [""; 0]);
    }
}

#[test]
fn a_failures_text_never_enters_the_world() {
    let (mut world, _) = staged(Deed::Nothing);
    world.emit(Cue(Deed::Fail)).and_then(|()| world.step()).unwrap();
    let holds = |text: &[u8]| world.save().windows(text.len()).any(|bytes| bytes == text);
    assert!(holds(b"script-error") && !holds(b"secret"));
}

#[test]
fn despawned_is_forgiven_and_reported_at_most_every_60_ticks() {
    let (mut world, id) = staged(Deed::UseStale);
    assert_eq!(
        summary(&script_errors(&mut world, 30)),
        [("actor", Phase::Update, ErrorCode::Despawned, false)]
    );
    let mut world = restored(&world);
    assert_eq!((script_errors(&mut world, 30).len(), script_errors(&mut world, 1).len()), (0, 1));
    assert_eq!((state::<Actor>(&world, id).begun, state::<Actor>(&world, id).finished), (61, 0));
}

#[test]
fn despawned_is_forgiven_in_a_handler_and_not_in_init() {
    let (mut world, _) = staged(Deed::Nothing);
    world.emit(Cue(Deed::UseStale)).unwrap();
    assert_eq!(
        summary(&script_errors(&mut world, 2)),
        [("actor", Phase::Event, ErrorCode::Despawned, false)]
    );
    world.spawn_with(Stage, |spawn| spawn.state::<Actor>().in_init = Deed::UseStale).unwrap();
    assert_eq!(
        summary(&script_errors(&mut world, 1)),
        [("actor", Phase::Init, ErrorCode::Despawned, true)]
    );
}

fn on_a_virtual_clock(world: &mut World) {
    let clock = CLOCK_MICROS.with(Arc::clone);
    world.set_watch(Some(Arc::new(Watch::new(Duration::from_millis(2), move || {
        Duration::from_micros(clock.load(Relaxed))
    }))));
}

#[test]
fn the_host_alone_hears_of_ten_slow_calls_in_a_row_and_then_not_for_600_ticks() {
    let (mut world, id) = staged(Deed::Dawdle);
    let mut untimed = world.clone();
    on_a_virtual_clock(&mut world);
    assert_eq!(script_errors(&mut world, 700), []);
    let reports: Vec<_> =
        world.take_reports().iter().map(|r| (r.tick.0, r.entity, r.phase, r.disabled)).collect();
    assert_eq!(reports, [(10, id, Phase::Budget, false), (610, id, Phase::Budget, false)]);
    step(&mut untimed, 700);
    assert_eq!(untimed.checksum(), world.checksum());
}

#[test]
fn a_quick_call_starts_the_count_of_slow_ones_again() {
    let (mut world, _) = staged(Deed::Nothing);
    on_a_virtual_clock(&mut world);
    for _ in 0..5 {
        (0..9).for_each(|_| world.emit(Cue(Deed::Dawdle)).unwrap());
        step(&mut world, 1);
    }
    assert_eq!(world.take_reports(), []);
}

#[test]
fn a_runaway_loop_is_stopped_at_a_fixed_count_and_disables_its_instance() {
    let (mut world, _) = staged(Deed::Loop);
    assert_eq!(
        summary(&script_errors(&mut world, 2)),
        [("actor", Phase::Update, ErrorCode::Runaway, true)]
    );
    let mut expected = Random::new(1);
    (0..998).for_each(|_| _ = expected.bits());
    let drawn = world
        .diff(&staged(Deed::Loop).0)
        .into_iter()
        .find(|difference| difference.field == "random")
        .unwrap();
    assert_eq!(drawn.ours, expected.describe());
}

#[test]
fn the_runaway_is_blamed_whether_it_is_the_caller_or_the_callee() {
    for (deed, culprit) in [(Deed::CallLooper, "understudy"), (Deed::LoopOverCalls, "actor")] {
        let (mut world, id) = staged(deed);
        step(&mut world, 2);
        assert_eq!(world.disabled_behaviors(id).unwrap(), [culprit], "{deed:?}");
    }
}

fn choir(deed: Deed) -> (World, [EntityId; 3]) {
    let mut world = world!(Singer; max_context_calls(1000));
    let ids = [Deed::Nothing, Deed::Nothing, deed]
        .map(|deed| world.spawn_with(Singer, |s| s.state::<Chorus>().0 = deed).unwrap());
    (world, ids)
}

#[test]
fn any_failure_or_stop_in_update_all_disables_the_whole_batch() {
    for deed in [Deed::Fail, Deed::Panic, Deed::UseStale, Deed::Loop] {
        let (mut world, ids) = choir(deed);
        let errors: Vec<_> = script_errors(&mut world, 2)
            .iter()
            .map(|error| (error.entity, error.disabled))
            .collect();
        assert_eq!(errors, [(ids[0], true)], "{deed:?}");
        assert_eq!(ids.map(|id| world.is_disabled(has::<Chorus>(&world, id)).unwrap()), [true; 3]);
    }
}

#[test]
fn a_slow_update_all_counts_as_its_first_instances() {
    let (mut world, ids) = choir(Deed::Dawdle);
    on_a_virtual_clock(&mut world);
    step(&mut world, 10);
    assert_eq!(
        world.take_reports().iter().map(|report| (report.entity, report.phase)).collect::<Vec<_>>(),
        [(ids[0], Phase::Budget)]
    );
}

#[test]
fn a_hook_that_floods_the_queue_takes_its_events_with_it() {
    #[derive(State)]
    struct Talker(u32);
    #[behavior]
    impl Talker {
        fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
            (0..ctx.state().0).try_for_each(|_| ctx.emit(Cue(Deed::Nothing)))
        }
    }
    class!(Speaker = [Talker]);
    let mut world = world!(Speaker);
    let ids = [5000, 1]
        .map(|count| world.spawn_with(Speaker, |spawn| spawn.state::<Talker>().0 = count).unwrap());
    step(&mut world, 1);
    assert_eq!(ids.map(|id| world.disabled_behaviors(id).unwrap().len()), [1, 0]);
    assert_eq!(
        world.events().map(|event| event.name()).collect::<Vec<_>>(),
        ["script-error", "cue"]
    );
}

#[test]
fn a_run_of_updates_under_one_guard_fails_just_as_single_calls_do() {
    /// It has no update, so the actors' are next to each other.
    #[derive(State)]
    struct Prompter;

    #[behavior]
    impl Prompter {
        #[op]
        fn perform(_: &mut Ctx<Self>, _: Perform) -> Result {
            Ok(())
        }
    }

    class!(Solo = [Actor, Prompter]);
    let deeds = [Deed::Nothing, Deed::Fail, Deed::Nothing, Deed::Panic, Deed::Loop, Deed::Nothing];
    // A watch makes a world of few entities time, and so guard, each call by itself.
    let [together, singly] = [false, true].map(|is_watched| {
        let mut world = world!(Solo; max_context_calls(1000));
        world
            .set_watch(is_watched.then(|| Watch::new(Duration::MAX / 2, || Duration::ZERO).into()));
        deeds.into_iter().for_each(|deed| {
            _ = world.spawn_with(Solo, |solo| solo.state::<Actor>().in_update = deed)
        });
        step(&mut world, 600);
        world
    });
    assert_eq!(
        together.iter::<Actor>().map(|(_, actor)| actor.finished).collect::<Vec<_>>(),
        [600, 0, 600, 0, 0, 600]
    );
    assert_eq!(together.checksum(), singly.checksum());
}

#[test]
fn a_slow_update_among_many_is_still_reported() {
    thread_local!(static NOW: std::cell::Cell<Duration> = const { std::cell::Cell::new(Duration::ZERO) });

    #[derive(State)]
    struct Dawdler(u64);

    #[behavior]
    impl Dawdler {
        fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
            NOW.set(NOW.get() + Duration::from_millis(ctx.state().0));
            Ok(())
        }
    }

    class!(Idler = [Dawdler]);
    let mut world = world!(Idler);
    world.set_watch(Some(Watch::new(Duration::from_millis(2), || NOW.get()).into()));
    let ids: Vec<_> = (0..300)
        .map(|nth| {
            world
                .spawn_with(Idler, |idler| idler.state::<Dawdler>().0 = u64::from(nth == 77) * 3)
                .unwrap()
        })
        .collect();
    step(&mut world, 20);
    let reports: Vec<_> = world
        .take_reports()
        .iter()
        .map(|report| (report.entity, report.tick.0, report.phase))
        .collect();
    assert_eq!(reports, [(ids[77], 11, Phase::Budget)]);
}
