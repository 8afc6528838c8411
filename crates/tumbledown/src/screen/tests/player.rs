//! Someone at the keyboard.

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};
use tumbledown_craps::table::{Money, Rules};
use tumbledown_craps_app::{casino, classic};
use tumbledown_dungeon_app::{
    play,
    play::AdventureGame,
    world::{Recipe, World},
};
use tumbledown_request::UNWATCHED;
use unicode_width::UnicodeWidthStr;

use crate::{
    save::{Kept, SaveChoice},
    screen::{Screen, casino::CasinoScreen, classic::Classic, dungeon::DungeonScreen, frame::App},
};

pub(super) struct Player {
    pub(super) app: App,
    pub(super) buffer: Buffer,
}

pub(super) fn session(name: &str, recipe: Recipe, seed: u64) -> Kept<AdventureGame> {
    let settings = play::DungeonRequest {
        name: name.parse().ok(),
        world: World {
            recipe,
            seed: Some(seed.into()),
            ..World::default()
        },
        lesson: None,
    };
    Kept::enter(&settings, &SaveChoice::Unsaved, UNWATCHED).unwrap()
}

impl Player {
    pub(super) fn new(scene: impl Screen + 'static) -> Self {
        let app = App::new(Box::new(scene), true);
        Self {
            app,
            buffer: Buffer::default(),
        }
        .resize(80, 24)
    }

    /// A blank name is asked for.
    pub(super) fn at_craps(name: &str, seed: u64) -> Self {
        let (name, games, seed) = (name.parse().ok(), 1, seed.into());
        Self::new(Classic::new(classic::Settings { name, games, seed }))
    }

    pub(super) fn at_casino(name: &str, table: &str, dollars: i64) -> Self {
        let game = Kept::sit(
            casino::BuyIn {
                name: name.parse().ok(),
                rules: Rules::preset(table).unwrap(),
                bankroll: Money::dollars(dollars),
                seed: 7.into(),
                coach: None,
            },
            &SaveChoice::Unsaved,
        );
        Self::new(CasinoScreen::new(game.unwrap()))
    }

    pub(super) fn in_dungeon(recipe: Recipe, seed: u64) -> Self {
        Self::new(DungeonScreen::playing(session("Ada", recipe, seed)))
    }

    pub(super) fn resize(mut self, width: u16, height: u16) -> Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.draw()
    }

    fn draw(mut self) -> Self {
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
        self
    }

    pub(super) fn send(mut self, event: Event) -> Self {
        self.app.handle(event);
        self.draw()
    }

    /// Presses a key for each character. Arrows, `⏎`, `⇥` and `⎋` stand for those keys.
    pub(super) fn press(self, keys: &str) -> Self {
        keys.chars().fold(self, |player, key| {
            let code = match key {
                '←' => KeyCode::Left,
                '↑' => KeyCode::Up,
                '→' => KeyCode::Right,
                '↓' => KeyCode::Down,
                '⏎' => KeyCode::Enter,
                '⇥' => KeyCode::Tab,
                '⎋' => KeyCode::Esc,
                '⇞' => KeyCode::PageUp,
                _ => KeyCode::Char(key),
            };
            player.send(Event::Key(code.into()))
        })
    }

    pub(super) fn mouse(self, kind: MouseEventKind, (column, row): (u16, u16)) -> Self {
        let modifiers = KeyModifiers::NONE;
        self.send(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers,
        }))
    }

    pub(super) fn click_at(self, cell: (u16, u16)) -> Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), cell)
    }

    pub(super) fn click(self, words: &str) -> Self {
        let cell = self.find(words);
        self.click_at(cell)
    }

    /// Lets time pass, for at most `ticks`.
    pub(super) fn tick(mut self, ticks: usize) -> Self {
        for _ in 0..ticks {
            if self.app.pace().is_some() {
                self.app.tick();
            }
        }
        self.draw()
    }

    /// Lets time pass until nothing moves.
    pub(super) fn wait(self) -> Self {
        let player = self.tick(10_000);
        assert_eq!(player.app.pace(), None);
        player
    }

    pub(super) fn text(&self) -> String {
        let rows = self
            .buffer
            .content
            .chunks(self.buffer.area.width.max(1).into());
        let lines = rows.map(|row| {
            let mut line = String::new();
            let mut cells = row.iter();
            while let Some(cell) = cells.next() {
                line += cell.symbol();
                cells
                    .by_ref()
                    .take(cell.symbol().width().saturating_sub(1))
                    .for_each(drop);
            }
            line.trim_end().to_owned() + "\n"
        });
        lines.collect()
    }

    /// Returns the first cell that shows `words`.
    #[track_caller]
    pub(super) fn find(&self, words: &str) -> (u16, u16) {
        let text = self.text();
        let mut rows = text.lines().zip(0..);
        let found = rows.find_map(|(line, y)| Some((line[..line.find(words)?].width() as u16, y)));
        assert!(found.is_some(), "no {words:?} in:\n{text}");
        found.unwrap_or_default()
    }

    #[track_caller]
    pub(super) fn sees(self, words: &str) -> Self {
        self.find(words);
        self
    }
}
