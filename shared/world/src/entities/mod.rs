//! Which entities there are, with each one's class, seat, parent and pose.

mod family;
mod keys;

pub(crate) use family::MAX_ANCESTORS;
use keys::SpawnCounts;

use crate::id_index::{IdIndex, Slack, rearrange};
use crate::state::{DecodeError, Reader, f32_bytes, write_varint};
use crate::tracked::Tracked;
use crate::{EntityId, Error, Pose, Result, Seat, State, Tick};

const MAX_ENTITIES: usize = 1 << 20;

#[derive(State, Clone, Copy)]
pub(crate) struct Entity {
    pub id: EntityId,
    pub class: u32,
    /// From its spawner, tick, ordinal and class, so it holds when a rollback only shifts ids.
    pub key: u64,
    pub seat: Option<Seat>,
    pub life: Life,
    pub parent: Option<EntityId>,
    pub is_frozen: bool,
}

impl Entity {
    /// The same as `write`, in one piece for the many that have no seat and no parent.
    #[inline]
    fn write_quickly(&self, out: &mut Vec<u8>) {
        if self.seat.is_some() || self.parent.is_some() {
            return self.write(out);
        }
        let mut bytes = [0; 24];
        bytes[..8].copy_from_slice(&self.id.0.to_le_bytes());
        bytes[8..12].copy_from_slice(&self.class.to_le_bytes());
        bytes[12..20].copy_from_slice(&self.key.to_le_bytes());
        bytes[20..].copy_from_slice(&[0, self.life as u8, 0, self.is_frozen.into()]);
        out.extend_from_slice(&bytes);
    }
}

#[derive(State, Clone, Copy, PartialEq)]
pub(crate) enum Life {
    #[default]
    Alive,
    Disposing,
    /// No save or checksum has its row, which stays until the table is compacted.
    Gone,
}

/// In spawn order, which is also the order of ids.
#[derive(Default)]
struct Table {
    index: IdIndex,
    entities: Vec<Entity>,
}

#[derive(Default)]
pub(crate) struct Entities {
    table: Tracked<Table>,
    /// Each row's pose, which counts while it has no body. A child's is relative to its parent.
    poses: Tracked<Vec<Pose>>,
    /// Sorted pairs of parent and child. They follow from the table, so they are not saved.
    children: Tracked<Vec<(EntityId, EntityId)>>,
    pub last_id: u64,
    pub spawn_counts: SpawnCounts,
    /// The despawns since it last settled. They still count against the limit.
    lately_gone: usize,
    /// A buffer for compaction.
    order: Vec<usize>,
}

impl Entities {
    pub fn count(&self) -> usize {
        self.table.index.alive()
    }

    /// The living ones, in spawn order.
    pub fn iter(&self) -> impl Iterator<Item = &Entity> {
        self.table.entities.iter().filter(|entity| entity.life != Life::Gone)
    }

    #[inline]
    pub fn contains(&self, id: EntityId) -> bool {
        self.table.index.find(id).is_some()
    }

    #[inline]
    fn row_of(&self, id: EntityId) -> Result<usize> {
        match self.table.index.find(id) {
            Some(row) => Ok(row),
            None => Err(Error::Despawned(id)),
        }
    }

    #[inline]
    pub fn must_live(&self, id: EntityId) -> Result {
        self.row_of(id).map(drop)
    }

    #[inline]
    pub fn find(&self, id: EntityId) -> Option<&Entity> {
        self.table.index.find(id).map(|row| &self.table.entities[row])
    }

    #[inline]
    pub fn get(&self, id: EntityId) -> Result<&Entity> {
        self.row_of(id).map(|row| &self.table.entities[row])
    }

    #[inline]
    pub fn class_of(&self, id: EntityId) -> Result<usize> {
        self.get(id).map(|entity| entity.class as usize)
    }

    /// An entity's key, also just after it has despawned itself.
    pub fn last_key_of(&self, id: EntityId) -> u64 {
        self.table.index.find_even_removed(id).map_or(0, |row| self.table.entities[row].key)
    }

    /// The entity's own pose, and the parent that it is relative to.
    #[inline]
    pub fn local_pose(&self, id: EntityId) -> Result<(Pose, Option<EntityId>)> {
        self.row_of(id).map(|row| (self.poses[row], self.table.entities[row].parent))
    }

    pub fn set_local_pose(&mut self, id: EntityId, pose: Pose) -> Result {
        self.row_of(id).map(|row| self.poses.edit()[row] = pose)
    }

    fn edit(&mut self, id: EntityId, change: impl FnOnce(&mut Entity)) {
        if let Some(row) = self.table.index.find(id) {
            change(&mut self.table.edit().entities[row]);
        }
    }

    pub fn set_seat(&mut self, id: EntityId, seat: Seat) {
        self.edit(id, |entity| entity.seat = Some(seat));
    }

    pub fn set_frozen(&mut self, id: EntityId, is_frozen: bool) {
        self.edit(id, |entity| entity.is_frozen = is_frozen);
    }

    pub fn start_disposing(&mut self, id: EntityId) {
        self.edit(id, |entity| entity.life = Life::Disposing);
    }

    pub fn start_tick(&mut self) {
        self.spawn_counts.clear();
    }

    pub fn add(&mut self, class: usize, spawner_key: u64, tick: Tick) -> Result<EntityId> {
        if self.count() + self.lately_gone == MAX_ENTITIES {
            return Err(Error::Limit("entities"));
        }
        self.last_id += 1;
        let (id, class) = (EntityId(self.last_id), class as u32);
        let key = self.spawn_counts.next_key(tick, spawner_key, class);
        let table = self.table.edit();
        table.index.push(id);
        table.entities.push(Entity { id, class, key, ..Entity::default() });
        self.poses.edit().push(Pose::default());
        Ok(id)
    }

    /// Gives its class, unless it was gone already.
    pub fn remove(&mut self, id: EntityId) -> Option<usize> {
        let row = self.table.index.find(id)?;
        self.leave_parent(row);
        self.lately_gone += 1;
        // Their digest had this row in it.
        self.poses.edit();
        let table = self.table.edit();
        table.index.remove(id);
        table.entities[row].life = Life::Gone;
        Some(table.entities[row].class as usize)
    }

    /// Drops the rows of despawned entities if they are many, and gives whether it did. No hook may be running.
    pub fn settle(&mut self, slack: Slack) -> bool {
        self.lately_gone = 0;
        if !self.table.index.wants_compaction(slack) {
            return false;
        }
        let (table, order) = (self.table.edit(), &mut self.order);
        order.clear();
        order.extend(
            (0..table.entities.len()).filter(|&row| table.entities[row].life != Life::Gone),
        );
        table.index.rearrange(order);
        rearrange(&mut table.entities, order);
        rearrange(self.poses.edit(), order);
        true
    }

    pub fn copy_from(&mut self, other: &Entities) {
        self.table.copy_with(&other.table, |table, source| {
            table.index.copy_from(&source.index);
            table.entities.clone_from(&source.entities);
        });
        self.poses.copy_with(&other.poses, Vec::clone_from);
        self.children.copy_with(&other.children, Vec::clone_from);
        self.last_id = other.last_id;
        self.spawn_counts.copy_from(&other.spawn_counts);
    }

    pub fn digests(&self) -> [u64; 2] {
        let table = self.table.digest_with(|_, out| self.write_table(out));
        [table, self.poses.digest_with(|_, out| self.write_poses(out))]
    }

    /// The bytes do not show when it was last compacted.
    pub fn write(&self, out: &mut Vec<u8>) {
        self.write_table(out);
        self.write_poses(out);
    }

    fn write_table(&self, out: &mut Vec<u8>) {
        write_varint(self.count() as u64, out);
        self.iter().for_each(|entity| entity.write_quickly(out));
    }

    fn write_poses(&self, out: &mut Vec<u8>) {
        write_varint(self.count() as u64, out);
        let rows = self.table.entities.iter().zip(self.poses.iter());
        rows.filter(|(entity, _)| entity.life != Life::Gone).for_each(|(_, pose)| {
            let Pose { position: at, rotation } = *pose;
            let [x, y, z, w] = rotation.into();
            // The same as `write`, in one piece.
            out.extend_from_slice([at.x, at.y, at.z, x, y, z, w].map(f32_bytes).as_flattened());
        });
    }

    /// Reads what `write` wrote, for a game with this many classes. The last id must be known by now.
    pub fn read(&mut self, input: &mut Reader<'_>, classes: usize) -> Result<(), DecodeError> {
        let (entities, poses): (Vec<Entity>, Vec<Pose>) = input.value()?;
        let is_sound = |entity: &Entity| {
            (entity.class as usize) < classes
                && entity.life == Life::Alive
                && (1..=self.last_id).contains(&entity.id.0)
        };
        let is_whole = entities.iter().all(is_sound)
            && entities.is_sorted_by(|a, b| a.id < b.id)
            && poses.len() == entities.len();
        if is_whole {
            let index = entities.iter().map(|entity| entity.id).collect();
            *self.table.edit() = Table { index, entities };
            *self.poses.edit() = poses;
        }
        (is_whole && self.relink_children())
            .then_some(())
            .ok_or(DecodeError::Invalid("table of entities"))
    }
}
