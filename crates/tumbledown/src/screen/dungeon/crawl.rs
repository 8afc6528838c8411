//! One game in one dungeon.

use crossterm::event::KeyCode::{self, Char};
use ratatui::layout::{Constraint, Layout, Rect};
use tumbledown_dungeon::{Command, Direction, Event, Loot, Outcome, Position, Refusal};
use tumbledown_dungeon_app::{
    play::{AdventureGame, Aid, aid_wording as aids},
    wording,
};
use tumbledown_request::{
    Result,
    wording::{Tone, seed, sentence},
};

use super::{
    aim,
    ending::{self, EndingChoice},
    map::Map,
    panels,
};
use crate::{
    save::Kept,
    screen::{
        frame::{CellCanvas, Hints, Input, Pointer, Step, theme},
        widgets::{Dialog, Scrollback, shorten_in},
    },
};

/// What follows an input: a step between scenes, or another game.
pub(super) enum Sequel {
    Step(Step),
    SameAgain,
    NewDungeon,
}

#[derive(Debug)]
enum Mode {
    Walking,
    Aiming(Option<Direction>),
    /// Waiting for the direction of the place to flag.
    Flagging,
    Asking(Dialog<EndingChoice>),
}

#[derive(Debug)]
pub(super) struct Crawl {
    adventure: Kept<AdventureGame>,
    map: Map,
    log: Scrollback,
    mode: Mode,
    /// A hint, which covers the log until the next command.
    hint: Option<String>,
}

impl Crawl {
    pub(super) fn new(adventure: Kept<AdventureGame>) -> Self {
        let mut log = Scrollback::default();
        let game = adventure.game();
        log.push(
            shorten_in(&wording::opening(game), game.player().name()),
            theme::PLAIN,
        );
        if let Some(promise) = aids::promise(&adventure) {
            log.push(promise, theme::PLAIN);
        }
        Self {
            mode: ending::dialog(&adventure).map_or(Mode::Walking, Mode::Asking),
            adventure,
            map: Map::default(),
            log,
            hint: None,
        }
    }

    pub(super) fn adventure(&self) -> &Kept<AdventureGame> {
        &self.adventure
    }

    fn act(&mut self, commands: &[Command]) -> Result {
        let (events, refusal) = self.adventure.follow(commands);
        self.clear_news();
        for event in &events {
            let (tone, words) = wording::event(event);
            match event {
                Event::Moved { .. } => self.log.mention(words, theme::tone(tone)),
                // The closing dialog tells of it.
                Event::Died(_) => {}
                _ => self.log.push(words, theme::tone(tone)),
            }
        }
        if let Some(why) = refusal {
            self.mention(Err(why));
        }
        if let Some(dialog) = ending::dialog(&self.adventure) {
            self.mode = Mode::Asking(dialog);
        }
        self.adventure.save()
    }

    fn aid(&mut self, aid: Aid) -> Result {
        self.clear_news();
        let mut lines = self.adventure.aid(aid);
        match (aid, lines.len()) {
            (Aid::Hint, _) => self.hint = lines.pop().map(|(_, words)| words),
            (_, count) => {
                for (tone, words) in lines {
                    match (count, tone) {
                        (1, Tone::Plain | Tone::Bad) => {
                            self.log.mention(words, theme::tone(tone).not_bold())
                        }
                        _ => self.log.push(words, theme::tone(tone)),
                    }
                }
            }
        }
        self.adventure.save()
    }

    /// Says in passing what was done, or why it was not.
    fn mention(&mut self, outcome: Result<String, String>) {
        self.clear_news();
        match outcome {
            Ok(words) => self.log.mention(words, theme::PLAIN),
            Err(why) => self.log.mention(why, theme::BAD.not_bold()),
        }
    }

    fn clear_news(&mut self) {
        self.log.age();
        self.hint = None;
    }

    pub(super) fn handle(&mut self, input: &Input) -> Result<Sequel> {
        let key = input.key().unwrap_or(KeyCode::Null);
        match (&mut self.mode, aim::direction(key), key) {
            (Mode::Asking(dialog), ..) => match dialog.handle(input) {
                Some(EndingChoice::SameAgain) => return Ok(Sequel::SameAgain),
                Some(EndingChoice::NewDungeon) => return Ok(Sequel::NewDungeon),
                Some(EndingChoice::Back) => return Ok(Sequel::Step(Step::Back)),
                Some(EndingChoice::Stay) => self.mode = Mode::Walking,
                None => return Ok(Sequel::Step(Step::Pass)),
            },
            (Mode::Aiming(aimed), Some(way), _) => *aimed = Some(way),
            (&mut Mode::Aiming(Some(direction)), _, Char(digit @ '0'..='9')) => {
                self.mode = Mode::Walking;
                self.act(&[Command::Shoot {
                    direction,
                    distance: digit as u8 - b'0',
                }])?;
            }
            (Mode::Aiming(_), _, KeyCode::Esc | Char('q' | 'f')) => self.mode = Mode::Walking,
            (Mode::Aiming(_), ..) => return Ok(Sequel::Step(Step::Pass)),
            (Mode::Flagging, Some(way), _) => {
                self.mode = Mode::Walking;
                self.aid(Aid::FlagBeyond(way))?;
            }
            (Mode::Flagging, _, KeyCode::Esc | Char('q' | 'p')) => {
                self.mode = Mode::Walking;
                self.mention(Ok("You put the flag away.".to_owned()));
            }
            (Mode::Flagging, ..) => return Ok(Sequel::Step(Step::Pass)),
            (Mode::Walking, ..) => return self.walk(input, key).map(Sequel::Step),
        }
        Ok(Sequel::Step(Step::Stay))
    }

    fn walk(&mut self, input: &Input, key: KeyCode) -> Result<Step> {
        let game = self.adventure.game();
        let unsaved = self.adventure.resume_command().is_none() && game.player().moves() > 0;
        let take = [Command::Take(Loot::Everything)];
        match (input, key) {
            (&Input::Mouse(Pointer::Click, place), _) => {
                let goal = Map::position(game, place);
                match self.adventure.route(goal) {
                    Some(steps) if steps.is_empty() => self.act(&take)?,
                    Some(steps) => self.act(&steps)?,
                    // In a puzzle, one step that was not meant can be the last.
                    None if self.adventure.is_puzzle() => {
                        self.mention(Err("You know of no clear way there.".to_owned()));
                    }
                    None => self.act(&[Command::Move(towards(game.here().position(), goal))])?,
                }
            }
            (&Input::Mouse(Pointer::RightClick, place), _) => {
                let place = Map::position(game, place);
                self.aid(Aid::Flag(place))?;
            }
            (_, Char('p')) => {
                self.mode = Mode::Flagging;
                self.mention(Ok("Flag a pit: which way?".to_owned()));
            }
            (_, Char('o') | KeyCode::Tab) => self.aid(Aid::Explore)?,
            (_, Char('i')) => self.aid(Aid::Hint)?,
            (_, Char('m')) => self.aid(Aid::Marks)?,
            (_, Char('t' | 'g' | ' ')) => self.act(&take)?,
            (_, Char('x')) => self.act(&[Command::Leave])?,
            (_, Char('f')) if game.player().arrows() == 0 => {
                self.mention(Err(sentence(Refusal::NoArrows)));
            }
            (_, Char('f')) => self.mode = Mode::Aiming(None),
            (_, Char('z')) => self.map.zoom(),
            _ if input.backs_out() && unsaved => self.mode = Mode::Asking(ending::giving_up()),
            _ if self.log.scroll(input) => {}
            _ => match aim::direction(key) {
                Some(way) => self.act(&[Command::Move(way)])?,
                None => return Ok(Step::Pass),
            },
        }
        Ok(Step::Stay)
    }

    fn hints(&self) -> Hints {
        const MOVE: (&str, &str) = ("←↑↓→", "move");
        const WALK_ON: (&str, &str) = ("o", "walk on");
        const TAKE: (&str, &str) = ("t", "take");
        const SHOOT: (&str, &str) = ("f", "shoot");
        const HINT: (&str, &str) = ("i", "hint");
        const FLAG: (&str, &str) = ("p", "flag");
        const MARKS: (&str, &str) = ("m", "marks");
        const LEAVE: (&str, &str) = ("x", "leave");
        const ZOOM: (&str, &str) = ("z", "zoom");
        const BACK: (&str, &str) = ("Esc", "back");
        // The panel of the place offers taking and leaving, so they can be the first to go.
        match (&self.mode, self.adventure.hazards_left().is_empty()) {
            (Mode::Flagging, _) => &[("←↑↓→", "flag that way"), ("Esc", "put the flag away")],
            (_, false) => &[
                MOVE, WALK_ON, SHOOT, HINT, FLAG, MARKS, TAKE, LEAVE, ZOOM, BACK,
            ],
            (_, true) => &[MOVE, WALK_ON, TAKE, LEAVE, ZOOM, BACK],
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut CellCanvas) {
        let game = self.adventure.game();
        let size = match game.grade().zip(aids::gems_found(&self.adventure)) {
            Some((grade, gems)) => format!("Grade {grade} · {gems}"),
            None => format!("Dungeon · {} x {}", game.grid().rows(), game.grid().cols()),
        };
        let left = aids::hazards_left(&self.adventure).map(|counts| format!(" · {counts} left"));
        canvas.title = [
            size + &left.unwrap_or_default(),
            seed(self.adventure.seed()),
        ];
        canvas.hints = self.hints();
        let width = (canvas.body.width / 4).clamp(30, 44);
        let columns = [Constraint::Fill(1), Constraint::Length(width)];
        let [map, side] = canvas.body.layout(&Layout::horizontal(columns));
        let aimed = match self.mode {
            Mode::Aiming(way) => way,
            _ => None,
        };
        self.map
            .draw(canvas, map, game, &self.adventure.annotations(), aimed);
        let rest = panels::draw(canvas, side, game);
        let inside = canvas.panel(rest, "What happened");
        self.log.draw(canvas, inside);
        let guidance = self.adventure.guidance().map(|words| words.join(" "));
        if let Some(hint) = self.hint.as_ref().or(guidance.as_ref()) {
            panels::draw_hint(canvas, side, rest, hint);
        }
        match &self.mode {
            Mode::Walking | Mode::Flagging => {}
            Mode::Aiming(way) => aim::draw(
                canvas,
                Rect {
                    height: aim::HEIGHT,
                    ..rest
                },
                *way,
            ),
            Mode::Asking(dialog) => dialog.draw(canvas, self.map.away_from_player(canvas.body)),
        }
    }

    pub(super) fn farewell(&self) -> String {
        let game = self.adventure.game();
        let (_, verdict) = wording::verdict(game);
        let resume = self
            .adventure
            .resume_command()
            .filter(|_| game.outcome() == Outcome::Unfinished);
        let resume = resume.map(|command| format!("\nGo on from here: {command}"));
        let again = self.adventure.replay_command();
        let share = self.adventure.ending().and_then(|ending| ending.share);
        let share = share.map(|line| format!("\n{line}")).unwrap_or_default();
        format!(
            "{verdict}{share}\nPlay this dungeon again: {again}{}",
            resume.unwrap_or_default()
        )
    }
}

/// Returns the direction in which `goal` mostly lies.
fn towards(start: Position, goal: Position) -> Direction {
    match start.row.abs_diff(goal.row) > start.col.abs_diff(goal.col) {
        true if goal.row < start.row => Direction::North,
        true => Direction::South,
        false if goal.col < start.col => Direction::West,
        false => Direction::East,
    }
}
