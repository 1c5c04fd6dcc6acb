//! The same entities in bevy_ggrs, whose synctest session rolls back on every frame.

use std::hash::Hasher;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy_ggrs::prelude::*;
use bevy_ggrs::{LocalInputs, checksum_hasher};
use tickseal_tests::crowd::Motes;

use crate::entities::{DEPTH, DT, ENTITIES};

type Config = GgrsConfig<u8>;

/// One component and not two, which halves what bevy_ggrs has to look up.
#[derive(Component, Clone, Copy)]
#[require(Rollback)]
struct Mote(Motes);

#[derive(Resource, Default)]
struct Steps(usize);

fn read_inputs(mut commands: Commands) {
    commands.insert_resource(LocalInputs::<Config>([(0, 0)].into_iter().collect()));
}

fn advance(mut motes: Query<&mut Mote>, mut steps: ResMut<Steps>) {
    motes.iter_mut().for_each(|mut mote| mote.0.advance(DT));
    steps.0 += 1;
}

fn checksum(mote: &Mote) -> u64 {
    let mut hasher = checksum_hasher();
    mote.0.numbers().into_iter().for_each(|number| hasher.write_u32(number.to_bits()));
    hasher.finish()
}

pub struct WithBevy {
    app: App,
    entities: Vec<Entity>,
}

impl WithBevy {
    pub fn new(takes_checksums: bool) -> Self {
        let session = SessionBuilder::<Config>::new()
            .with_num_players(1)
            .unwrap()
            .with_max_prediction_window(DEPTH + 1)
            .with_check_distance(DEPTH);
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, GgrsPlugin::<Config>::default()))
            .insert_resource(RollbackFrameRate(60))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_nanos(
                1_000_000_000 / 60,
            )))
            .insert_resource(Session::SyncTest(session.start_synctest_session().unwrap()))
            .init_resource::<Steps>()
            .rollback_component_with_copy::<Mote>()
            .add_systems(ReadInputs, read_inputs)
            .add_systems(GgrsSchedule, advance);
        if takes_checksums {
            app.checksum_component::<Mote>(checksum);
        }
        let entities = (0..ENTITIES)
            .map(|index| app.world_mut().spawn(Mote(Motes::nth(index))).id())
            .collect();
        while app.world().resource::<Steps>().0 < DEPTH {
            app.update();
        }
        WithBevy { app, entities }
    }

    pub fn frame(&mut self) {
        self.app.world_mut().resource_mut::<Steps>().0 = 0;
        self.app.update();
        // Its session rolls back from the second frame on.
        assert!([1, DEPTH + 1].contains(&self.app.world().resource::<Steps>().0));
    }

    pub fn motes(&self) -> Vec<Motes> {
        self.entities
            .iter()
            .map(|&entity| self.app.world().get::<Mote>(entity).unwrap().0)
            .collect()
    }
}
