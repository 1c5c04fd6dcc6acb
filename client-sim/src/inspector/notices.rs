//! The notices that the page shows. Each stays for as long as what it says is so.

use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value as Json, json};
use tickseal::{EntityId, Game, Notice, Report, World};
use tickseal_world::engine::{GameRevisions, WorldByName};

const MAX_NOTICES: usize = 8;
/// Of the entities on which one hook fails in one way, it follows this many.
const MAX_ENTITIES: usize = 64;
/// How long it shows something that happened once, and is over.
const BRIEFLY: Duration = Duration::from_secs(8);
/// The client has healed by itself, but the developer should not miss it.
const DESYNC_STAYS: Duration = Duration::from_secs(60);

enum Topic {
    /// It stays until its script is reloaded, and otherwise while an instance is disabled or keeps failing.
    Hook {
        report: Report,
        entities: Vec<EntityId>,
    },
    /// It stays until the link is replaced.
    Restart,
    Shutdown {
        ends_at: Instant,
    },
    Passing {
        stays: Duration,
    },
}

struct Entry {
    topic: Topic,
    level: &'static str,
    text: String,
    first_at: SystemTime,
    last_at: Instant,
}

#[derive(Default)]
pub(super) struct Notices {
    entries: Vec<Entry>,
    /// The game as of the last look, to see which scripts have been reloaded since.
    game: Option<Game>,
}

impl Notices {
    pub fn update(&mut self, new: Vec<Notice>, confirmed: Option<&World>) {
        if let Some(world) = confirmed {
            self.note_reloads(world.game());
        }
        new.into_iter().for_each(|notice| self.add(notice));
        self.entries.retain(|entry| match &entry.topic {
            Topic::Hook { report, entities } => {
                let is_disabled = |&id: &EntityId| {
                    confirmed.is_some_and(|world| world.has_disabled(id, &report.behavior))
                };
                entry.last_at.elapsed() < BRIEFLY || entities.iter().any(is_disabled)
            }
            Topic::Restart | Topic::Shutdown { .. } => true,
            Topic::Passing { stays } => entry.last_at.elapsed() < *stays,
        });
    }

    /// The client has another link, or none for good.
    pub fn forget_server(&mut self) {
        self.entries
            .retain(|entry| !matches!(entry.topic, Topic::Restart | Topic::Shutdown { .. }));
    }

    fn note_reloads(&mut self, game: &Game) {
        let Some(before) = self.game.replace(game.clone()) else { return };
        if std::ptr::eq(before.code(), game.code()) {
            return;
        }
        for (name, _) in
            game.code().iter().filter(|&(name, code)| before.code().get(name) != Some(code))
        {
            self.entries.retain(
                |entry| !matches!(&entry.topic, Topic::Hook { report, .. } if report.behavior == *name),
            );
            self.push(Topic::Passing { stays: BRIEFLY }, "news", format!("`{name}` was reloaded"));
        }
    }

    fn add(&mut self, notice: Notice) {
        let text = notice.to_string();
        match notice {
            Notice::Reconnected => self.forget_server(),
            Notice::Hook(report) => self.add_failure(report),
            Notice::ServerRestarting => self.push(Topic::Restart, "warning", text),
            Notice::ServerShuttingDown { seconds, .. } => {
                let ends_at = Instant::now() + Duration::from_secs(seconds.into());
                self.push(Topic::Shutdown { ends_at }, "warning", text);
            }
            Notice::Desync(_) => self.push(Topic::Passing { stays: DESYNC_STAYS }, "error", text),
            _ => self.push(Topic::Passing { stays: BRIEFLY }, "warning", text),
        }
    }

    fn add_failure(&mut self, new: Report) {
        for entry in &mut self.entries {
            if let Topic::Hook { report, entities } = &mut entry.topic
                && (&report.behavior, &report.message) == (&new.behavior, &new.message)
            {
                if !entities.contains(&new.entity) && entities.len() < MAX_ENTITIES {
                    entities.push(new.entity);
                }
                entry.last_at = Instant::now();
                return;
            }
        }
        let Report { tick, behavior, entity, phase, message, .. } = &new;
        let outcome = if new.disabled { ", and is disabled" } else { "" };
        let text = format!(
            "{message} (`{behavior}` on {entity} failed in {phase} at tick {tick}{outcome})"
        );
        self.push(Topic::Hook { entities: vec![new.entity], report: new }, "error", text);
    }

    fn push(&mut self, topic: Topic, level: &'static str, text: String) {
        self.entries.retain(|entry| entry.text != text);
        if self.entries.len() == MAX_NOTICES {
            let passing = |entry: &Entry| matches!(entry.topic, Topic::Passing { .. });
            self.entries.remove(self.entries.iter().position(passing).unwrap_or(0));
        }
        let (first_at, last_at) = (SystemTime::now(), Instant::now());
        self.entries.push(Entry { topic, level, text, first_at, last_at });
    }

    pub fn describe(&self) -> Vec<Json> {
        let describe = |entry: &Entry| {
            let text = match &entry.topic {
                Topic::Shutdown { ends_at } => {
                    let left = ends_at.saturating_duration_since(Instant::now()).as_secs();
                    format!("the server is shutting down, and ends the match in {left} s")
                }
                Topic::Hook { entities, .. } if entities.len() > 1 => {
                    format!("{} The same on other entities.", entry.text)
                }
                _ => entry.text.clone(),
            };
            let at = entry.first_at.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
            json!({"level": entry.level, "unix_seconds": at.as_secs(), "text": text})
        };
        // A small window shows only the first lines.
        let (news, troubles): (Vec<_>, Vec<_>) =
            self.entries.iter().partition(|entry| entry.level == "news");
        troubles.into_iter().chain(news).map(describe).collect()
    }
}
