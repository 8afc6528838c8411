//! Choosing which hallways are dug, which of them are locked or secret, and where the keys lie.

use std::cmp::Reverse;

use tumbledown_dice::Stream;

use super::{
    brief::{Allotment, Brief},
    draft::{FloorDraft, Hallway, Purpose},
};
use crate::{chance::PlanDraws, room::LinkKind, survey::distances};

pub(super) struct Joints<'a> {
    /// The hallways to dig. One that is `Open` may still get a door. The locks are in the order of the way.
    pub(super) dug: Vec<(&'a Hallway, LinkKind)>,
    /// The room that holds each lock's key.
    pub(super) holders: Vec<usize>,
}

/// Returns `None` if some key has no room to be fetched from.
pub(super) fn join<'a>(
    draft: &'a FloorDraft<'_>,
    brief: &Brief<'_>,
    allotment: &Allotment<'_>,
    stream: &mut Stream,
) -> Option<Joints<'a>> {
    let (tree, mut rest) = kruskal(draft, stream);
    let kind = |hallway: &Hallway| match hallway.rooms.map(|room| &draft.chambers[room]) {
        [_, far] if far.is_vault => LinkKind::Secret,
        [near, far] if near.ward != far.ward => LinkKind::Locked,
        _ => LinkKind::Open,
    };
    let mut dug = Vec::from_iter(tree.into_iter().map(|hallway| (hallway, kind(hallway))));

    // The best loop is a short hallway that saves a long way round.
    let tree = links(draft, &dug, |_| true);
    rest.sort_by_cached_key(|hallway| {
        Reverse(
            3 * distances(&tree, hallway.rooms[0])[hallway.rooms[1]]
                .unwrap_or(0)
                .min(6) as i32
                - hallway.length,
        )
    });
    rest.truncate(brief.loops);
    rest.sort_by_key(|hallway| hallway.length);
    let short_cuts = brief.secret_doors - allotment.vaults;
    dug.extend(rest.into_iter().enumerate().map(|(rank, hallway)| {
        (
            hallway,
            if rank < short_cuts {
                LinkKind::Secret
            } else {
                LinkKind::Open
            },
        )
    }));

    // A detour is how much longer the way to the end is by a room, whether or not secrets are found.
    let (last, mut detours) = (allotment.axis - 1, vec![u32::MAX; draft.chambers.len()]);
    for knows_secrets in [false, true] {
        let links = links(draft, &dug, |kind| {
            knows_secrets || kind != LinkKind::Secret
        });
        let [from_start, from_end] = [0, last].map(|room| distances(&links, room));
        for (room, detour) in detours.iter_mut().enumerate() {
            *detour = from_start[room]
                .zip(from_end[room])
                .map_or(0, |(there, on)| there + on - from_start[last].unwrap_or(0))
                .min(*detour);
        }
    }
    let mut holders = Vec::new();
    for lock in 0..brief.locks {
        let rooms = draft
            .chambers
            .iter()
            .enumerate()
            .filter(|&(index, room)| room.ward <= lock && detours[index] > 0);
        let (holder, _) =
            rooms.max_by_key(|&(index, room)| (room.role.is_none(), room.ward, detours[index]))?;
        detours[holder] = 0;
        holders.push(holder);
    }
    Some(Joints { dug, holders })
}

/// Returns the hallways of the lightest tree that joins every room, and then the others.
fn kruskal<'a>(
    draft: &'a FloorDraft<'_>,
    stream: &mut Stream,
) -> (Vec<&'a Hallway>, Vec<&'a Hallway>) {
    let mut hallways = Vec::from_iter(&draft.hallways);
    hallways.sort_by_cached_key(|hallway| match hallway.purpose {
        Purpose::Fixed => 0,
        Purpose::Planned => hallway.length + stream.within(0..=2),
        Purpose::Spare => hallway.length + stream.within(1..=4),
    });
    let mut leaders = Vec::from_iter(0..draft.chambers.len());
    hallways.into_iter().partition(|hallway| {
        let [one, other] = hallway.rooms.map(|mut room| {
            while leaders[room] != room {
                leaders[room] = leaders[leaders[room]];
                room = leaders[room];
            }
            room
        });
        leaders[other] = one;
        one != other
    })
}

fn links(
    draft: &FloorDraft<'_>,
    dug: &[(&Hallway, LinkKind)],
    counts: impl Fn(LinkKind) -> bool,
) -> Vec<Vec<usize>> {
    let mut links = vec![Vec::new(); draft.chambers.len()];
    for &(
        &Hallway {
            rooms: [one, other],
            ..
        },
        _,
    ) in dug.iter().filter(|dug| counts(dug.1))
    {
        links[one].push(other);
        links[other].push(one);
    }
    links
}
