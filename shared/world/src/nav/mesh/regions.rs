//! The coarse view of the mesh. A region is those polygons of one tile that can reach each other within it.

use std::collections::BTreeSet;

use pathfinding::directed::astar::astar;

use super::{Jump, NavMesh, PolyId, Spot};

/// A place of more regions than this is not taken to be shut in, as finding out would cost too much.
const MAX_REGIONS_OF_A_ROOM: usize = 12;

impl NavMesh {
    /// A region goes by its first polygon.
    pub(super) fn region_of(&self, id: PolyId) -> PolyId {
        PolyId { poly: self.tile(id.tile).polys[id.poly as usize].region, ..id }
    }

    /// Those that can be walked to from a region, or reached by one of `links`.
    fn regions_beside(
        &self,
        from: PolyId,
        links: impl Iterator<Item = [Spot; 2]>,
        work: &mut u32,
    ) -> Vec<PolyId> {
        let links = links.map(|ends| ends.map(|end| self.region_of(end.poly)));
        let mut next: Vec<_> = links.filter(|ends| ends[0] == from).map(|ends| ends[1]).collect();
        let on_border = self
            .tile(from.tile)
            .borders
            .iter()
            .flatten()
            .map(|edge| PolyId { poly: edge.poly, ..from });
        for poly in on_border.filter(|&poly| self.region_of(poly) == from) {
            *work += 1;
            self.neighbors(
                poly,
                |_| true,
                |beyond, _| next.extend((beyond.tile != from.tile).then(|| self.region_of(beyond))),
            );
        }
        next.sort_unstable();
        next.dedup();
        next
    }

    /// Whether the goal is in a small place that the start is not in. A search from the start
    /// would have to visit the whole level to learn that.
    pub(super) fn is_shut_in(
        &self,
        goal: Spot,
        start: Spot,
        jumps: &[Jump],
        work: &mut u32,
    ) -> bool {
        let (mut found, mut done) = (vec![self.region_of(goal.poly)], 0);
        while found.len() <= MAX_REGIONS_OF_A_ROOM && !found.contains(&self.region_of(start.poly)) {
            let Some(&region) = found.get(done) else { return true };
            let mut beside =
                self.regions_beside(region, jumps.iter().map(|jump| [jump.to, jump.from]), work);
            beside.retain(|region| !found.contains(region));
            found.append(&mut beside);
            done += 1;
        }
        false
    }

    /// The tiles along a way from region to region, and those beside them.
    pub(super) fn corridor(
        &self,
        start: Spot,
        goal: Spot,
        jumps: &[Jump],
        work: &mut u32,
    ) -> Option<BTreeSet<u32>> {
        let distance = |a: PolyId, b: PolyId| {
            (self.square(a.tile).low.distance(self.square(b.tile).low) / self.tile_side * 100.0)
                as u64
        };
        let onward = |&from: &PolyId| {
            let beside =
                self.regions_beside(from, jumps.iter().map(|jump| [jump.from, jump.to]), work);
            beside.into_iter().map(move |to| (to, 1 + distance(from, to)))
        };
        let last = self.region_of(goal.poly);
        let (regions, _) =
            astar(&self.region_of(start.poly), onward, |&at| distance(at, last), |&at| at == last)?;
        Some(
            regions
                .iter()
                .flat_map(|region| {
                    self.tiles_in(self.square(region.tile).grown(self.tile_side * 1.5))
                })
                .collect(),
        )
    }
}
