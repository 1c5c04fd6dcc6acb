//! bevy_ggrs at its best: with sparse saving, on one thread, and with nothing of Bevy but its schedules.
//!
//! Under sparse saving, GGRS asks a frame to load the last confirmed state, advance, save, and advance
//! through the prediction. This makes those requests itself, and so spares bevy_ggrs the session.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::time::TimePlugin;
use bevy_ggrs::prelude::*;
use bevy_ggrs::{AdvanceWorld, ConfirmedFrameCount, LoadWorld, RollbackFrameCount, SaveWorld};
use tickseal_tests::frames::DEPTH;

pub struct WithBevy {
    app: App,
    confirmed: i32,
}

impl WithBevy {
    /// `set_up` adds the game, which then runs for `warm_up_ticks`.
    pub fn new(warm_up_ticks: usize, set_up: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((
            TaskPoolPlugin::default(),
            TimePlugin,
            GgrsPlugin::<GgrsConfig<u8>>::default(),
        ));
        app.insert_resource(RollbackFrameRate(60));
        // Only a session sets it, and at its default no snapshot is kept.
        app.world_mut().remove_resource::<bevy_ggrs::MaxPredictionWindow>();
        set_up(&mut app);
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let mut bevy = WithBevy { app, confirmed: warm_up_ticks as i32 };
        (0..warm_up_ticks).for_each(|_| bevy.advance());
        bevy.save();
        bevy
    }

    fn advance(&mut self) {
        self.world().resource_mut::<RollbackFrameCount>().0 += 1;
        self.world().run_schedule(AdvanceWorld);
    }

    fn save(&mut self) {
        self.app.insert_resource(ConfirmedFrameCount(self.confirmed));
        self.world().run_schedule(SaveWorld);
    }

    pub fn frame(&mut self) {
        self.app.insert_resource(RollbackFrameCount(self.confirmed));
        self.world().run_schedule(LoadWorld);
        self.advance();
        self.confirmed += 1;
        self.save();
        (0..DEPTH).for_each(|_| self.advance());
        self.world().clear_trackers();
    }

    /// As the last frame predicted it.
    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }
}
