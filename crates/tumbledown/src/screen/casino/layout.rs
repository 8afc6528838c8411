//! Where each bet is printed on the felt.

use ratatui::layout::Rect;
use tumbledown_craps::{
    Point,
    table::{Bet, BetKind, Rules},
};

/// The rows under the numbers. A come bet gets there by itself, so its spot takes the odds.
const ROWS: [(&str, BetKind); 5] = [
    ("Don't come", BetKind::DontComeOdds),
    ("Lay", BetKind::Lay),
    ("Buy", BetKind::Buy),
    ("Come", BetKind::ComeOdds),
    ("Place", BetKind::Place),
];

/// The bands from the middle of the table to the rail, each a wide spot and perhaps a narrow one.
const BANDS: [&[(&str, BetKind)]; 4] = [
    &[("COME", BetKind::Come), ("DON'T COME", BetKind::DontCome)],
    &[("FIELD  2·3·4·9·10·11·12", BetKind::Field)],
    &[
        ("DON'T PASS BAR 12", BetKind::DontPass),
        ("ODDS", BetKind::DontPassOdds),
    ],
    &[("PASS LINE", BetKind::Pass), ("ODDS", BetKind::PassOdds)],
];

const ONE_ROLL: [(&str, BetKind); 9] = [
    ("Seven", BetKind::AnySeven),
    ("Craps", BetKind::AnyCraps),
    ("Two", BetKind::Two),
    ("Three", BetKind::Three),
    ("Eleven", BetKind::Eleven),
    ("Twelve", BetKind::Twelve),
    ("Horn", BetKind::Horn),
    ("World", BetKind::World),
    ("C & E", BetKind::CAndE),
];

const BONUSES: [(&str, BetKind); 4] = [
    ("Small", BetKind::Small),
    ("Tall", BetKind::Tall),
    ("All", BetKind::All),
    ("Fire", BetKind::Fire),
];

/// A place for chips.
#[derive(Clone, Debug)]
pub(in crate::screen) struct BetSpot {
    /// `None` is the spot for every bet that has none of its own.
    pub(super) bet: Option<Bet>,
    pub(super) label: String,
    pub(super) area: Rect,
}

/// The printed felt. Its spots come in the same order at any size.
#[derive(Debug, Default)]
pub(in crate::screen) struct FeltLayout {
    /// The whole felt, with its outer line.
    pub(super) area: Rect,
    pub(in crate::screen) spots: Vec<BetSpot>,
    /// What has a line round it.
    pub(super) boxes: Vec<Rect>,
    /// The head of each number's column.
    pub(super) numbers: Vec<(Point, Rect)>,
    /// Where the puck waits.
    pub(super) corner: Rect,
    /// Words that are not a spot's.
    pub(super) captions: Vec<(&'static str, Rect)>,
}

impl FeltLayout {
    /// Lays out the top of `room`, which is at least 80 by 16.
    pub(in crate::screen) fn new(rules: &Rules, room: Rect) -> Self {
        let mut layout = Self::default();
        let inside = Rect::new(room.x + 1, room.y + 1, room.width - 2, 0);
        let y = layout.add_numbers(rules, inside) + 1;
        let band = if room.height >= 20 { 2 } else { 1 };
        let lower = Rect {
            y,
            height: 4 * band + 3,
            ..inside
        };
        let width = lower.width / 2;
        layout.add_bands(rules, Rect { width, ..lower }, band);
        let (x, width) = (lower.x + width + 1, lower.width - width - 1);
        layout.add_middle(Rect { x, width, ..lower }, band);
        layout
            .spots
            .retain(|spot| spot.bet.is_none_or(|bet| rules.offers(bet)));
        layout.area = Rect {
            height: lower.bottom() + 1 - room.y,
            ..room
        };
        layout
    }

    fn add(&mut self, bet: Option<Bet>, label: impl Into<String>, area: Rect) {
        let label = label.into();
        self.spots.push(BetSpot { bet, label, area });
    }

    /// Returns the row of the line under the numbers.
    fn add_numbers(&mut self, rules: &Rules, inside: Rect) -> u16 {
        let offered = |(_, kind): &(&str, BetKind)| rules.bets().any(|bet| bet.kind() == *kind);
        let rows: Vec<_> = ROWS.into_iter().filter(offered).collect();
        let height = rows.len() as u16 + 1;
        let count = rules.variant().points().count() as u16;
        let least_margin = if count > 6 { 8 } else { 12 };
        let pitch = (inside.width - least_margin) / count;
        let margin = Rect {
            width: inside.width - pitch * count,
            height,
            ..inside
        };
        self.boxes.push(margin);
        self.corner = margin;
        for (row, (caption, _)) in margin.rows().skip(1).zip(&rows) {
            self.captions.push((caption, row));
        }
        for (index, point) in (0..).zip(rules.variant().points()) {
            let x = margin.right() + 1 + index * pitch;
            let column = Rect::new(x, inside.y, pitch - 1, height);
            self.boxes.push(column);
            self.numbers.push((point, column));
            for (row, (_, kind)) in column.rows().skip(1).zip(&rows) {
                if let Some(bet) = Bet::numbered(*kind, point.get()) {
                    self.add(Some(bet), "", row);
                }
            }
        }
        margin.bottom()
    }

    fn add_bands(&mut self, rules: &Rules, area: Rect, height: u16) {
        for (y, band) in (area.y..).step_by(usize::from(height) + 1).zip(BANDS) {
            let whole = Rect { y, height, ..area };
            let offered = |kind| Bet::new(kind).is_some_and(|bet| rules.offers(bet));
            let band: Vec<_> = band.iter().filter(|(_, kind)| offered(*kind)).collect();
            let narrow = area.width * 2 / 5;
            let parts = match band.len() {
                2 => vec![
                    Rect {
                        width: area.width - narrow - 1,
                        ..whole
                    },
                    Rect {
                        x: area.right() - narrow,
                        width: narrow,
                        ..whole
                    },
                ],
                _ => vec![whole],
            };
            if band.is_empty() {
                self.captions
                    .push(("Every total but 7 can be the point", whole));
            }
            for (&&(label, kind), &part) in band.iter().zip(&parts) {
                self.add(
                    Bet::new(kind),
                    label.replace("BAR 12", &format!("BAR {}", rules.bar())),
                    part,
                );
            }
            self.boxes.extend(parts);
        }
    }

    /// Adds the propositions, on every `step`th row.
    fn add_middle(&mut self, area: Rect, step: u16) {
        let (width, height) = (area.width / 3, area.height - 2);
        let hard = Rect {
            width,
            height,
            ..area
        };
        let one_roll = Rect::new(hard.right() + 1, area.y, area.width - width - 1, height);
        let bonus = Rect::new(area.x, area.bottom() - 1, area.width, 1);
        for (caption, part) in [("HARDWAYS", hard), ("ONE ROLL", one_roll)] {
            self.captions
                .push((caption, Rect::new(part.x, part.y - 1, part.width, 1)));
        }
        self.boxes.extend([hard, one_roll, bonus]);
        let cell = |area: Rect, columns: u16, index: u16| {
            let width = area.width / columns;
            Rect::new(
                area.x + index % columns * width,
                area.y + index / columns * step,
                width,
                1,
            )
        };
        for (index, number) in (0..).zip([4, 6, 8, 10]) {
            let bet = Bet::numbered(BetKind::Hard, number);
            self.add(bet, format!("Hard {number}"), cell(hard, 1, index));
        }
        for (index, (label, kind)) in (0..).zip(ONE_ROLL) {
            self.add(Bet::new(kind), label, cell(one_roll, 2, index));
        }
        self.add(None, "More…", cell(one_roll, 2, ONE_ROLL.len() as u16));
        for (index, (label, kind)) in (0..).zip(BONUSES) {
            self.add(Bet::new(kind), label, cell(bonus, 4, index));
        }
    }

    /// Returns the spot where the chips for `bet` are shown.
    pub(super) fn spot_of(&self, bet: Bet) -> usize {
        let own = |bet: Option<Bet>| self.spots.iter().position(|spot| spot.bet == bet);
        let found = own(Some(bet))
            .or_else(|| own(bet.odds()))
            .or_else(|| own(None));
        found.unwrap_or(0)
    }

    /// Returns the nearest spot that lies one way from `from`, or `from` itself at the edge.
    pub(in crate::screen) fn neighbour(&self, from: usize, (across, down): (i32, i32)) -> usize {
        // Each span is turned so that the way of travel is forwards.
        let spans = |area: Rect| {
            let [left, top, right, bottom] =
                [area.x, area.y, area.right(), area.bottom()].map(i32::from);
            let (along, aside) = match down {
                0 => ((left, right), (2 * top, 2 * bottom)),
                _ => ((2 * top, 2 * bottom), (left, right)),
            };
            (
                if across + down > 0 {
                    along
                } else {
                    (-along.1, -along.0)
                },
                aside,
            )
        };
        let (along, aside) = spans(self.spots[from].area);
        let ahead = self.spots.iter().enumerate().filter_map(|(index, spot)| {
            let (its_along, its_aside) = spans(spot.area);
            let gap = its_along.0 - along.1;
            let miss = (its_aside.0 - aside.1 + 1)
                .max(aside.0 - its_aside.1 + 1)
                .max(0);
            (gap >= 0).then_some((gap + 4 * miss, (its_aside.0 - aside.0).abs(), index))
        });
        ahead.min().map_or(from, |(.., index)| index)
    }
}
