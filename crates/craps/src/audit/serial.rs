//! Whether one roll tells anything about the next.

use super::{
    statistics::{self, LEAST_EXPECTED},
    test::Omission,
    totals::place,
};
use crate::Roll;

/// Ways to sort the totals from 2 to 12 into kinds, finest first. A shorter log needs fewer kinds.
const SORTINGS: [[usize; 11]; 4] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    [0, 0, 0, 1, 2, 3, 4, 5, 6, 6, 6],
    [0, 0, 0, 1, 1, 2, 3, 3, 4, 4, 4],
    [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2],
];

/// With fewer rolls, fair dice are expected too seldom in some cell of the coarsest sorting.
const FEWEST_ROLLS: u64 = 66;

/// Returns the p-value that the kind of each total is independent of the kind before it.
///
/// What is expected comes from the log's own counts, so loaded dice with no memory pass.
pub(super) fn test(rolls: &[Roll]) -> Result<f64, Omission> {
    if (rolls.len() as u64) < FEWEST_ROLLS {
        return Err(Omission::NeedsRolls(FEWEST_ROLLS));
    }
    let mut follows = [[0; 11]; 11];
    for pair in rolls.windows(2) {
        follows[place(pair[0].total())][place(pair[1].total())] += 1;
    }
    let sorted = |sorting| independence(&follows, sorting);
    SORTINGS.iter().find_map(sorted).ok_or(Omission::TooUneven)
}

/// Returns `None` if some pair of kinds that both came is expected too seldom.
fn independence(follows: &[[u64; 11]; 11], kinds: &[usize; 11]) -> Option<f64> {
    let (mut counts, mut firsts, mut seconds) = ([[0; 11]; 11], [0; 11], [0; 11]);
    for (row, &first) in follows.iter().zip(kinds) {
        for (&count, &second) in row.iter().zip(kinds) {
            counts[first][second] += count;
            firsts[first] += count;
            seconds[second] += count;
        }
    }
    let pairs = firsts.iter().sum::<u64>() as f64;
    let seen = |sums: [u64; 11]| Vec::from_iter((0..11).filter(|&kind| sums[kind] > 0));
    let (rows, columns) = (seen(firsts), seen(seconds));
    let mut cells = Vec::new();
    for &row in &rows {
        let expected = |column: usize| firsts[row] as f64 * seconds[column] as f64 / pairs;
        cells.extend((columns.iter()).map(|&column| (counts[row][column], expected(column))));
    }
    let freedom = (rows.len() - 1) * (columns.len() - 1);
    let is_sound = freedom > 0 && cells.iter().all(|cell| cell.1 >= LEAST_EXPECTED);
    is_sound.then(|| statistics::chi_square(cells.into_iter(), freedom))
}
