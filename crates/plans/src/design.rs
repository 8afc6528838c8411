//! Designing the floors of an adventure.
//!
//! A floor grows as a builder would draw it: an axis of halls from the way in to the last room, then
//! wings off it, mirrored where both sides have space. Kruskal's tree picks the doors from all the
//! walls that face each other, and the best of the rest become loops. Locks stand on the axis, and
//! no hallway is ever drafted between rooms that a lock parts, so none can be walked round.

mod block;
mod brief;
mod carving;
mod chamber;
mod draft;
mod growth;
mod joining;
mod shell;

use tumbledown_dice::{Seed, Stream};

use crate::{chance::PlanDraws, error::Error, plan::stack, square::Spot};
use block::DraftBlock;
use brief::Allotment;
pub(crate) use brief::Brief;
use shell::Shell;

/// The rock that is left round a plan, for its gate and for the user to dig in.
const MARGIN: i32 = 3;

/// The rooms that may be drafted for one floor, over all its attempts, before it is refused.
const PATIENCE: usize = 6_000;

/// Returns the floors, numbered, with each one's stairs down on the square of the next one's start.
pub(crate) fn floors(brief: &Brief<'_>, seed: &Seed) -> Result<Vec<Shell>, Error> {
    let allotments: Vec<_> = (1..=brief.floors)
        .map(|number| brief.allot(number))
        .collect::<Result<_, _>>()?;
    let (mut placed, mut whole, mut stairs) = (Vec::new(), None::<DraftBlock>, [0, 0]);
    for allotment in &allotments {
        let mut stream = seed
            .streams("adventure floors")
            .stream(allotment.floor as u64);
        let shell = floor(brief, allotment, &mut stream)?;
        let covering = |turns| {
            let own = shell.extent_turned(turns).shifted(stairs);
            whole.map_or(own, |whole| whole.joined(own))
        };
        // The top floor lies across its page, and each of the others folds back under those above.
        let first = stream.index(4);
        let turns = (first..first + 4).min_by_key(|&turns| {
            let [width, height] = covering(turns).sides();
            (width * height, width < height)
        });
        let turns = turns.unwrap_or(first);
        whole = Some(covering(turns));
        let (start, end) = (
            stairs,
            shell
                .floor
                .end
                .map(|end| shell.spot_turned(end, turns))
                .unwrap_or_default(),
        );
        stairs = [start[0] + end[0], start[1] + end[1]];
        placed.push((shell, turns, start));
    }
    let whole = whole.unwrap_or_default().grown(MARGIN);
    let laid = placed.into_iter().map(|(shell, turns, start)| {
        let start = Spot::new(
            (start[0] - whole.low[0]) as u32,
            (start[1] - whole.low[1]) as u32,
        );
        shell.laid(turns, start, whole.sides())
    });
    let (mut floors, barriers): (Vec<_>, Vec<_>) = laid
        .map(|shell| (shell.floor, (shell.locks, shell.secret_doors)))
        .unzip();
    stack(&mut floors);
    Ok(floors
        .into_iter()
        .zip(barriers)
        .map(|(floor, (locks, secret_doors))| Shell {
            floor,
            locks,
            secret_doors,
        })
        .collect())
}

fn floor(
    brief: &Brief<'_>,
    allotment: &Allotment<'_>,
    stream: &mut Stream,
) -> Result<Shell, Error> {
    let attempt = |attempt| {
        let draft = growth::grow(brief, allotment, attempt, stream)?;
        let joints = joining::join(&draft, brief, allotment, stream)?;
        carving::carve(&draft, &joints, brief, allotment, stream)
    };
    let attempts = (PATIENCE / brief.rooms).max(12);
    (0..attempts).find_map(attempt).ok_or(Error::NoLayout {
        floor: allotment.floor,
        loops: brief.loops,
    })
}
