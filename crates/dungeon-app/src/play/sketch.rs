//! The visited places, as lines of text.

use tumbledown_dungeon::{Direction, Kind, Position, Shot, Smell};

use super::{aids::Annotations, game::AdventureGame};

/// How many rows and columns are drawn on each side of the player.
const REACH: u32 = 6;

const LEGEND: &str = "\
( ) cave  [ ] tunnel  @ you  E way out  $ things to take  ? not visited  F flag
≈ strong smell  ~ faint smell  . stale smell  § draught  W wounded  % killed";

impl AdventureGame {
    /// Draws the visited places near the player, under the numbers of their rows and columns.
    pub fn sketch(&self) -> Vec<String> {
        let (game, notes) = (self.game(), self.annotations());
        let (grid, here) = (game.grid(), game.here().position());
        let near = |middle: u32, count: u32| {
            let first = middle
                .saturating_sub(REACH)
                .min(count.saturating_sub(2 * REACH));
            first..count.min(first + 2 * REACH + 1)
        };
        let (rows, cols) = (near(here.row, grid.rows()), near(here.col, grid.cols()));
        let margin = (rows.end - 1).to_string().len();
        let is_open = |place: Position, way: Direction| {
            let leads = |place, way| {
                game.visited(place)
                    .is_some_and(|(it, _)| it.exits().contains(way))
            };
            leads(place, way)
                || grid
                    .neighbour(place, way)
                    .is_some_and(|it| leads(it, way.opposite()))
        };
        let line = |label: &str, cell: &dyn Fn(u32) -> String| {
            let cells = String::from_iter(cols.clone().map(cell));
            format!("{label:>margin$} {cells}").trim_end().to_owned()
        };
        let mut lines = vec![line("", &|col| format!("{col:^5} "))];
        for row in rows {
            let joint = |col, way, open| {
                if is_open(Position::new(row, col), way) {
                    open
                } else {
                    " "
                }
            };
            lines.push(line(&row.to_string(), &|col| {
                let place = Position::new(row, col);
                let is_ahead = Direction::ALL.into_iter().any(|way| is_open(place, way));
                self.sketch_place(place, is_ahead, &notes) + joint(col, Direction::East, "─")
            }));
            lines.push(line("", &|col| {
                format!("  {}   ", joint(col, Direction::South, "│"))
            }));
        }
        lines.extend(LEGEND.lines().map(str::to_owned));
        lines
    }

    /// Draws one place in five columns.
    fn sketch_place(&self, position: Position, is_ahead: bool, notes: &Annotations) -> String {
        let Some((place, senses)) = self.game().visited(position) else {
            let symbol = match notes.arrows.get(&position) {
                _ if notes.flags.contains(&position) => 'F',
                Some(Shot::Wounded) => 'W',
                Some(Shot::Killed) => '%',
                _ if is_ahead => '?',
                _ => '·',
            };
            return format!("{symbol:^5}");
        };
        let smell = match senses.smell() {
            None => ' ',
            Some(_) if notes.stale_smells.contains(&position) => '.',
            Some(Smell::Faint) => '~',
            Some(Smell::Strong) => '≈',
        };
        let content = match place {
            _ if position == self.game().here().position() => '@',
            _ if place.is_end() => 'E',
            _ if place.has_loot() => '$',
            _ => ' ',
        };
        let draught = if senses.draught() { '§' } else { ' ' };
        match place.kind() {
            Kind::Cave => format!("({smell}{content}{draught})"),
            Kind::Tunnel => format!("[{smell}{content}{draught}]"),
        }
    }
}
