//! The first screen: a list of the games.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use tumbledown_craps_app::classic;
use tumbledown_dungeon_app::{play, world::Daily};
use tumbledown_request::{Host, Result};

use super::{
    casino::Door,
    classic::Classic,
    dungeon::DungeonScreen,
    frame::{CellCanvas, Help, Input, Pointer, Screen, Step, Target, centred, theme},
    resume::Resume,
    simulation::SimulationScreen,
    widgets::DiceFaces,
};
use crate::{files::Disk, save::SaveChoice};

const WIDTH: u16 = 66;

const LOGO: [&str; 3] = [
    "╶┬╴╷ ╷╭┬╮╭╮ ╷  ╭─╴╶┬╮╭─╮╷ ╷╭╮╷",
    " │ │ ││││├┴╮│  ├╴  │││ │││││││",
    " ╵ ╰─╯╵ ╵╰─╯╰─╴╰─╴╶┴╯╰─╯╰┴╯╵╰╯",
];

type Opener = fn() -> Result<Box<dyn Screen>>;

const ITEMS: [(&str, &str, Opener); 6] = [
    ("Craps", "Roll for your point. No money, no fuss.", || {
        let (name, games, seed) = (None, 1, Disk.fresh_seed()?);
        Ok(Box::new(Classic::new(classic::Settings {
            name,
            games,
            seed,
        })))
    }),
    (
        "Casino",
        "Bet at a full table, or watch a system play.",
        || Ok(Box::new(Door::new(Disk.fresh_seed()?))),
    ),
    (
        "Simulation",
        "Play a billion games, and count the streaks.",
        || Ok(Box::new(SimulationScreen::new(Disk.fresh_seed()?))),
    ),
    (
        "Dungeon",
        "Gather gems in the dark, and find the way out.",
        || {
            Ok(Box::new(DungeonScreen::asking(
                play::DungeonRequest::default(),
                SaveChoice::Unsaved,
            )))
        },
    ),
    ("Resume", "Go on with a saved game.", || {
        Ok(Box::new(Resume::new(".".as_ref())))
    }),
    ("Daily", "Today's puzzle, the same for everyone.", || {
        let mut play = play::DungeonRequest::default();
        play.world.daily = Some(Daily::Today);
        Ok(Box::new(DungeonScreen::digging(play, SaveChoice::Unsaved)?))
    }),
];

const HELP: Help = Help {
    about: "Two games of chance on one set of fair dice. Every game shows its seed, and \
            --seed plays it again.\n\n\
            The command line also analyses betting systems and exports maps: see tumbledown --help.",
    keys: &[
        (
            "↑ ↓, Enter",
            "Choose a game; its number or a click does too",
        ),
        ("? or F1", "Help, on any screen"),
        ("Esc or q", "Go back, or quit from here"),
        ("Ctrl-C", "Quit from anywhere"),
    ],
};

#[derive(Debug, Default)]
pub(crate) struct Menu {
    focus: usize,
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut CellCanvas) {
        canvas.title[0] = "Tumbledown".into();
        canvas.hints = &[
            ("Enter", "play"),
            ("↑↓", "choose"),
            ("1-6", "play at once"),
            ("Esc", "quit"),
        ];
        let area = centred(canvas.body, WIDTH, 20);
        let banner = Rect { height: 7, ..area };
        canvas.fill(banner, theme::FELT);
        DiceFaces::default().draw(
            canvas,
            Rect {
                width: 29,
                ..banner
            },
        );
        let logo = Rect::new(area.x + 29, area.y + 1, 34, 3);
        canvas.write_lines(logo, &LOGO.map(|line| (line.to_owned(), theme::FELT_GOLD)));
        let motto = Rect {
            y: area.y + 5,
            ..logo
        };
        canvas.write(motto, "Dice and dungeons, played fair", theme::FELT);

        let rows = area.rows().skip(9).step_by(2);
        for ((index, (name, description, _)), row) in ITEMS.iter().enumerate().zip(rows) {
            let styles = match index == self.focus {
                true => [theme::CHOSEN; 3],
                false => [theme::ACCENT, theme::STRONG, theme::PLAIN],
            };
            canvas.fill(row, styles[2]);
            let rest = canvas.write(row, &format!("  {}  ", index + 1), styles[0]);
            let rest = canvas.write(rest, &format!("{name:13}"), styles[1]);
            canvas.write(rest, description, styles[2]);
            canvas.target(row, Target::Item(index));
        }
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        let count = ITEMS.len();
        let (focus, open) = match (input, input.key()) {
            (&Input::Mouse(pointer, item), _) => (item, pointer == Pointer::Click),
            (_, Some(KeyCode::Enter | KeyCode::Char(' '))) => (self.focus, true),
            (_, Some(KeyCode::Char(digit @ '1'..='6'))) => (digit as usize - '1' as usize, true),
            (_, Some(KeyCode::Down | KeyCode::Tab | KeyCode::Char('j'))) => (self.focus + 1, false),
            (_, Some(KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k'))) => {
                (self.focus + count - 1, false)
            }
            _ => return Ok(Step::Pass),
        };
        self.focus = focus % count;
        match open {
            true => ITEMS[self.focus].2().map(Step::Open),
            false => Ok(Step::Stay),
        }
    }

    fn help(&self) -> &'static Help {
        &HELP
    }
}
