//! Pulls a line tight through a row of portals.

use glamx::DVec2;

/// The corners between `start` and `end`, each with the index of its portal. A portal is its right
/// end and its left.
pub(super) fn pull_tight(start: DVec2, portals: &[[DVec2; 2]], end: DVec2) -> Vec<(usize, DVec2)> {
    let portal = |index: usize| portals.get(index).copied().unwrap_or([end; 2]);
    let (mut corners, mut apex, mut index) = (Vec::new(), start, 0);
    // The right and the left limit of what can be seen from the apex, each with its portal.
    let mut limits: [Option<(usize, DVec2)>; 2] = [None; 2];
    while index <= portals.len() {
        let mut next = index + 1;
        for (side, inward) in [(0, 1.0), (1, -1.0)] {
            let point = portal(index)[side];
            let turn_from =
                |(_, limit): (usize, DVec2)| (limit - apex).perp_dot(point - apex) * inward;
            if point.distance_squared(apex) < 1e-8 {
                limits[side] = None;
            } else if let Some(corner) = limits[1 - side].filter(|&other| {
                turn_from(other) > 1e-9 && limits[side].is_none_or(|own| turn_from(own) >= 0.0)
            }) {
                corners.push(corner);
                (apex, limits, next) = (corner.1, [None; 2], corner.0 + 1);
                break;
            } else if limits[side].is_none_or(|own| turn_from(own) >= 0.0) {
                limits[side] = Some((index, point));
            }
        }
        index = next;
    }
    corners.retain(|&(portal, _)| portal < portals.len());
    corners
}
