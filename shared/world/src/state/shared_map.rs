//! An ordered map whose copy and whose hash take constant time, however much it holds.

use rpds::RedBlackTreeMapSync;

use super::{AssignError, DecodeError, Reader, Schema, State, Value, digest, write_varint};

/// Copies share the entries that neither has changed.
pub(crate) struct SharedMap<K: Ord, V> {
    entries: RedBlackTreeMapSync<K, V>,
    /// The sum of each entry's hash, which does not depend on the order of the changes.
    digest: u64,
}

impl<K: Ord, V> Default for SharedMap<K, V> {
    fn default() -> Self {
        SharedMap { entries: RedBlackTreeMapSync::new_sync(), digest: 0 }
    }
}

fn hash(key: &impl State, value: &impl State) -> u64 {
    digest(|out| {
        key.write(out);
        value.write(out);
    })
}

impl<K: State + Ord, V: State> SharedMap<K, V> {
    pub fn len(&self) -> usize {
        self.entries.size()
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.entries.get(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        // Even an empty map's iterator allocates.
        (self.len() > 0).then(|| self.entries.iter()).into_iter().flatten()
    }

    pub fn insert(&mut self, key: K, value: V) {
        let replaced = self.get(&key).map_or(0, |old| hash(&key, old));
        self.digest = self.digest.wrapping_sub(replaced).wrapping_add(hash(&key, &value));
        self.entries.insert_mut(key, value);
    }

    /// Gives whether it was there.
    pub fn remove(&mut self, key: &K) -> bool {
        let Some(old) = self.get(key) else { return false };
        self.digest = self.digest.wrapping_sub(hash(key, old));
        self.entries.remove_mut(key)
    }

    pub fn digest(&self) -> u64 {
        self.digest
    }
}

impl<K: State + Ord, V: State> State for SharedMap<K, V> {
    const TYPE_NAME: &'static str = "SharedMap";

    fn copy_from(&mut self, other: &Self) {
        self.entries = other.entries.clone();
        self.digest = other.digest;
    }

    fn write(&self, out: &mut Vec<u8>) {
        write_varint(self.len() as u64, out);
        for (key, value) in self.iter() {
            key.write(out);
            value.write(out);
        }
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        *self = SharedMap::default();
        let count = input.varint()?;
        input.items(count, |(key, value)| self.insert(key, value))
    }

    fn describe(&self) -> Value {
        let field = |(key, value): (&K, &V)| (key.describe().to_string(), value.describe());
        Value::Fields(self.iter().map(field).collect())
    }

    fn assign(&mut self, _: &Value) -> Result<(), AssignError> {
        Err(AssignError::new("only the engine writes this"))
    }

    fn schema(schema: &mut Schema) {
        schema.varying("map", <(K, V)>::schema);
    }
}
