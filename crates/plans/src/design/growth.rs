//! Placing the rooms: the axis, then the rooms that are needed, then the wings and the vaults.

use tumbledown_dice::Stream;
use tumbledown_dungeon::Direction;

use super::{
    block::{DraftBlock, DraftSpot, axis},
    brief::{Allotment, Brief},
    chamber::{self, Chamber, Footprint, Form, Mirror},
    draft::{FloorDraft, Purpose},
};
use crate::{
    chance::PlanDraws,
    layout::Layout,
    square::turned,
    stocking::{ANTECHAMBER, BOSS, ENTRANCE, VAULT},
    theme::{Role, RolePlace},
};

/// A room is the best of this many places that fit, found in at most this many tries.
const CHOICES: usize = 10;
const TRIES: usize = 400;

/// After so many attempts, what is merely handsome gives way: keys may all lie in the first ward, and
/// the last room may have two doors.
const STRICT_ATTEMPTS: usize = 6;

/// One way to add a room, or a mirrored pair.
#[derive(Clone, Copy)]
struct Proposal<'a> {
    parent: usize,
    chamber: Chamber<'a>,
    /// The line and the length of its hallway, and its shift off that line.
    placing: [i32; 3],
    /// The parent of its twin, and the line between them.
    mirror: Option<(usize, Mirror)>,
    luck: usize,
}

/// What a new room off the axis has to be.
#[derive(Clone, Copy, Default)]
struct Wish<'a> {
    /// The first and the last ward that it may be in.
    wards: Option<[usize; 2]>,
    role: Option<&'a Role>,
    is_vault: bool,
}

struct Grower<'a, 'b> {
    draft: FloorDraft<'a>,
    brief: &'b Brief<'a>,
    /// The spare hallways so far. Each makes one loop possible.
    spares: usize,
    /// The rooms that are owed to keys, roles and vaults.
    owed: usize,
    /// No other room may be as large as a boss's that is drawn.
    largest: usize,
    /// For each room, how often in a row nothing has fitted beside it.
    misses: Vec<u8>,
    heart: DraftSpot,
    stream: &'b mut Stream,
}

/// Returns a draft with every room, if this attempt finds space for them.
pub(super) fn grow<'a>(
    brief: &Brief<'a>,
    allotment: &Allotment<'a>,
    attempt: usize,
    stream: &mut Stream,
) -> Option<FloorDraft<'a>> {
    let is_strict = attempt < STRICT_ATTEMPTS || attempt.is_multiple_of(2);
    let drawn_lair = allotment
        .last
        .and_then(|role| role.template.as_ref())
        .filter(|_| allotment.has_boss);
    let largest = drawn_lair.map_or(usize::MAX, |template| Footprint::drawn(template).area());
    let starts_natural =
        brief.layout == Layout::Caverns || brief.layout == Layout::Mixed && stream.percent(35);
    let mut first = sketch(
        brief,
        chamber::ENTRANCES,
        allotment.entrance,
        starts_natural,
        largest,
        stream,
    );
    first.role = first.role.or(built_in(brief, ENTRANCE));
    first.block = DraftBlock {
        low: [0, 0],
        high: [first.footprint.1 - 1, first.footprint.2 - 1],
    };
    let mut growth = Grower {
        draft: FloorDraft::new(
            first,
            brief.corridor,
            if allotment.floor == 1 { 0 } else { i32::MIN },
        ),
        brief,
        spares: 0,
        owed: brief.locks + allotment.wings.len() + allotment.vaults,
        largest,
        misses: vec![0; brief.rooms],
        heart: [0, 0],
        stream,
    };
    growth.lay_axis(allotment, starts_natural, is_strict)?;
    let (dead_ends, others): (Vec<&Role>, Vec<&Role>) = allotment
        .wings
        .iter()
        .partition(|role| role.place == RolePlace::DeadEnd);
    for role in others {
        growth.owed -= 1;
        let wards = (role.place == RolePlace::BeforeTheLock).then_some([0, 0]);
        growth.add_wing(Wish {
            wards,
            role: Some(role),
            is_vault: false,
        })?;
    }
    for lock in 0..brief.locks {
        growth.owed -= 1;
        // A key is best just before its lock, and will do anywhere before it.
        let mut choices = [if is_strict { [lock; 2] } else { [0; 2] }, [0, lock]].into_iter();
        choices.find_map(|wards| {
            growth.add_wing(Wish {
                wards: Some(wards),
                ..Wish::default()
            })
        })?;
    }
    // Nothing grows from these, so they are spread among the wings, lest they wall the floor in.
    let mut leaves = Vec::from_iter(dead_ends.into_iter().map(|role| Wish {
        role: Some(role),
        ..Wish::default()
    }));
    leaves.extend(std::iter::repeat_n(
        Wish {
            is_vault: true,
            ..Wish::default()
        },
        allotment.vaults,
    ));
    let (wings, shares) = (growth.unplaced(), leaves.len().max(1));
    for share in (0..shares).rev() {
        while growth.unplaced() > wings * share / shares {
            growth.add_wing(Wish::default())?;
        }
        if let Some(leaf) = leaves.pop() {
            growth.owed -= 1;
            growth.add_wing(leaf)?;
        }
    }
    (growth.spares >= brief.loops).then_some(growth.draft)
}

/// Returns one of the roles that every adventure has, unless the theme has taken its name.
fn built_in(brief: &Brief<'_>, name: &'static str) -> Option<&'static str> {
    brief
        .roles
        .iter()
        .all(|role| role.name != name)
        .then_some(name)
}

/// Returns a room that is still to be placed: a role's template, or else one of `footprints`.
fn sketch<'a>(
    brief: &Brief<'_>,
    footprints: &[Footprint<'a>],
    role: Option<&'a Role>,
    is_natural: bool,
    largest: usize,
    stream: &mut Stream,
) -> Chamber<'a> {
    let template = role.and_then(|role| role.template.as_ref());
    let Footprint(form, length, width) = footprints[stream.index(footprints.len())];
    let more = brief.corridor / 2 * 2;
    let footprint = match form {
        // Erosion takes the corners off a cavern.
        _ if is_natural => Footprint(
            Form::Plain,
            length + more + stream.within(1..=2),
            width + more + stream.within(1..=2),
        ),
        Form::Round if more > 0 => Footprint(Form::Octagon, length + more, width + more),
        Form::Gallery | Form::Nave if more > 0 => {
            Footprint(Form::Plain, length + more, width + more)
        }
        _ => Footprint(form, length + more, width + more),
    };
    let is_too_large = largest != usize::MAX && footprint.area() >= largest;
    let footprint = if is_too_large {
        Footprint(Form::Plain, 3 + more, 3 + more)
    } else {
        footprint
    };
    Chamber {
        footprint: template.map_or(footprint, Footprint::drawn),
        block: DraftBlock::default(),
        facing: Direction::East,
        is_natural: is_natural && template.is_none(),
        ward: 0,
        remove: 0,
        role: role.map(|role| &*role.name),
        is_sealed: role.is_some_and(|role| role.place == RolePlace::DeadEnd),
        is_vault: false,
        twin: None,
    }
}

impl<'a> Grower<'a, '_> {
    /// Counts the rooms that are neither placed nor owed.
    fn unplaced(&self) -> usize {
        self.brief.rooms - self.draft.chambers.len() - self.owed
    }

    /// Lays the rooms from the way in to the last. A short axis may turn; a long one winds to and fro.
    fn lay_axis(
        &mut self,
        allotment: &Allotment<'a>,
        starts_natural: bool,
        is_strict: bool,
    ) -> Option<()> {
        let (brief, last) = (self.brief, allotment.axis - 1);
        let aside = [Direction::North, Direction::South][self.stream.index(2)];
        let courses = [
            Direction::East,
            aside,
            if last > 12 {
                Direction::West
            } else {
                Direction::East
            },
            aside,
        ];
        let (mut course, mut left) = (
            0,
            if last > 12 {
                (3 * last).isqrt()
            } else {
                1 + self.stream.index(last.min(5) + 1)
            },
        );
        let shore = if brief.layout == Layout::Mixed {
            1 + self.stream.index(last.max(2) - 1)
        } else {
            usize::MAX
        };
        for step in 1..=last {
            // The last door faces the one before it, so that the lair is seen down the axis.
            if left == 0 && step < last {
                course += 1;
                left = if course % 2 == 1 {
                    2 + usize::from(last > 12)
                } else {
                    (3 * last).isqrt()
                };
            }
            left = left.saturating_sub(1);
            let is_antechamber = allotment.has_boss && step + 1 == last && last >= 3;
            let (footprints, role, name, largest) = match step == last {
                true if allotment.has_boss => {
                    (chamber::LAIRS, allotment.last, Some(BOSS), usize::MAX)
                }
                true => (chamber::HALLS, allotment.last, None, self.largest),
                false if is_antechamber => {
                    (chamber::ANTECHAMBERS, None, Some(ANTECHAMBER), self.largest)
                }
                false => (chamber::HALLS, None, None, self.largest),
            };
            (0..TRIES / 4).find_map(|tried| {
                let mut chamber = sketch(
                    brief,
                    footprints,
                    role,
                    starts_natural != (step >= shore),
                    largest,
                    self.stream,
                );
                let parent = self.draft.chambers[step - 1];
                // The locks are spread evenly, and the last of them is on the last door.
                chamber.ward = step * brief.locks / last;
                chamber.facing = courses[(course + tried / 25) % 4];
                chamber.role = chamber.role.or(name.and_then(|name| built_in(brief, name)));
                chamber.is_sealed = step == last && is_strict;
                let is_repeat =
                    tried < 10 && chamber.footprint.0 == parent.footprint.0 && !chamber.is_natural;
                let placing = self.placing(&parent, &chamber, tried >= 10, &[1, 1, 2, 3, 3]);
                let luck = self.stream.index(100);
                (!is_repeat).then(|| {
                    self.draft
                        .attach(step - 1, chamber, placing, Purpose::Fixed, luck)
                })??;
                course += tried / 25;
                self.spares += self
                    .draft
                    .add_spares(step, step - 1, usize::from(!is_strict), luck);
                Some(())
            })?;
        }
        let halls = self.draft.chambers.iter().map(|chamber| chamber.block);
        self.heart = halls.reduce(DraftBlock::joined)?.middle();
        Some(())
    }

    /// Draws the line and the length of a hallway, and how far its room is shifted. Masons centre
    /// their doors unless `anywhere` will do; water never does.
    fn placing(
        &mut self,
        parent: &Chamber<'_>,
        chamber: &Chamber<'_>,
        anywhere: bool,
        lengths: &[i32],
    ) -> [i32; 3] {
        let side = 1 - axis(chamber.facing).0;
        let mut stray = |room: &Chamber<'_>, span: i32, may: bool| match room.footprint.0 {
            _ if room.is_natural => self.stream.within(-span / 4..=span / 4),
            Form::Drawn(_) if may || span % 2 == 0 => self.stream.within(-span / 2..=span / 2),
            _ if may && span >= 7 => 2 * self.stream.within(-(span - 3) / 4..=(span - 3) / 4),
            _ => 0,
        };
        let line =
            parent.block.middle()[side] + stray(parent, parent.block.sides()[side], anywhere);
        let shift = stray(
            chamber,
            chamber.footprint.2,
            anywhere && matches!(chamber.footprint.0, Form::Drawn(_)),
        );
        let length = if parent.is_natural || chamber.is_natural {
            self.stream.within(2..=4)
        } else {
            lengths[self.stream.index(lengths.len())]
        };
        [line, length, shift]
    }

    /// Adds the best of a few rooms that fit: near the heart of the floor, mirrored, and closing a loop.
    fn add_wing(&mut self, wish: Wish<'a>) -> Option<()> {
        let chambers = self.draft.chambers.iter().zip(&self.misses).enumerate();
        let is_open = |room: &Chamber<'_>| {
            !room.is_sealed
                && wish
                    .wards
                    .is_none_or(|[first, last]| (first..=last).contains(&room.ward))
        };
        let mut parents = Vec::from_iter(
            chambers
                .filter(|(_, (room, _))| is_open(room))
                .map(|(index, (_, &misses))| (misses, index)),
        );
        if parents.iter().filter(|parent| parent.0 < 30).count() >= 8 {
            parents.retain(|parent| parent.0 < 30);
        }
        let missing = self.brief.loops.saturating_sub(self.spares);
        let is_urgent = !wish.is_vault && 3 * missing > self.unplaced();
        let (mut best, mut fitted, mut has_loop) = (None::<(i32, Proposal<'a>)>, 0, false);
        for _ in 0..TRIES + 2 * parents.len() {
            let parent = self.stream.choose(&parents)?.1;
            let (proposal, mark) = (self.propose(parent, wish), self.draft.mark());
            let built = self.build(proposal);
            self.misses[parent] = if built.is_some() {
                0
            } else {
                self.misses[parent].saturating_add(1)
            };
            if let Some(spares) = built {
                let room = &self.draft.chambers[self.draft.chambers.len() - 1];
                let distance = (0..2)
                    .map(|axis| (room.block.middle()[axis] - self.heart[axis]).pow(2))
                    .sum::<i32>()
                    .isqrt();
                let loops = spares.min(missing) as i32 * if is_urgent { 1_000 } else { 6 };
                // A pair that closes no loop would use up a room that one needs.
                let is_wasteful = is_urgent && spares == 0 && self.unplaced() <= 2 * missing;
                let pairing =
                    i32::from(proposal.mirror.is_some()) * if is_wasteful { -100 } else { 14 };
                let score =
                    loops + pairing - distance - 2 * room.remove + self.stream.within(0..=8);
                best = best
                    .filter(|best| best.0 >= score)
                    .or(Some((score, proposal)));
                fitted += 1;
            }
            self.draft.go_back(mark);
            has_loop |= built > Some(0);
            if fitted
                >= if is_urgent && !has_loop {
                    8 * CHOICES
                } else {
                    CHOICES
                }
            {
                break;
            }
        }
        let (proposal, index) = (best?.1, self.draft.chambers.len());
        self.spares += self.build(proposal)?;
        if let Some((_, mirror)) = proposal.mirror {
            self.draft.chambers[index].twin = Some((index + 1, mirror));
            self.draft.chambers[index + 1].twin = Some((index, mirror));
        }
        Some(())
    }

    fn propose(&mut self, parent: usize, wish: Wish<'a>) -> Proposal<'a> {
        let from = self.draft.chambers[parent];
        let footprints = match wish.role {
            Some(_) => chamber::ROLES,
            None if wish.is_vault => chamber::CLOSETS,
            None => chamber::WINGS,
        };
        let is_natural =
            from.is_natural != (self.brief.layout == Layout::Mixed && self.stream.percent(6));
        let mut chamber = sketch(
            self.brief,
            footprints,
            wish.role,
            is_natural,
            self.largest,
            self.stream,
        );
        chamber.facing = turned(from.facing, [0, 1, 3, 1, 3, 2][self.stream.index(6)]);
        (chamber.ward, chamber.remove) = (from.ward, from.remove + 1);
        if wish.is_vault {
            (chamber.is_sealed, chamber.is_vault, chamber.role) =
                (true, true, built_in(self.brief, VAULT));
        }
        let anywhere = self.stream.percent(45);
        let placing = self.placing(&from, &chamber, anywhere, &[1, 1, 1, 1, 2, 3]);
        // A wing is mirrored in the line that its parent is, or else across its parent.
        let across = axis(chamber.facing).0;
        let own = (across != axis(from.facing).0)
            .then(|| (parent, (across, from.block.middle()[across])));
        let can_pair = wish.role.is_none()
            && !wish.is_vault
            && !is_natural
            && !from.is_natural
            && self.unplaced() > 1;
        let mirror = from
            .twin
            .or(own)
            .filter(|_| can_pair && self.stream.percent(75));
        Proposal {
            parent,
            chamber,
            placing,
            mirror,
            luck: self.stream.index(100),
        }
    }

    /// Puts a proposal on the draft, and counts the spare hallways that come with it.
    fn build(
        &mut self,
        Proposal {
            parent,
            chamber,
            placing,
            mirror,
            luck,
        }: Proposal<'a>,
    ) -> Option<usize> {
        let purpose = if mirror.is_some() || chamber.is_sealed {
            Purpose::Fixed
        } else {
            Purpose::Planned
        };
        let mut added = vec![(
            self.draft.attach(parent, chamber, placing, purpose, luck)?,
            parent,
        )];
        if let Some((parent, (across, at))) = mirror {
            let (facing, [line, length, shift]) = (chamber.facing, placing);
            let (facing, line) = if axis(facing).0 == across {
                (facing.opposite(), line)
            } else {
                (facing, 2 * at - line)
            };
            added.push((
                self.draft.attach(
                    parent,
                    Chamber { facing, ..chamber },
                    [line, length, shift],
                    purpose,
                    luck,
                )?,
                parent,
            ));
        }
        // Spares that nobody will dig only take up space.
        let most = if self.spares < 2 * self.brief.loops {
            3
        } else {
            0
        };
        Some(
            added
                .into_iter()
                .map(|(room, parent)| self.draft.add_spares(room, parent, most, luck))
                .sum(),
        )
    }
}
