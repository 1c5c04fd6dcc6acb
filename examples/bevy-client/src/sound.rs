//! Starts and stops sounds as the views say. Each clip is a beep, so there are no files to ship.

use std::time::Duration;

use bevy::audio::Volume;
use bevy::prelude::*;
use tickseal::{Change, VoiceId};
use tickseal_bevy::ViewChange;

#[derive(Component)]
pub struct Playing(VoiceId);

pub fn play(
    mut changes: MessageReader<ViewChange>,
    mut commands: Commands,
    mut beeps: ResMut<Assets<Pitch>>,
    playing: Query<(Entity, &Playing)>,
) {
    for ViewChange(change) in changes.read() {
        match change {
            Change::SoundStarted(voice) => {
                let (hertz, milliseconds) = match voice.clip.as_str() {
                    "horn" => (220.0, 1200),
                    "pickup" => (880.0, 250),
                    "dash" => (330.0, 120),
                    _ => (150.0, 60),
                };
                debug!("playing {}", voice.clip);
                let left = Duration::from_millis(milliseconds).saturating_sub(voice.offset);
                let settings =
                    PlaybackSettings::DESPAWN.with_volume(Volume::Linear(0.2 * voice.volume));
                commands.spawn((
                    AudioPlayer(beeps.add(Pitch::new(hertz, left))),
                    settings,
                    Playing(voice.id),
                ));
            }
            // A prediction was wrong, or the game stopped it.
            Change::SoundStopped(id) => {
                for (entity, _) in playing.iter().filter(|(_, playing)| playing.0 == *id) {
                    commands.entity(entity).try_despawn();
                }
            }
            _ => {}
        }
    }
}
