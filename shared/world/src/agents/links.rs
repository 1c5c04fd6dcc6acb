//! Off-mesh links: jumps, drops and ladders.

use crate::nav::mesh::{Jump, NavMesh};
use crate::physics::check_vector;
use crate::state::digest;
use crate::{Ctx, Result, State, Vec3, World, behavior, op};

/// `nav_link`: lets agents jump from its entity's position to another point, where they could not walk.
#[derive(State)]
#[non_exhaustive]
pub struct NavLink {
    /// Where they land, in the world.
    pub to: Vec3,
    /// Whether they may also jump back.
    pub both_ways: bool,
    /// How high above the straight line the middle of the jump is, in meters.
    #[default(0.5)]
    pub arc: f32,
    /// Whether it may be used now.
    #[default(true)]
    pub open: bool,
}

op!(
    /// Opens or shuts a [`NavLink`].
    pub OpenLink(bool) = "nav_link:open"
);

#[behavior]
impl NavLink {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.sim_version().require_v2("a link for agents")?;
        check_vector("a link's arc", Vec3::Y * ctx.state().arc)?;
        check_vector("a link's end", ctx.state().to).map(drop)
    }

    #[op]
    fn open(ctx: &mut Ctx<Self>, OpenLink(open): OpenLink) -> Result {
        ctx.state().open = open;
        Ok(())
    }
}

/// A world's open links, one for each way, with their ends and their arcs.
pub(super) struct Links(Vec<([Vec3; 2], f32)>);

impl Links {
    pub fn of(world: &World) -> Self {
        let mut links = Vec::new();
        for (id, link) in world.iter::<NavLink>().filter(|(_, link)| link.open) {
            let from = world.pose(id.id()).unwrap_or_default().position;
            links.push(([from, link.to], link.arc));
            links.extend(link.both_ways.then_some(([link.to, from], link.arc)));
        }
        Links(links)
    }

    pub fn digest(&self) -> u64 {
        digest(|out| self.0.write(out))
    }

    /// Those that have both ends on the mesh.
    pub fn on(&self, mesh: &NavMesh) -> Vec<Jump> {
        let jump = |&([from, to], arc): &([Vec3; 2], f32)| {
            Some(Jump { from: mesh.locate_target(from)?, to: mesh.locate_target(to)?, arc })
        };
        self.0.iter().filter_map(jump).collect()
    }
}
