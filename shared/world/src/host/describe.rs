//! The world as a tree of named fields, and the fields in which two worlds differ.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

use super::globals;
use crate::columns::Status;
use crate::event::RawEvent;
use crate::rules::SHARED_COLUMN;
use crate::state::describe_fields;
use crate::{EntityId, Error, Result, State, Value, World};

const MAX_DIFFERENCES: usize = 200;

/// One field that two worlds disagree on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The entity, unless the field is the world's own.
    pub entity: Option<EntityId>,
    /// That entity's class.
    pub class: Option<String>,
    /// The behavior, if the field is in one's state, props or flags.
    pub behavior: Option<String>,
    /// The path to the field, such as `position[1]`, `physics.velocity[0]` or `random`.
    pub field: String,
    /// Its value in the world that was asked.
    pub ours: Value,
    /// Its value in the other world.
    pub theirs: Value,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(entity), Some(class)) = (self.entity, &self.class) {
            write!(f, "{} {entity} ", class.escape_debug())?;
        }
        if let Some(behavior) = &self.behavior {
            write!(f, "{behavior}{}", if self.field.is_empty() { "" } else { "." })?;
        }
        write!(f, "{}: {} against {}", self.field.escape_debug(), self.ours, self.theirs)
    }
}

impl World {
    /// The entity's state, as a field for each behavior and shared field.
    pub fn describe(&self, id: EntityId) -> Result<Value> {
        let class = self.info_of(id)?;
        let columns = class.columns.iter().filter(|&&column| Some(column) != class.own_update);
        let field = |&column: &usize| {
            let state =
                self.columns[column].states().describe_row(self.columns.site_in(column, id)?.row);
            Ok((self.game.kinds[column].name.clone(), state))
        };
        let mut fields: Vec<_> = columns.map(field).collect::<Result<_>>()?;
        fields.retain(|(name, state)| name != SHARED_COLUMN || *state != Value::None);
        Ok(Value::Fields(fields))
    }

    /// The names of the entity's disabled behaviors.
    pub fn disabled_behaviors(&self, id: EntityId) -> Result<Vec<&str>> {
        let columns = self.info_of(id)?.columns.iter();
        let is_disabled = |&&column: &&usize| {
            let rows = &self.columns[column];
            rows.find(id).is_some_and(|row| rows.status(row) == Status::Disabled)
        };
        Ok(columns
            .filter(is_disabled)
            .map(|&column| self.game.kinds[column].name.as_str())
            .collect())
    }

    /// The first 200 fields in which `other`, a world of the same game, differs from this one.
    pub fn diff(&self, other: &World) -> Vec<Difference> {
        let mut diff = Diff::default();
        // Behaviors come first: a fault in one is the usual cause of all else that differs.
        let ids: BTreeSet<_> = self.entities().chain(other.entities()).collect();
        for &id in &ids {
            diff.entity(self, other, id);
        }
        diff.owner = Owner::default();
        diff.compare("", &globals::describe(self), &globals::describe(other));
        diff.compare("code", &self.game.code.describe(), &other.game.code.describe());
        diff.compare(
            "obstacles",
            &self.physics.obstacles.describe(),
            &other.physics.obstacles.describe(),
        );
        diff.compare("timers", &self.timers.describe(), &other.timers.describe());
        diff.compare("secrets", &self.secrets.describe(), &other.secrets.describe());
        diff.compare("events", &self.describe_queue(), &other.describe_queue());
        diff.compare("physics", &self.physics.describe(), &other.physics.describe());
        if diff.found.is_empty() {
            diff.compare(
                "physics.engine",
                &self.physics.describe_engine(),
                &other.physics.describe_engine(),
            );
        }
        diff.found.sort_by_key(|difference| difference.behavior.is_none());
        diff.found
    }

    fn describe_queue(&self) -> Value {
        let describe = |event: crate::AnyEvent<'_>| {
            let payload: String =
                event.payload().iter().map(|byte| format!("{byte:02x}")).collect();
            describe_fields([
                ("name", Value::Text(event.name().into())),
                ("origin", event.origin().describe()),
                ("target", event.target().describe()),
                ("payload", Value::Text(payload)),
            ])
        };
        Value::List(self.events.waiting.iter().map(describe).collect())
    }
}

/// A world for code that knows none of its types.
#[easy_ext::ext(WorldByName)]
impl World {
    /// The state of one behavior of the entity that has this number.
    pub fn describe_behavior(&self, entity: u64, behavior: &str) -> Result<Value> {
        self.state_by_name(EntityId(entity), behavior)?.ok_or(Error::Despawned(EntityId(entity)))
    }

    /// The same, or `None` if the entity has no such behavior.
    pub fn state_by_name(&self, id: EntityId, behavior: &str) -> Result<Option<Value>> {
        let rows = &self.columns[self.game.behavior_named(behavior)?];
        self.entities.must_live(id)?;
        Ok(rows.find(id).map(|row| rows.states().describe_row(row)))
    }

    /// Whether the entity has the behavior of this name, and a failure has disabled it.
    pub fn has_disabled(&self, id: EntityId, behavior: &str) -> bool {
        let Ok(column) = self.game.behavior_named(behavior) else { return false };
        let rows = &self.columns[column];
        rows.find(id).is_some_and(|row| rows.status(row) == crate::columns::Status::Disabled)
    }

    /// The one entity that has the behavior of this name.
    pub fn singleton_by_name(&self, behavior: &str) -> Result<EntityId> {
        match self.entities_with(behavior)?[..] {
            [only] => Ok(only),
            ref all => Err(Error::invalid(format!(
                "`{behavior}` is no singleton: the world has {} of it",
                all.len()
            ))),
        }
    }

    /// The entities that have the behavior of this name.
    pub fn entities_with(&self, behavior: &str) -> Result<Vec<EntityId>> {
        let rows = &self.columns[self.game.behavior_named(behavior)?];
        Ok(rows.in_order().map(|row| rows.ids()[row]).collect())
    }

    /// Alters one number or flag in a behavior's state, to try what a desync report says.
    /// Gives false if the world has none.
    pub fn corrupt(&mut self) -> bool {
        fn altered(value: &Value) -> Option<Value> {
            match value {
                Value::Int(number) => Some(Value::Int(number ^ 1)),
                Value::Bool(flag) => Some(Value::Bool(!flag)),
                Value::Float(number) => Some(Value::Float(number * 2.0 + 1.5)),
                Value::Fields(fields) => (fields.iter()).find_map(|(name, field)| {
                    Some(Value::Fields(vec![(name.clone(), altered(field)?)]))
                }),
                _ => None,
            }
        }
        self.columns.iter_mut().any(|column| {
            let Some(row) = column.in_order().next() else { return false };
            altered(&column.states().describe_row(row))
                .is_some_and(|v| column.states_mut().assign_row(row, &v).is_ok())
        })
    }
}

#[derive(Default)]
struct Owner {
    entity: Option<EntityId>,
    class: Option<String>,
    behavior: Option<String>,
}

#[derive(Default)]
struct Diff {
    owner: Owner,
    found: Vec<Difference>,
}

impl Diff {
    fn entity(&mut self, ours: &World, theirs: &World, id: EntityId) {
        let classes = [ours, theirs].map(|world| world.name(id).ok().map(str::to_owned));
        let class = classes.iter().flatten().next().cloned();
        self.owner = Owner { entity: Some(id), class, behavior: None };
        let (Ok(a), Ok(b), true) =
            (ours.entities.get(id), theirs.entities.get(id), classes[0] == classes[1])
        else {
            return self.compare("class", &classes[0].describe(), &classes[1].describe());
        };
        let names = |world: &World| {
            let behaviors = world.info_of(id).into_iter().flat_map(|info| info.behaviors());
            behaviors
                .map(|&column| world.game.kinds[column].name.clone())
                .collect::<Vec<_>>()
                .describe()
        };
        self.compare("behaviors", &names(ours), &names(theirs));
        for &column in ours.info_of(id).into_iter().flat_map(|info| &info.columns) {
            let [Some(left), Some(right)] = [ours, theirs].map(|world| {
                let column = world.columns.get(column)?;
                let row = column.find(id)?;
                Some([
                    column.states().describe_row(row),
                    column.props().describe_row(row),
                    column.flags(row).describe(),
                ])
            }) else {
                continue;
            };
            self.owner.behavior = Some(ours.game.kinds[column].name.clone());
            for (path, (left, right)) in ["", "props", "flags"].iter().zip(left.iter().zip(&right))
            {
                self.compare(path, left, right);
            }
        }
        self.owner.behavior = None;
        self.compare("", &a.describe(), &b.describe());
        let pose = |world: &World| world.entities.local_pose(id).unwrap_or_default().0.describe();
        self.compare("pose", &pose(ours), &pose(theirs));
        self.compare("physics", &ours.physics.describe_body(id), &theirs.physics.describe_body(id));
    }

    fn compare(&mut self, path: &str, ours: &Value, theirs: &Value) {
        if ours == theirs || self.found.len() == MAX_DIFFERENCES {
            return;
        }
        match (ours, theirs) {
            (Value::Fields(left), Value::Fields(right)) => {
                // A peer chooses the fields of its state dump, so no lookup may be a search.
                let [in_left, in_right] = [left, right].map(|side| {
                    side.iter().map(|(name, field)| (name, field)).collect::<BTreeMap<_, _>>()
                });
                let only_right = right.iter().filter(|(name, _)| !in_left.contains_key(name));
                for (name, _) in left.iter().chain(only_right) {
                    let path =
                        if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
                    let [left, right] = [&in_left, &in_right]
                        .map(|side| side.get(name).copied().unwrap_or(&Value::None));
                    self.compare(&path, left, right);
                }
            }
            (Value::Vector(left), Value::Vector(right)) => {
                self.compare(path, &Value::as_list(left), &Value::as_list(right))
            }
            (Value::List(left), Value::List(right)) => {
                for index in 0..left.len().max(right.len()) {
                    let [left, right] =
                        [left, right].map(|side| side.get(index).unwrap_or(&Value::None));
                    self.compare(&format!("{path}[{index}]"), left, right);
                }
            }
            _ => self.found.push(Difference {
                entity: self.owner.entity,
                class: self.owner.class.clone(),
                behavior: self.owner.behavior.clone(),
                field: path.into(),
                ours: ours.clone(),
                theirs: theirs.clone(),
            }),
        }
    }
}
