//! What an adventure is asked to have, and how a floor's rooms are shared out to meet that.

use crate::{
    error::Error,
    layout::Layout,
    theme::{Role, RolePlace, applies},
};

pub(crate) struct Brief<'a> {
    pub(crate) layout: Layout,
    pub(crate) floors: usize,
    /// These four are counted on each floor.
    pub(crate) rooms: usize,
    pub(crate) loops: usize,
    pub(crate) locks: usize,
    pub(crate) secret_doors: usize,
    pub(crate) corridor: i32,
    pub(crate) roles: &'a [Role],
}

/// What the rooms of one floor are for.
pub(super) struct Allotment<'a> {
    /// From 1.
    pub(super) floor: usize,
    pub(super) has_boss: bool,
    /// The rooms from the way in to the last room, both included.
    pub(super) axis: usize,
    /// The rooms behind secret doors. The other secret doors are short cuts.
    pub(super) vaults: usize,
    pub(super) entrance: Option<&'a Role>,
    pub(super) last: Option<&'a Role>,
    /// A role for each room off the axis that must have one.
    pub(super) wings: Vec<&'a Role>,
}

impl<'a> Brief<'a> {
    pub(super) fn allot(&self, floor: usize) -> Result<Allotment<'a>, Error> {
        let roles = self.roles.iter().filter(|role| applies(role.floors, floor));
        let at = |place| roles.clone().find(|role| role.place == place);
        let wings = roles.clone().filter(|role| !role.is_an_end());
        let wings = Vec::from_iter(wings.flat_map(|role| std::iter::repeat_n(role, role.count)));

        // Each lock takes a room of the axis, and a room off it for its key.
        let shortest = self.locks.max(1) + 1;
        let needed = shortest + self.locks + wings.len();
        let fewest_vaults = self.secret_doors.saturating_sub(self.loops);
        let Some(spare) = self.rooms.checked_sub(needed + fewest_vaults) else {
            return Err(Error::TooFewRooms {
                floor,
                asked: self.rooms,
                least: needed + fewest_vaults,
            });
        };
        // A flat map has no more loops than this, however its rooms lie.
        if self.loops > 2 * self.rooms - 5 {
            return Err(Error::NoLayout {
                floor,
                loops: self.loops,
            });
        }
        // Each loop takes about one more room, and only then are vaults and a long axis afforded.
        let spare = spare.saturating_sub(self.loops);
        let more_vaults = self
            .secret_doors
            .div_ceil(2)
            .saturating_sub(fewest_vaults)
            .min(spare);
        let handsome = (2 * self.rooms).isqrt() + usize::from(self.rooms >= 10);
        Ok(Allotment {
            floor,
            has_boss: floor == self.floors,
            axis: handsome.clamp(shortest, shortest + spare - more_vaults),
            vaults: fewest_vaults + more_vaults,
            entrance: at(RolePlace::Entrance),
            last: at(RolePlace::Last),
            wings,
        })
    }
}
