//! Choosing pits that a player can walk round and then point to.
//!
//! Only two proofs are relied on: no draught next door, and a tunnel with its four sides known.
//! Neither is lost by knowing more, so the order in which a player explores makes no difference.

use tumbledown_dice::Seed;

use crate::{Error, clues::is_known_tunnel, generate::work::Work, maze::Maze};

/// So many random orders of the caves are tried, or fewer if locations times caves times orders
/// would pass the most work. Seeded results depend on both.
const MOST_ORDERS: usize = 24;
const MOST_WORK: usize = 20_000_000;

/// Returns `wanted` of the `caves`, or as many as were found room for. Asking for that number gives
/// the same ones. Of the sets that are tried, it is the one that most often makes a player think.
pub(super) fn choose(
    maze: &Maze,
    start: u32,
    caves: &[u32],
    wanted: u64,
    seed: &Seed,
    work: Work,
) -> Result<Vec<u32>, Error> {
    let orders = (MOST_WORK / (maze.cells.len() * caves.len()).max(1)).clamp(1, MOST_ORDERS);
    let (mut best, mut most_puzzles) = (Vec::new(), 0);
    for number in 0..orders as u64 {
        let mut caves = caves.to_vec();
        seed.streams("no-guess pits")
            .stream(number)
            .shuffle(&mut caves);
        // A pit that only tunnels lead to is found at a glance, so those beside a fork come first.
        let is_fork = |(_, next)| maze[next].exits().count() > 2;
        caves.sort_by_key(|&cave| !maze.neighbours(cave).any(is_fork));
        let mut trial = Trial::new(maze, start);
        for cave in caves {
            if trial.pits.len() as u64 == wanted {
                break;
            }
            work.report(best.len().max(trial.pits.len()) as u64, wanted)?;
            trial.dig_if_fair(cave);
        }
        let puzzles = trial.explore() + trial.false_leads();
        if (trial.pits.len(), puzzles) > (best.len(), most_puzzles) {
            (best, most_puzzles) = (trial.pits, puzzles);
        }
    }
    Ok(best)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Suspicion {
    Unseen,
    /// Only places with a draught are known to lead to it.
    Suspect,
    Reached,
}

/// Some pits that are fair together.
struct Trial<'a> {
    maze: &'a Maze,
    start: u32,
    /// The number of locations that are not solid rock.
    places: usize,
    pits: Vec<u32>,
    /// How many pits each location has an exit to.
    pits_beside: Vec<u8>,
    standings: Vec<Suspicion>,
    reached: Vec<u32>,
}

impl<'a> Trial<'a> {
    fn new(maze: &'a Maze, start: u32) -> Self {
        Self {
            maze,
            start,
            places: maze.count(|cell| cell.exits().count() > 0) as usize,
            pits: Vec::new(),
            pits_beside: vec![0; maze.cells.len()],
            standings: vec![Suspicion::Unseen; maze.cells.len()],
            reached: Vec::new(),
        }
    }

    fn dig_if_fair(&mut self, cave: u32) {
        let beside = || self.maze.neighbours(cave).map(|(_, next)| next as usize);
        beside().for_each(|next| self.pits_beside[next] += 1);
        self.pits.push(cave);
        if !self.is_fair() {
            self.pits.pop();
            let beside = self.maze.neighbours(cave);
            beside.for_each(|(_, next)| self.pits_beside[next as usize] -= 1);
        }
    }

    /// Returns whether proven steps reach every other place, after which each pit is the only
    /// suspect of some draught.
    fn is_fair(&mut self) -> bool {
        self.explore();
        let is_witness = |(_, next): (_, u32)| {
            let next = next as usize;
            self.standings[next] == Suspicion::Reached && self.pits_beside[next] == 1
        };
        let is_proved = |&pit: &u32| self.maze.neighbours(pit).any(is_witness);
        self.reached.len() + self.pits.len() == self.places && self.pits.iter().all(is_proved)
    }

    /// Counts the exits from places with a draught, beyond one to come in by and one to the pit.
    /// They are what makes a dilemma for a player who explores in another order than ours.
    fn false_leads(&self) -> u32 {
        let draughts = (self.reached.iter()).filter(|&&it| self.pits_beside[it as usize] > 0);
        let leads = |&it: &u32| u32::from(self.maze[it].exits().count().saturating_sub(2));
        draughts.map(leads).sum()
    }

    /// Takes every proven step, and returns how many draughts had several suspects when reached.
    fn explore(&mut self) -> u32 {
        let (maze, standings, reached) = (self.maze, &mut self.standings, &mut self.reached);
        standings.fill(Suspicion::Unseen);
        standings[self.start as usize] = Suspicion::Reached;
        reached.clear();
        reached.push(self.start);
        let (mut suspects, mut done, mut dilemmas) = (Vec::new(), 0, 0);
        while done < reached.len() {
            while let Some(&here) = reached.get(done) {
                done += 1;
                let is_calm = self.pits_beside[here as usize] == 0;
                let mut in_doubt = 0;
                for (_, next) in maze.neighbours(here) {
                    let standing = &mut standings[next as usize];
                    if *standing != Suspicion::Reached && is_calm {
                        *standing = Suspicion::Reached;
                        reached.push(next);
                    } else if *standing == Suspicion::Unseen {
                        *standing = Suspicion::Suspect;
                        suspects.extend((!maze[next].is_cave()).then_some(next));
                    }
                    in_doubt += u8::from(*standing == Suspicion::Suspect);
                }
                dilemmas += u32::from(in_doubt > 1);
            }
            suspects.retain(|&suspect| {
                let is_reached = |place: u32| standings[place as usize] == Suspicion::Reached;
                if is_reached(suspect) {
                    return false;
                }
                let exits = |place| is_reached(place).then(|| maze[place].exits());
                let is_cleared = is_known_tunnel(maze.grid, exits, suspect);
                if is_cleared {
                    standings[suspect as usize] = Suspicion::Reached;
                    reached.push(suspect);
                }
                !is_cleared
            });
        }
        dilemmas
    }
}
