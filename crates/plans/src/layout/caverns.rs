//! Natural chambers and passages, worn out of the skeleton a square at a time.
//!
//! A square changes only if the floor around it is one unbroken arc. Such a change can neither join
//! two floors nor part one, leaves no rock standing free, and lets no floors touch at a corner.

use std::collections::VecDeque;

use tumbledown_dice::Stream;

use super::excavation::{DigSite, Excavation};
use crate::{
    chance::{Hills, PlanDraws},
    ground::{Ground, Plot},
    square::Spot,
};

/// Hollows out every natural room, and lets the passages between them wander.
pub(super) fn erode(excavation: &mut Excavation, site: &DigSite<'_>, stream: &mut Stream) {
    let mut rooms = site.order.clone();
    rooms.retain(|&room| !excavation.is_built(room));
    if rooms.is_empty() {
        return;
    }
    let softness = Hills::new(stream, 3);
    for &room in &rooms {
        hollow(excavation, site, room, softness, stream);
    }
    wander(excavation, Hills::new(stream, 3));
    for room in rooms {
        let bounds = excavation.chambers[room].1;
        for spot in bounds.spots().filter(|_| stream.percent(5)) {
            if excavation.ground.at(spot).room == room as u32 + 1 {
                excavation.ground.raise_pillar(spot);
            }
        }
    }
}

/// Spreads a chamber over a slanted oval, further where the rock is soft.
fn hollow(
    excavation: &mut Excavation,
    site: &DigSite<'_>,
    room: usize,
    softness: Hills,
    stream: &mut Stream,
) {
    let (anchor, size) = (
        excavation.anchor(site.network.caves[room]),
        site.sizes[room],
    );
    let (number, ground) = (room as u32 + 1, &mut excavation.ground);
    // Lengths are in half squares, so that a side is also a radius.
    let (across, down) = (size.width + 1, size.height + 1);
    let (east, south) = (
        stream.within(-across / 3..=across / 3),
        stream.within(-down / 3..=down / 3),
    );
    let slant = stream.within(-90..=90);
    let is_within = |spot: Spot| {
        let x = (2 * (spot.x as i32 - anchor.x as i32) - east) * 100 / across;
        let y = (2 * (spot.y as i32 - anchor.y as i32) - south) * 100 / down;
        let distance = (x * x + y * y + x * y * slant / 100) / 100;
        distance < 10 + 2 * softness.at(spot.x, spot.y) as i32
    };

    let bounds = &mut excavation.chambers[room].1;
    let mut frontier: VecDeque<_> = bounds.spots().flat_map(Spot::beside).collect();
    while let Some(spot) = frontier.pop_front() {
        let plot = ground.at(spot);
        let is_own_passage = !plot.is_rock() && plot.natural && !plot.fixed;
        if plot.room == 0
            && ground.is_inside(spot, 2)
            && is_within(spot)
            && (is_own_passage || plot.is_rock() && can_change(ground, spot))
        {
            ground.dig(spot, number, true);
            *bounds = bounds.including(spot);
            frontier.extend(spot.beside());
        }
    }
}

/// Widens the passages where the rock is soft and fills them in where it is hard, which bends them.
fn wander(excavation: &mut Excavation, softness: Hills) {
    let ground = &mut excavation.ground;
    let is_passage = |plot: Plot| !plot.is_rock() && plot.natural && plot.room == 0;
    let spots = ground.bounds().spots();
    let mut passages: Vec<_> = spots.filter(|&spot| is_passage(ground.at(spot))).collect();
    for least in [30, 52] {
        for index in 0..passages.len() {
            for spot in passages[index].beside() {
                if ground.at(spot).is_rock()
                    && can_change(ground, spot)
                    && softness.at(spot.x, spot.y) > least
                {
                    // What touches a chamber joins it, so that no way leads round one.
                    let room_of = |near: &Spot| ground.at(*near).room.checked_sub(1);
                    if let Some(room) = spot.beside().iter().find_map(room_of) {
                        ground.dig(spot, room + 1, true);
                        let bounds = &mut excavation.chambers[room as usize].1;
                        *bounds = bounds.including(spot);
                    } else if spot.around().iter().find_map(room_of).is_none() {
                        ground.dig(spot, 0, true);
                        passages.push(spot);
                    }
                }
            }
        }
    }
    passages.retain(|spot| softness.at(spot.x, spot.y) < 50);
    passages.sort_by_cached_key(|spot| softness.at(spot.x, spot.y));
    for _ in 0..2 {
        for &spot in &passages {
            if !ground.at(spot).is_rock() && can_change(ground, spot) {
                *ground.at_mut(spot) = Plot::ROCK;
            }
        }
    }
}

/// Returns whether `spot` can turn from rock to floor, or back, and leave all masonry as it is.
pub(crate) fn can_change(ground: &Ground, spot: Spot) -> bool {
    if ground.at(spot).fixed || !ground.is_inside(spot, 2) {
        return false;
    }
    let around = spot.around().map(|near| ground.at(near));
    let open = around.map(|plot| !plot.is_rock());
    let arcs = (0..8).filter(|&index| open[index] && !open[(index + 1) % 8]);
    let open_sides = open.iter().step_by(2).filter(|&&open| open);
    arcs.count() == 1
        && (1..4).contains(&open_sides.count())
        && around.iter().all(|plot| plot.is_rock() || plot.natural)
}
