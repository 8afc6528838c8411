//! Everything at the table that is the same whoever is betting.

use std::collections::HashMap;

use crossterm::event::KeyCode;
use ratatui::layout::{self, Constraint, Margin, Rect};
use tumbledown_craps::{
    Decision, Roll,
    table::{Bet, Money, Rules, Table, TableEvent},
};
use tumbledown_craps_app::{
    casino::{Reply, Strip},
    wording,
};
use tumbledown_request::wording::{Tone, grouped};

use super::{felt, graph, layout::FeltLayout, strip};
use crate::screen::{
    frame::{CellCanvas, Target, centred, theme},
    widgets::{DiceFaces, Scrollback},
};

/// The rows under the felt: one about the focused bet, and the dice.
const LEAST_BELOW: u16 = 1 + DiceFaces::HEIGHT;

#[derive(Debug)]
pub(super) struct Board {
    pub(super) layout: FeltLayout,
    pub(super) dice: DiceFaces,
    pub(super) log: Scrollback,
    /// What the last roll did, until the next bet.
    settled: Vec<TableEvent>,
    /// Some odds take a moment to work out.
    prices: HashMap<Bet, String>,
}

/// The parts of the board that are left for its owner to fill.
pub(super) struct Gaps {
    /// The free part of the felt's bottom line.
    pub(super) rail: Rect,
    /// The row under the felt.
    pub(super) caption: Rect,
}

impl Board {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            layout: FeltLayout::new(rules, Rect::new(0, 0, 80, 16)),
            dice: DiceFaces::default(),
            log: Scrollback::default(),
            settled: Vec::new(),
            prices: HashMap::new(),
        }
    }

    /// Tells what came of a command, when the dice have been thrown `rolls` times.
    pub(super) fn tell_reply(&mut self, reply: Reply, rolls: usize) {
        match reply.roll {
            Some(roll) => self.tell_roll(rolls, roll, reply.events),
            None => self.tell_bets(&reply),
        }
        for remark in reply.remarks {
            self.log.push(remark, theme::PLAIN);
        }
    }

    fn tell_bets(
        &mut self,
        Reply {
            events, remarks, ..
        }: &Reply,
    ) {
        if !events.is_empty() || !remarks.is_empty() {
            self.settled.clear();
            self.log.age();
        }
        events.iter().for_each(|event| self.tell(event, ""));
    }

    /// Lands the dice on roll `number`, and tells what it did.
    fn tell_roll(
        &mut self,
        number: usize,
        (roll, decision): (Roll, Decision),
        events: Vec<TableEvent>,
    ) {
        // Any two faces will do for a bare total.
        let total = roll.total().get();
        self.dice
            .land(roll.dice().unwrap_or([total / 2, total.div_ceil(2)]));
        // The puck already shows that the point is unchanged.
        let news = match decision {
            Decision::RollOn(_) => String::new(),
            _ => format!(", {}", wording::decision(decision)),
        };
        self.log.headline(
            format!("Roll {}: {}{news}", grouped(number), wording::roll(roll)),
            theme::STRONG,
        );
        events.iter().for_each(|event| self.tell(event, "  "));
        if let Some((tone, total)) = wording::roll_total(roll, &events) {
            self.log.push(format!("  {total}"), theme::tone(tone));
        }
        self.settled = events;
    }

    fn tell(&mut self, event: &TableEvent, indent: &str) {
        let (tone, words) = wording::event(event);
        let style = match tone {
            Tone::Bad => theme::BAD.not_bold(),
            _ => theme::tone(tone),
        };
        self.log.push(format!("{indent}{words}"), style);
    }

    /// Returns what `bet` pays and costs.
    pub(super) fn price(&mut self, rules: &Rules, bet: Bet) -> &str {
        let work_out = || rules.odds(bet).map(|odds| wording::price(&odds));
        self.prices
            .entry(bet)
            .or_insert_with(|| work_out().unwrap_or_default())
    }

    /// `history` is the player's worth at the start and after each roll.
    pub(super) fn draw(
        &mut self,
        canvas: &mut CellCanvas,
        table: &Table,
        (net, history, strip): (Money, &[Money], &Strip),
        focus: Option<usize>,
    ) -> Gaps {
        let area = centred(canvas.body, 132, 38);
        let spare = if area.height > 22 { 2 } else { 0 };
        let height = (area.height - LEAST_BELOW - spare).max(16);
        self.layout = FeltLayout::new(table.rules(), Rect { height, ..area });
        felt::draw(canvas, &self.layout, table, &self.settled, focus);

        let y = self.layout.area.bottom();
        let row = |y| Rect::new(area.x + 1, y, area.width - 2, 1);
        strip::draw(canvas, &self.layout, strip, table);
        let money = format!(" {} ", wording::money(table, net));
        let rail = canvas.write_right(row(y - 1), &money, theme::FELT_GOLD);

        let below = Rect::new(area.x, y + 1, area.width, area.bottom() - y - 1);
        let columns = [
            Constraint::Length(DiceFaces::WIDTH + 2),
            Constraint::Fill(1),
            Constraint::Length(area.width / 2 - 20),
        ];
        let [tray, log, graph] = below.layout(&layout::Layout::horizontal(columns));
        canvas.fill(tray, theme::FELT);
        self.dice.draw(canvas, tray);
        canvas.target(tray, Target::Key(KeyCode::Char(' ')));
        let (log, graph) = match below.height > DiceFaces::HEIGHT + 1 {
            true => (canvas.panel(log, "Rolls"), canvas.panel(graph, "Bankroll")),
            false => {
                canvas.write_right(graph, "Bankroll", theme::QUIET);
                (log.inner(Margin::new(1, 0)), graph)
            }
        };
        self.log.draw(canvas, log);
        graph::draw(canvas, graph, history);
        Gaps {
            rail,
            caption: row(y),
        }
    }
}
