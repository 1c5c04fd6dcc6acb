//! Finds a path, by A* over the portals between polygons.
//!
//! Each node keeps the last corner of its path, and the part of its portal that can be seen from
//! there. So its cost is the length of a real path, however large the polygons are.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use glamx::DVec2;

use super::funnel::pull_tight;
use super::polygon::shares_within;
use super::{NavMesh, PolyId, Spot};
use crate::Vec3;

/// A search that has not ended after this many nodes looks whether its goal is shut in.
const FIRST_NODES: usize = 100;
/// One that has not ended after this many first finds its way among the tiles.
const MAX_FREE_NODES: usize = 2000;
/// It then takes the goal's distance for this much more than it is, and ends far sooner.
const HASTE: f64 = 0.3;
/// Of the paths that cross one portal within about this many meters, only the shortest is followed.
const CROSSING_WIDTH: f64 = 3.0;

/// A link whose ends are on the mesh.
pub(crate) struct Jump {
    pub from: Spot,
    pub to: Spot,
    pub arc: f32,
}

pub(crate) struct Corner {
    pub point: Vec3,
    /// That of the jump which lands here, if one does.
    pub arc: Option<f32>,
}

#[derive(Clone, Copy)]
enum Entry {
    Start,
    Portal([DVec2; 2]),
    Jump(usize),
}

#[derive(Clone, Copy)]
struct Node {
    poly: PolyId,
    entry: Entry,
    parent: usize,
    /// The path's last corner, and its length up to there.
    root: DVec2,
    length: f64,
    /// The right and the left end of the part of the entry that the root sees.
    window: [DVec2; 2],
}

impl Node {
    fn at(spot: Spot, entry: Entry, parent: usize, length: f64) -> Self {
        Node { poly: spot.poly, entry, parent, root: spot.at, length, window: [spot.at; 2] }
    }

    /// The point of its window on the shortest way to `goal`, and that way's whole length.
    fn toward(&self, goal: DVec2) -> (DVec2, f64) {
        let ([a, b], root) = (self.window, self.root);
        let [near, far] = [root, goal].map(|point| (b - a).perp_dot(point - a).abs());
        let [first, last] =
            [root, goal].map(|point| (point - a).dot(b - a) / a.distance_squared(b).max(1e-30));
        let point =
            a.lerp(b, (first + (last - first) * near / (near + far).max(1e-30)).clamp(0.0, 1.0));
        (point, self.length + root.distance(point) + point.distance(goal))
    }

    /// The best way on through a portal: straight from its root, or round an end of its window.
    fn through(&self, [a, b]: [DVec2; 2], goal: DVec2) -> Node {
        let turning = self.window.map(|end| Node {
            root: end,
            length: self.length + self.root.distance(end),
            window: [a, b],
            ..*self
        });
        let mut seen = Some([a, b]);
        for (end, inward) in self.window.into_iter().zip([1.0, -1.0]) {
            seen = seen.and_then(|[a, b]| {
                let turns =
                    [a, b].map(|point| (end - self.root).perp_dot(point - self.root) * inward);
                Some(shares_within(turns, [0.0, f64::INFINITY])?.map(|share| a.lerp(b, share)))
            });
        }
        let straight = seen.map(|window| Node { window, ..*self });
        let cost = |node: &Node| node.toward(goal).1;
        let turning = if cost(&turning[1]) < cost(&turning[0]) { turning[1] } else { turning[0] };
        straight.filter(|straight| cost(straight) <= cost(&turning) + 1e-9).unwrap_or(turning)
    }
}

enum Searched {
    /// From the start to the goal.
    Found(Vec<Node>),
    NoWay,
    TooLong,
}

impl NavMesh {
    /// The corners after `start`, ending at the target or as near it as a walker gets. It adds the
    /// polygons that it visits to `work`.
    pub fn find_path(
        &self,
        start: Spot,
        target: Vec3,
        jumps: &[Jump],
        work: &mut u32,
    ) -> Option<Vec<Corner>> {
        let best = self.path_between(start, self.locate_target(target)?, jumps, work);
        best.or_else(|| {
            self.second_bests(target)
                .into_iter()
                .find_map(|goal| self.path_between(start, goal, jumps, work))
        })
    }

    fn path_between(
        &self,
        start: Spot,
        goal: Spot,
        jumps: &[Jump],
        work: &mut u32,
    ) -> Option<Vec<Corner>> {
        if self.sees(start, goal.point(), f64::INFINITY, work) {
            return Some(vec![Corner { point: goal.point(), arc: None }]);
        }
        let mut searched = self.search(start, goal, jumps, None, work);
        if let Searched::TooLong = searched {
            let corridor = self.corridor(start, goal, jumps, work)?;
            searched = self.search(start, goal, jumps, Some(&corridor), work);
        }
        let Searched::Found(nodes) = searched else { return None };
        Some(self.corners(&nodes, goal, jumps, work))
    }

    fn search(
        &self,
        start: Spot,
        goal: Spot,
        jumps: &[Jump],
        corridor: Option<&BTreeSet<u32>>,
        work: &mut u32,
    ) -> Searched {
        let mut nodes = vec![Node::at(start, Entry::Start, 0, 0.0)];
        // Lengths are not negative, so their bits sort as they do.
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        // For each crossing from a polygon to another, its best cost so far. That is 0 once it has been taken.
        let mut best = BTreeMap::new();
        let crossing = |from: PolyId, to: &Node| {
            let place = (to.toward(goal.at).0 / CROSSING_WIDTH).floor();
            (from, to.poly, place.x as i32, place.y as i32)
        };
        let (haste, mut visited) = (if corridor.is_some() { HASTE } else { 0.0 }, 0);
        while let Some(Reverse((cost, index))) = open.pop() {
            let node: Node = nodes[index];
            let came_from = nodes[node.parent].poly;
            match best.get_mut(&crossing(came_from, &node)) {
                Some(known) if *known != cost => continue,
                Some(known) => *known = 0,
                None => {}
            }
            if node.poly == goal.poly {
                let mut path: Vec<_> = std::iter::successors(Some(node), |node| {
                    (!matches!(node.entry, Entry::Start)).then(|| nodes[node.parent])
                })
                .collect();
                path.reverse();
                return Searched::Found(path);
            }
            (*work, visited) = (*work + 1, visited + 1);
            if corridor.is_none()
                && visited == FIRST_NODES
                && self.is_shut_in(goal, start, jumps, work)
            {
                return Searched::NoWay;
            }
            if corridor.is_none() && visited > MAX_FREE_NODES {
                return Searched::TooLong;
            }
            let mut offer = |next: Node| {
                let (point, length) = next.toward(goal.at);
                let cost = (length + haste * point.distance(goal.at)).to_bits().max(1);
                let known = best.entry(crossing(node.poly, &next)).or_insert(u64::MAX);
                if cost < *known {
                    *known = cost;
                    open.push(Reverse((cost, nodes.len())));
                    nodes.push(next);
                }
            };
            let goes_back = |poly| poly == came_from && matches!(node.entry, Entry::Portal(_));
            self.neighbors(
                node.poly,
                |_| true,
                |poly, ends| {
                    if !goes_back(poly)
                        && corridor.is_none_or(|corridor| corridor.contains(&poly.tile))
                    {
                        offer(Node {
                            poly,
                            entry: Entry::Portal(ends),
                            parent: index,
                            ..node.through(ends, goal.at)
                        });
                    }
                },
            );
            for (number, jump) in
                jumps.iter().enumerate().filter(|(_, jump)| jump.from.poly == node.poly)
            {
                let length = node.toward(jump.from.at).1
                    + f64::from((jump.to.point() - jump.from.point()).length());
                offer(Node::at(jump.to, Entry::Jump(number), index, length));
            }
        }
        Searched::NoWay
    }

    /// The search may pass a polygon's corner on the wrong side, which leaves a bend in open ground.
    /// This skips what can be skipped, from each end in turn.
    fn shortened(&self, mut spots: Vec<Spot>, work: &mut u32) -> Vec<Spot> {
        for _ in 0..2 {
            let (mut kept, mut index) = (vec![spots[0]], 0);
            while index + 1 < spots.len() {
                let skips =
                    std::iter::successors(Some(spots.len() - 1 - index), |skip| Some(skip / 2));
                let from = spots[index];
                let mut skips = skips.take_while(|&skip| skip > 1);
                index += skips
                    .find(|skip| self.sees(from, spots[index + skip].point(), f64::INFINITY, work))
                    .unwrap_or(1);
                kept.push(spots[index]);
            }
            kept.reverse();
            spots = kept;
        }
        for index in 1..spots.len() - 1 {
            spots[index] = self.tightened([spots[index - 1], spots[index], spots[index + 1]], work);
        }
        spots
    }

    /// Draws a bend in open ground in, toward whatever it goes round.
    fn tightened(&self, [before, mut bend, after]: [Spot; 3], work: &mut u32) -> Spot {
        for (toward, from) in [(after, before), (before, after)] {
            let (start, way) = (bend, toward.point() - bend.point());
            let mut is_seen = |share: f32| {
                let spot = self.step(start, way * share);
                self.sees(from, spot.point(), f64::INFINITY, work).then_some(spot)
            };
            // Most bends are at a wall's corner, and the first look tells.
            let mut shares = [1.0 / 128.0, 1.0];
            if way.length() < 2.0 || is_seen(shares[0]).is_none() {
                continue;
            }
            for _ in 0..7 {
                let middle = shares[0].midpoint(shares[1]);
                match is_seen(middle) {
                    Some(spot) => (bend, shares[0]) = (spot, middle),
                    None => shares[1] = middle,
                }
            }
        }
        bend
    }

    fn corners(&self, nodes: &[Node], goal: Spot, jumps: &[Jump], work: &mut u32) -> Vec<Corner> {
        let jump_into = |node: &Node| {
            if let Entry::Jump(number) = node.entry { Some(&jumps[number]) } else { None }
        };
        let mut walks = nodes.chunk_by(|_, next| jump_into(next).is_none()).peekable();
        let mut corners = Vec::new();
        while let Some(walk) = walks.next() {
            let jump = walks.peek().and_then(|next| jump_into(&next[0]));
            let end = jump.map_or(goal, |jump| jump.from);
            let portal =
                |node: &Node| if let Entry::Portal(ends) = node.entry { Some(ends) } else { None };
            let portals: Vec<_> = walk.iter().filter_map(portal).collect();
            let bends = pull_tight(walk[0].root, &portals, end.at)
                .into_iter()
                .map(|(index, at)| self.spot(walk[index + 1].poly, at));
            let start = self.spot(walk[0].poly, walk[0].root);
            let spots =
                self.shortened([start].into_iter().chain(bends).chain([end]).collect(), work);
            corners.extend(spots[1..].iter().map(|spot| Corner { point: spot.point(), arc: None }));
            corners.extend(jump.map(|jump| Corner { point: jump.to.point(), arc: Some(jump.arc) }));
        }
        corners
    }
}
