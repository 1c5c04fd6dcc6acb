use tickseal::{ErrorCode, StateMachine};

use super::*;

#[derive(State, Clone, Copy, Debug, PartialEq)]
enum Mode {
    #[default]
    Parked,
    Rising,
    Jammed,
}

#[derive(State)]
struct Lift {
    current: Mode,
    height: f32,
}

#[behavior]
impl Lift {
    #[machine(current)]
    fn table(mode: Mode) -> Row<Self> {
        let row = Row::<Self>::new()
            .enter(|ctx, from| trace(format!("enter from {from:?} as {:?}", ctx.state().current)))
            .exit(|ctx, to| trace(format!("exit to {to:?} as {:?}", ctx.state().current)));
        match mode {
            Mode::Parked => row,
            Mode::Rising => row.update(|ctx, dt| {
                ctx.state().height += dt;
                if ctx.state().height >= 2.0 { ctx.transition_to(Mode::Parked) } else { Ok(()) }
            }),
            Mode::Jammed => row.exit(|ctx, to| ctx.transition_to(to)),
        }
    }
}

class!(Elevator = [Lift]);

fn lift(current: Mode) -> (World, Has<Lift>) {
    let mut world = world!(Elevator);
    let id = world.spawn_with(Elevator, |spawn| spawn.state::<Lift>().current = current).unwrap();
    let lift = has(&world, id);
    (world, lift)
}

#[test]
fn only_the_current_states_update_runs() {
    let (mut world, lift) = lift(Mode::Rising);
    world.set_dt(1.0).unwrap();
    step(&mut world, 5);
    assert_eq!(
        (world.read(lift).unwrap().current, world.read(lift).unwrap().height),
        (Mode::Parked, 2.0)
    );
}

#[test]
fn exit_sees_the_old_state_and_enter_the_new_and_nothing_is_emitted() {
    let (mut world, lift) = lift(Mode::Parked);
    world.call_on(lift, TransitionTo(Mode::Parked)).unwrap();
    world.call_on(lift, TransitionTo::<Mode>::named("Jammed").unwrap()).unwrap();
    step(&mut world, 1);
    assert_eq!(traced(), ["exit to Jammed as Parked", "enter from Parked as Jammed"]);
    assert_eq!(world.events().count(), 0);
}

#[test]
fn an_unknown_state_name_and_an_endless_transition_are_errors() {
    let unknown = TransitionTo::<Mode>::named("Risng").err().unwrap();
    assert!(
        unknown.to_string().contains(r#"did you mean "Rising"? Known: Parked, Rising, Jammed"#),
        "{unknown}"
    );
    let (mut world, lift) = lift(Mode::Jammed);
    assert_eq!(
        world.call_on(lift, TransitionTo(Mode::Parked)).unwrap_err().code(),
        ErrorCode::TooDeep
    );
}

#[test]
fn spawning_and_restoring_do_not_call_enter() {
    let (world, lift) = lift(Mode::Rising);
    let mut world = restored(&world);
    step(&mut world, 1);
    assert_eq!((traced().len(), world.read(lift).unwrap().current), (0, Mode::Rising));
}

#[test]
fn the_standalone_machine_needs_no_entity_and_is_state() {
    let mut machine = StateMachine::new(Mode::Parked);
    assert_eq!(machine.transition_to(Mode::Parked), None);
    let rise_on_the_third = |mode, ticks| if ticks == 3 { Mode::Rising } else { mode };
    assert_eq!([0; 2].map(|_| machine.update(rise_on_the_third)), [None; 2]);
    let mut machine: StateMachine<Mode> =
        tickseal_world::engine::from_bytes(&tickseal_world::engine::to_bytes(&machine)).unwrap();
    let transition = machine.update(rise_on_the_third).unwrap();
    assert_eq!(
        (transition.from, transition.to, machine.current(), machine.ticks_in_state()),
        (Mode::Parked, Mode::Rising, Mode::Rising, 0)
    );
}
