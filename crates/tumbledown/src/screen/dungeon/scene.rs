//! The way from the settings to a game, and from one game to the next.

use std::{sync::LazyLock, time::Duration};

use super::{
    crawl::{Crawl, Wish},
    settings::Questions,
};
use crate::{
    adventure::{Session, Settings},
    failure::Result,
    screen::{
        frame::{Canvas, Help, Input, Job, Scene, Step, theme},
        widgets::{Answer, draw_progress},
    },
    wording::dungeon as wording,
};

static ABOUT: LazyLock<String> = LazyLock::new(|| {
    let aim = "Gather gems, find the cave with daylight, and leave. The map shows only where you have been.";
    format!("{aim}\n\n{}", wording::rules().join(" "))
});

static HELP: LazyLock<Help> = LazyLock::new(|| Help {
    about: &ABOUT,
    keys: &[
        ("Arrows, wasd, hjkl", "Move"),
        ("Click", "Walk there, by the way that you know"),
        ("t, Space", "Take what lies here"),
        ("f", "Shoot: then a direction, then 1 to 5"),
        ("x", "Leave, from the cave with daylight"),
        ("z", "Zoom the map in or out"),
        ("PgUp, PgDn", "Scroll what has happened"),
    ],
});

#[derive(Debug, Default)]
pub(crate) struct Dungeon {
    questions: Option<Questions>,
    digging: Option<Job<Result<Session>>>,
    crawl: Option<Crawl>,
}

impl Dungeon {
    /// Begins with the settings dialog.
    pub(crate) fn asking(settings: Settings) -> Self {
        Self {
            questions: Some(Questions::new(settings)),
            ..Self::default()
        }
    }

    /// Begins by making or resuming the dungeon.
    pub(in crate::screen) fn digging(settings: Settings) -> Result<Self> {
        let mut dungeon = Self::default();
        dungeon.dig(settings)?;
        Ok(dungeon)
    }

    /// Begins in the dungeon.
    pub(crate) fn playing(session: Session) -> Self {
        Self {
            crawl: Some(Crawl::new(session)),
            ..Self::default()
        }
    }

    fn dig(&mut self, settings: Settings) -> Result {
        self.digging = Some(Job::start(move |progress| {
            Session::open(&settings, progress)
        })?);
        self.tick()
    }
}

impl Scene for Dungeon {
    fn draw(&mut self, canvas: &mut Canvas) {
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
            if let Some(settings) = (answer == Answer::Submitted)
                .then(|| questions.settings())
                .flatten()
            {
                self.dig(settings)?;
            }
            return Ok(answer.into());
        }
        let Some(crawl) = &mut self.crawl else {
            return Ok(Step::Pass);
        };
        match crawl.handle(input)? {
            Wish::Step(step) => return Ok(step),
            Wish::SameAgain => *crawl = Crawl::new(crawl.session().again()?),
            Wish::NewDungeon => {
                let settings = crawl.session().next_settings();
                self.dig(settings)?;
            }
        }
        Ok(Step::Stay)
    }

    fn help(&self) -> &'static Help {
        &HELP
    }

    fn pace(&self) -> Option<Duration> {
        self.digging.as_ref().map(Job::pace)
    }

    fn tick(&mut self) -> Result {
        match (Job::finish(&mut self.digging), &mut self.questions) {
            (Some(Ok(session)), _) => *self = Self::playing(session),
            (Some(Err(failure)), Some(questions)) => questions.refuse(&failure),
            (Some(Err(failure)), None) => return Err(failure),
            (None, _) => {}
        }
        Ok(())
    }

    fn player(&self) -> Option<&str> {
        Some(self.crawl.as_ref()?.session().game().player().name())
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
