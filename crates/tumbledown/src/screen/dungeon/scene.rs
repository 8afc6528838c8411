//! The way from the settings to a game, and from one game to the next.

use std::{sync::LazyLock, time::Duration};

use tumbledown_dungeon_app::{
    play::{AdventureGame, DungeonRequest},
    wording,
};
use tumbledown_request::Result;

use super::{
    crawl::{Crawl, Sequel},
    settings::Questions,
};
use crate::{
    save::{Kept, SaveChoice},
    screen::{
        frame::{BackgroundJob, CellCanvas, Help, Input, Screen, Step, theme},
        widgets::{Answer, draw_progress},
    },
};

/// The help of a dungeon, and that of a puzzle.
static HELP: LazyLock<[Help; 2]> = LazyLock::new(|| {
    [false, true].map(|is_puzzle| {
        let aim = "Gather gems, find the cave with daylight, and leave. The map shows only where you have been.";
        let either = |dungeon, puzzle| if is_puzzle { puzzle } else { dungeon };
        let keys = vec![
            ("Arrows, wasd, hjkl", "Move; a click walks there by the way that you know"),
            ("o, Tab", either("Walk on where it is proved safe, picking things up", "Walk on from places that gave no warning")),
            ("t, Space", "Take what lies here"),
            ("f", "Shoot: then a direction, then 1 to 5"),
            ("i", either("Hint: a safe step or a shot, and why. It is counted.", "Hint: where to look, why, the step. Each is counted.")),
            ("p, right click", "Flag a pit, or take the flag away"),
            ("m", either("Mark what is proved of the places ahead", "Mark what is proved. It counts as a hint.")),
            ("x", "Leave, from the cave with daylight"),
            ("z", "Zoom the map in or out"),
            ("PgUp, PgDn", "Scroll what has happened"),
        ];
        Help {
            about: format!("{aim}\n\n{}", wording::rules(is_puzzle).join(" ")).leak(),
            keys: keys.leak(),
        }
    })
});

#[derive(Debug, Default)]
pub(crate) struct DungeonScreen {
    questions: Option<Questions>,
    digging: Option<BackgroundJob<Result<Kept<AdventureGame>>>>,
    crawl: Option<Crawl>,
}

impl DungeonScreen {
    /// Begins with the settings dialog.
    pub(crate) fn asking(play: DungeonRequest, save: SaveChoice) -> Self {
        Self {
            questions: Some(Questions::new(&play, save)),
            ..Self::default()
        }
    }

    /// Begins by making or resuming the dungeon.
    pub(in crate::screen) fn digging(play: DungeonRequest, save: SaveChoice) -> Result<Self> {
        let mut dungeon = Self::default();
        dungeon.dig(play, save)?;
        Ok(dungeon)
    }

    /// Begins in the dungeon.
    pub(crate) fn playing(adventure: Kept<AdventureGame>) -> Self {
        Self {
            crawl: Some(Crawl::new(adventure)),
            ..Self::default()
        }
    }

    fn dig(&mut self, play: DungeonRequest, save: SaveChoice) -> Result {
        self.digging = Some(BackgroundJob::start(move |progress| {
            Kept::enter(&play, &save, progress)
        })?);
        self.tick()
    }
}

impl Screen for DungeonScreen {
    fn draw(&mut self, canvas: &mut CellCanvas) {
        canvas.title[0] = "Dungeon".into();
        canvas.hints = &[("Esc", "back")];
        match &mut self.crawl {
            Some(crawl) => crawl.draw(canvas),
            None => canvas.fill(canvas.body, theme::ROCK),
        }
        if let Some(job) = &self.digging {
            draw_progress(canvas, canvas.body, "Digging", job.share());
        } else if let Some(questions) = &self.questions {
            questions.draw(canvas);
        }
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        if self.digging.is_some() {
            let cancelled = self.digging.take_if(|_| input.backs_out()).is_some();
            let somewhere_to_stay = self.questions.is_some() || self.crawl.is_some();
            return Ok(if cancelled && somewhere_to_stay {
                Step::Stay
            } else {
                Step::Pass
            });
        }
        if let Some(questions) = &mut self.questions {
            let answer = questions.handle(input);
            if let Some((play, save)) = (answer == Answer::Submitted)
                .then(|| questions.settings())
                .flatten()
            {
                self.dig(play, save)?;
            }
            return Ok(answer.into());
        }
        let Some(crawl) = &mut self.crawl else {
            return Ok(Step::Pass);
        };
        match crawl.handle(input)? {
            Sequel::Step(step) => return Ok(step),
            Sequel::SameAgain => {
                let last = crawl.adventure();
                *crawl = Crawl::new(Kept::open(&last.same_place(), |saving| last.again(saving))?);
            }
            Sequel::NewDungeon => {
                let (play, save) = (crawl.adventure().another(), crawl.adventure().same_place());
                self.dig(play, save)?;
            }
        }
        Ok(Step::Stay)
    }

    fn help(&self) -> &'static Help {
        let is_puzzle = self
            .crawl
            .as_ref()
            .is_some_and(|it| it.adventure().is_puzzle());
        &HELP[usize::from(is_puzzle)]
    }

    fn pace(&self) -> Option<Duration> {
        self.digging.as_ref().map(BackgroundJob::pace)
    }

    fn tick(&mut self) -> Result {
        match (
            BackgroundJob::finish(&mut self.digging),
            &mut self.questions,
        ) {
            (Some(Ok(adventure)), _) => *self = Self::playing(adventure),
            (Some(Err(failure)), Some(questions)) => questions.refuse(&failure),
            (Some(Err(failure)), None) => return Err(failure),
            (None, _) => {}
        }
        Ok(())
    }

    fn player(&self) -> Option<&str> {
        Some(self.crawl.as_ref()?.adventure().game().player().name())
    }

    fn suggest_name(&mut self, name: &str) {
        if let Some(questions) = &mut self.questions {
            questions.suggest_name(name);
        }
    }

    fn farewell(&self) -> Option<String> {
        self.crawl.as_ref().map(Crawl::farewell)
    }
}
