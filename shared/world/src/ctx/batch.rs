//! What `update_all` is given.

use crate::columns::Site;
use crate::{Behavior, Ctx, EntityId, World};

/// The instances of `B` that are enabled and not frozen, in spawn order. Spawns and despawns
/// during the call do not change them.
pub struct Batch<'w, B> {
    ctx: Ctx<'w, B>,
    len: usize,
}

impl<'w, B: Behavior> Batch<'w, B> {
    pub(crate) fn new(world: &'w mut World, first: Site) -> Self {
        Batch { len: world.calls.batch_len, ctx: Ctx::new(world, first) }
    }

    /// How many instances there are: at least one.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Their states.
    #[inline]
    pub fn states(&mut self) -> &mut [B] {
        self.split().0
    }

    /// Their states, props and entities.
    #[inline]
    pub fn split(&mut self) -> (&mut [B], &[B::Props], &[EntityId]) {
        self.ctx.burn();
        let (states, props, ids) = self.ctx.world.columns[self.ctx.site.column].split();
        let len = self.len;
        (&mut states.get_mut::<Vec<B>>()[..len], &props.get::<Vec<B::Props>>()[..len], &ids[..len])
    }

    /// The context of the instance at `index`. That of 0 is the call's own.
    ///
    /// # Panics
    /// If `index` is past the batch.
    #[inline]
    #[track_caller]
    pub fn ctx(&mut self, index: usize) -> &mut Ctx<'w, B> {
        assert!(index < self.len, "instance {index} of a batch of {}", self.len);
        self.ctx.site.row = index;
        &mut self.ctx
    }
}
