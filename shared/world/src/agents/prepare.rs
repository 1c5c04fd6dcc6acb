//! Makes a level's navigation meshes before play.

use super::NavAgent;
use crate::World;
use crate::sim_version::SimVersion;

/// The sizes of agent for which a level's whole mesh is made before play.
const PREPARED_SIZES: usize = 4;

/// Makes the mesh of a level that has just started, for the sizes of agent that it or the game's
/// classes have. A large terrain takes a second or so, which no tick should.
pub(crate) fn prepare(world: &World) {
    let game = world.game();
    let Some(nav) = game.column_of::<NavAgent>().filter(|_| game.rules_version != SimVersion::V1)
    else {
        return;
    };
    let of_classes =
        game.classes.iter().filter(|class| class.columns.contains(&nav)).map(|class| {
            let mut agent = game.kinds[nav].one_default(false);
            let presets =
                class.presets.iter().filter(|preset| preset.column == nav && !preset.is_props);
            presets.for_each(|preset| drop(preset.apply(&mut *agent, 0)));
            agent.typed::<NavAgent>()[0].size()
        });
    let mut sizes = Vec::new();
    for size in world.iter::<NavAgent>().map(|(_, agent)| agent.size()).chain(of_classes) {
        if sizes.len() < PREPARED_SIZES && !sizes.contains(&size) && size.check().is_ok() {
            world.nav_mesh(&size).bake_all();
            sizes.push(size);
        }
    }
}
