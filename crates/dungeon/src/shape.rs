//! The outline of a dungeon: which places of its grid are open, and which are solid rock.

use std::{fmt, str::FromStr, sync::Arc};

use crate::{Error, Grid, MAX_LEVEL_LOCATIONS, Position, Wrap, memory};

/// The outline of a dungeon, for [`Builder::shape`](crate::Builder::shape). The rest of the grid is
/// solid rock.
///
/// ```
/// use tumbledown_dungeon::{Dungeon, Position, Shape};
///
/// let dungeon = Dungeon::builder(9, 9).shape(Shape::Ring).generate(7)?;
/// assert_eq!(dungeon.location(Position::new(4, 4)), None);
/// # Ok::<(), tumbledown_dungeon::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// The largest ellipse that fits the grid.
    Circle,
    /// A point at the middle of each side.
    Diamond,
    /// The middle third of the rows, and that of the columns.
    Cross,
    /// A circle round a core of rock half as wide.
    Ring,
    /// An outline of your own, of the same size as the grid.
    Drawn(Outline),
}

impl Shape {
    /// The shapes that stretch to fit any grid, with their names.
    pub const NAMED: &[(&str, Self)] = &[
        ("circle", Self::Circle),
        ("diamond", Self::Diamond),
        ("cross", Self::Cross),
        ("ring", Self::Ring),
    ];

    /// Returns whether `position` is open. Whole numbers keep the answer the same on every machine.
    pub(crate) fn contains(&self, grid: Grid, position: Position) -> bool {
        let (rows, cols) = (u64::from(grid.rows()), u64::from(grid.cols()));
        // Twice the distance from the middle of the grid to the middle of the place.
        let down = (2 * u64::from(position.row) + 1).abs_diff(rows);
        let across = (2 * u64::from(position.col) + 1).abs_diff(cols);
        let in_circle = |down: u64, across: u64| {
            let square = |length: u64| u128::from(length).pow(2);
            square(down * cols) + square(across * rows) <= square(rows * cols)
        };
        match self {
            Self::Circle => in_circle(down, across),
            // The slack lets all four points reach their sides.
            Self::Diamond => down * cols + across * rows <= rows * cols + rows.abs_diff(cols),
            Self::Cross => down <= (rows / 3).max(1) || across <= (cols / 3).max(1),
            Self::Ring => {
                // The core never touches the rim, even at a corner, so the ring is one piece.
                let in_core = in_circle(2 * down, 2 * across) && in_circle(down + 2, across + 2);
                in_circle(down, across) && !in_core
            }
            Self::Drawn(outline) => outline.open[grid.index(position) as usize],
        }
    }
}

/// An outline drawn place by place. As text, `#` or `X` is solid rock and `.` or `o` is open.
///
/// ```
/// use tumbledown_dungeon::{Dungeon, Outline, Shape};
///
/// let horseshoe: Outline = "..##..\n..##..\n......".parse()?;
/// let builder = Dungeon::builder(horseshoe.rows(), horseshoe.cols());
/// assert_eq!(builder.shape(Shape::Drawn(horseshoe)).generate(1)?.location_count(), 14);
/// # Ok::<(), tumbledown_dungeon::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    size: Grid,
    open: Arc<Vec<bool>>,
}

impl Outline {
    /// Makes the outline in which the places that are open are those for which `is_open` holds.
    ///
    /// # Errors
    ///
    /// Refuses an outline with nothing open, or with more than [`MAX_LEVEL_LOCATIONS`] places.
    pub fn from_fn(
        rows: u32,
        cols: u32,
        mut is_open: impl FnMut(Position) -> bool,
    ) -> Result<Self, Error> {
        let size = Grid::new(rows, cols, Wrap::None)?.at_most(MAX_LEVEL_LOCATIONS)?;
        let mut open = memory::filled(false, size.locations() as usize)?;
        for (position, open) in size.positions().zip(&mut open) {
            *open = is_open(position);
        }
        if !open.contains(&true) {
            return Err(Error::BadOutline("it is all solid rock".into()));
        }
        let open = Arc::new(open);
        Ok(Self { size, open })
    }

    /// Returns the number of rows.
    pub fn rows(&self) -> u32 {
        self.size.rows()
    }

    /// Returns the number of columns.
    pub fn cols(&self) -> u32 {
        self.size.cols()
    }
}

/// What stands for solid rock in text, and what for open ground.
const ROCK: [char; 3] = ['#', 'X', 'x'];
const OPEN: [char; 3] = ['.', 'o', 'O'];

/// Returns the marks of a line, less the commas, tabs or spaces if one follows each.
fn marks(line: &str) -> impl Iterator<Item = char> + Clone {
    let mut between = line.chars().skip(1).step_by(2);
    let is_spaced = line.len() % 2 == 1 && between.all(|mark| " \t,;".contains(mark));
    line.chars().step_by(1 + usize::from(is_spaced))
}

/// Blank lines before and after the drawing, and spaces at either end of a line, do not count.
impl FromStr for Outline {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}').trim_end();
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        let lines = (1..).zip(text.split(line_end).map(str::trim));
        let (mut open, mut rows, mut cols) = (Vec::new(), 0, 0);
        for (number, line) in lines.skip_while(|(_, line)| line.is_empty()) {
            let wrong = |what| Err(Error::BadOutline(format!("line {number} has {what}")));
            for mark in marks(line) {
                if !ROCK.contains(&mark) && !OPEN.contains(&mark) {
                    return wrong(format!(
                        "{mark:?}, which is neither rock (# or X) nor open (. or o)"
                    ));
                }
                memory::push(&mut open, OPEN.contains(&mark))?;
            }
            let found = open.len() - rows * cols;
            if rows > 0 && found != cols {
                return wrong(format!("a length of {found}, and those above it {cols}"));
            }
            (rows, cols) = (rows + 1, found);
        }
        if open.is_empty() {
            return Err(Error::BadOutline("it is empty".into()));
        }
        if !text.contains(ROCK) && text.contains('.') && text.contains(['o', 'O']) {
            return Err(Error::BadOutline(
                "both . and o are open, so it has no rock".into(),
            ));
        }
        let [height, width] = [rows, cols].map(|n| n.try_into().unwrap_or(u32::MAX));
        Self::from_fn(height, width, |at| {
            open[at.row as usize * cols + at.col as usize]
        })
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.open.chunks(self.cols() as usize).try_for_each(|row| {
            let marks = row.iter().map(|&open| if open { '.' } else { '#' });
            writeln!(f, "{}", String::from_iter(marks))
        })
    }
}
