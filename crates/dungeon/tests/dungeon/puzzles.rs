//! Puzzles: each can be reasoned through, and none without the reasoning of its grade.

use std::sync::LazyLock;

use rayon::prelude::*;
use tumbledown_dungeon::{
    Advice, Clues, Command, Direction, Dungeon, Error, Event, Finding, Game, Grade, Hazard, Loot,
    Outcome, Position, Reasoning, Seed, Senses, Shot,
};

use crate::{judge::Judge, support::at};

static FOUR_WEEKS: LazyLock<Vec<Dungeon>> = LazyLock::new(|| dailies(28));

/// Returns the puzzles of the first `days` of 2029, which begins on a Monday.
fn dailies(days: usize) -> Vec<Dungeon> {
    use Grade::{One, Three, Two};
    let months = (1..).zip([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]);
    let seeds = months.flat_map(|(month, days)| {
        (1..=days).map(move |day| format!("daily-2029-{month:02}-{day:02}"))
    });
    let week = [One, One, Two, Two, Two, Three, Three].into_iter().cycle();
    let days = Vec::from_iter(week.zip(seeds).take(days));
    let puzzle = |(grade, seed): (Grade, String)| Dungeon::puzzle(grade, seed.as_str()).unwrap();
    days.into_par_iter().map(puzzle).collect()
}

/// A game in which whatever is found is picked up.
struct Caver<'a> {
    dungeon: &'a Dungeon,
    game: Game,
    clues: Clues,
    judge: Judge,
}

impl<'a> Caver<'a> {
    fn new(dungeon: &'a Dungeon) -> Self {
        let game = Game::new(dungeon, "Ada");
        let (clues, judge) = (Clues::new(&game), Judge::new(&game));
        Self {
            dungeon,
            game,
            clues,
            judge,
        }
    }

    fn play(&mut self, command: Command) -> Vec<Event> {
        let events = self.game.apply(command).unwrap();
        self.clues.note(command, &events, &self.game);
        if self.game.outcome() == Outcome::Unfinished && self.game.here().has_loot() {
            self.play(Command::Take(Loot::Everything));
        }
        events
    }

    fn walk(&mut self, steps: Vec<Direction>) {
        for step in steps {
            self.play(Command::Move(step));
            self.judge.watch(&self.game);
        }
    }

    fn go(&mut self, place: Position) {
        self.walk(self.clues.way_there(place).unwrap());
    }

    fn kill(&mut self, (from, direction, lair): (Position, Direction, Position)) {
        self.go(from);
        let shot = Command::Shoot {
            direction,
            distance: 1,
        };
        assert_eq!(
            [self.play(shot), self.play(shot)].concat(),
            [Shot::Wounded, Shot::Killed].map(Event::Shot)
        );
        self.judge.note_kill(lair);
        for (place, _) in Vec::from_iter(self.game.explored()) {
            self.go(place.position());
        }
    }

    /// Returns each exit that leads to an unvisited place, with both its ends.
    fn ways_on(&self) -> Vec<(Position, Direction, Position)> {
        let exits = self.game.explored().flat_map(|(place, _)| {
            let from = place.position();
            let way_on = move |way| (from, way, self.game.grid().neighbour(from, way).unwrap());
            place.exits().iter().map(way_on)
        });
        exits
            .filter(|it| self.game.visited(it.2).is_none())
            .collect()
    }

    fn has_every_gem(&self) -> bool {
        self.game.player().gems() == self.dungeon.treasure().map(|(_, gems)| gems).sum()
    }

    /// Follows the hints until they have nothing more to say.
    fn follow_hints(&mut self) {
        while let Some(&command) = self.clues.hint().commands().first() {
            self.play(command);
        }
    }
}

fn the_blind_player_wins_with_the_deductions_of_the_grade(puzzle: &Dungeon) {
    let (win, grade) = (puzzle.solve_blind().unwrap(), puzzle.grade().unwrap());
    let mut game = Game::new(puzzle, "Ada");
    win.commands()
        .iter()
        .for_each(|&it| drop(game.apply(it).unwrap()));
    assert_eq!(game.outcome(), Outcome::Won);
    assert_eq!(game.player().gems(), puzzle.treasure().map(|it| it.1).sum());
    assert!(game.player().arrows() <= 1 && game.explored().all(|it| !it.0.has_loot()));
    assert_eq!(puzzle.hazard_count(Hazard::Thief), 0);

    let kinds = Vec::from_iter(win.deductions().iter().map(|(_, it)| it.reasoning()));
    let own = kinds
        .iter()
        .filter(|&&it| it.grade() == grade && it != Reasoning::LongShot);
    assert!(
        kinds.len() >= 5 && own.count() >= 2,
        "{puzzle:?}: {kinds:?}"
    );
    assert!(
        kinds.iter().all(|it| it.grade() <= grade),
        "{puzzle:?}: {kinds:?}"
    );
    let is_long = |it: &Command| matches!(it, Command::Shoot { distance: 2.., .. });
    assert_eq!(win.commands().iter().any(is_long), grade > Grade::One);
}

fn the_judge_agrees_with_every_step_and_shot(puzzle: &Dungeon) {
    let mut game = Game::new(puzzle, "Ada");
    let mut judge = Judge::new(&game);
    for &command in puzzle.solve_blind().unwrap().commands() {
        let here = game.here().position();
        let mut target = None;
        match command {
            Command::Move(way) => assert!(
                judge.is_safe(game.grid().neighbour(here, way).unwrap()),
                "{puzzle:?}: {command} from {here} is a guess"
            ),
            Command::Shoot {
                direction,
                distance,
            } => {
                target = judge.sure_hit(here, direction, distance);
                assert!(
                    target.is_some(),
                    "{puzzle:?}: {command} from {here} is a guess"
                );
            }
            _ => {}
        }
        if game.apply(command).unwrap() == [Event::Shot(Shot::Killed)] {
            judge.note_kill(target.unwrap());
        }
        judge.watch(&game);
        // A judge who passed everything would pass these too.
        assert!(puzzle.hazards(Hazard::Pit).all(|pit| !judge.is_safe(pit)));
    }
}

/// Plays by exploring, and by shooting whatever the map shows to be next door.
fn exploring_and_perfect_shots_take_every_gem(puzzle: &Dungeon) -> bool {
    let mut caver = Caver::new(puzzle);
    let mut monsters = Vec::from_iter(puzzle.hazards(Hazard::Monster));
    loop {
        while let Some(steps) = caver.clues.way_on() {
            caver.walk(steps);
        }
        let Some(shot) = caver
            .ways_on()
            .into_iter()
            .find(|it| monsters.contains(&it.2))
        else {
            return caver.has_every_gem();
        };
        monsters.retain(|&it| it != shot.2);
        caver.kill(shot);
    }
}

/// Plays with all that the judge can prove, but shoots only next door.
fn near_shots_take_every_gem(puzzle: &Dungeon) -> bool {
    let mut caver = Caver::new(puzzle);
    loop {
        let (ways, judge) = (caver.ways_on(), &caver.judge);
        if let Some(&(.., place)) = ways.iter().find(|it| judge.is_safe(it.2)) {
            caver.go(place);
        } else if let Some(&shot) = ways
            .iter()
            .find(|it| judge.sure_hit(it.0, it.1, 1).is_some())
        {
            caver.kill(shot);
        } else {
            return caver.has_every_gem();
        }
    }
}

#[allow(clippy::print_stdout, reason = "the manual gives the figure")]
fn keep_every_promise(puzzles: &[Dungeon]) {
    puzzles.par_iter().for_each(|puzzle| {
        the_blind_player_wins_with_the_deductions_of_the_grade(puzzle);
        the_judge_agrees_with_every_step_and_shot(puzzle);
        assert!(
            !exploring_and_perfect_shots_take_every_gem(puzzle),
            "{puzzle:?}"
        );
    });
    // The judge reasons without limit, and may find a way round that no grade asks for.
    let (first, harder): (Vec<_>, Vec<_>) = puzzles
        .iter()
        .partition(|it| it.grade() == Some(Grade::One));
    assert!(first.into_par_iter().all(near_shots_take_every_gem));
    let avoidable = harder
        .par_iter()
        .filter(|it| near_shots_take_every_gem(it))
        .count();
    println!(
        "{avoidable} of {} long shots can be reasoned round",
        harder.len()
    );
    assert!(3 * avoidable <= harder.len());
}

#[test]
fn four_weeks_of_puzzles_keep_every_promise() {
    keep_every_promise(&FOUR_WEEKS);
}

#[test]
#[ignore = "takes a minute"]
fn a_year_of_puzzles_keeps_every_promise() {
    keep_every_promise(&dailies(365));
}

#[test]
fn in_any_order_of_play_the_marks_are_true_and_the_hints_finish_the_puzzle() {
    for (number, puzzle) in (0..).zip(FOUR_WEEKS.iter()) {
        let (mut caver, mut luck) = (Caver::new(puzzle), Seed::from(number).stream("order"));
        let mut hazards = Vec::from_iter(
            puzzle
                .locations()
                .filter_map(|it| Some((it.position(), it.hazard()?))),
        );
        // A lucky player, who guesses right for a while.
        for _ in 0..luck.up_to(20) {
            let holds = |place, hazard| hazards.contains(&(place, hazard));
            for (place, finding) in caver.clues.findings() {
                let (pit, monster) = (holds(place, Hazard::Pit), holds(place, Hazard::Monster));
                assert!(match finding {
                    Finding::Safe => !pit && !monster,
                    Finding::Pit => pit,
                    Finding::Monster => monster,
                    Finding::MaybePit => !monster,
                    Finding::MaybeMonster => !pit,
                    Finding::MaybeEither => true,
                });
            }
            match luck.choose(&caver.ways_on()) {
                Some(&way) if holds(way.2, Hazard::Monster) && caver.game.player().arrows() > 1 => {
                    hazards.retain(|it| it.0 != way.2);
                    caver.kill(way);
                }
                Some(&(.., place)) if hazards.iter().all(|it| it.0 != place) => caver.go(place),
                _ => {}
            }
        }
        caver.follow_hints();
        assert!(
            caver.has_every_gem() && caver.game.outcome() == Outcome::Won,
            "{puzzle:?}"
        );
    }
}

#[test]
fn the_way_on_enters_only_places_beside_one_that_gave_no_warning() {
    for puzzle in FOUR_WEEKS.iter() {
        let mut caver = Caver::new(puzzle);
        for &command in puzzle.solve_blind().unwrap().commands() {
            let is_quiet = |place| caver.game.visited(place).unwrap().1 == Senses::default();
            let quiet_ways =
                Vec::from_iter(caver.ways_on().into_iter().filter(|it| is_quiet(it.0)));
            let steps = caver.clues.way_on();
            assert!(steps.is_some() || quiet_ways.is_empty());
            let mut place = caver.game.here().position();
            for step in steps.unwrap_or_default() {
                place = puzzle.grid().neighbour(place, step).unwrap();
                assert!(
                    caver.game.visited(place).is_some()
                        || quiet_ways.iter().any(|it| it.2 == place)
                );
            }
            if !matches!(command, Command::Take(_)) {
                caver.play(command);
            }
        }
    }
}

#[test]
fn a_player_who_wastes_the_arrows_is_told_so_and_never_sent_into_danger() {
    let mut caver = Caver::new(&FOUR_WEEKS[2]);
    while caver.clues.hint().advice() == Advice::Step {
        caver.play(caver.clues.hint().commands()[0]);
    }
    let exits = caver.game.here().exits();
    let direction = Direction::ALL.into_iter().find(|&it| !exits.contains(it));
    while caver.game.player().arrows() > 0 {
        caver.play(Command::Shoot {
            direction: direction.unwrap_or(Direction::North),
            distance: 5,
        });
    }
    caver.follow_hints();
    assert_eq!(caver.game.outcome(), Outcome::Unfinished);
    assert!(
        caver
            .clues
            .hint()
            .to_string()
            .contains("you have too few arrows")
    );
}

/// Returns a puzzle of four caves in a row, with a dead end under each of the middle two.
fn comb(pit: Position) -> Dungeon {
    let exits = ["E", "ESW", "ESW", "W", "", "N", "N", ""].map(|it| it.parse().unwrap());
    let grid = tumbledown_dungeon::Grid::new(2, 4, tumbledown_dungeon::Wrap::None).unwrap();
    let mut dungeon = Dungeon::from_exits(grid, exits, at(0, 0), at(0, 3)).unwrap();
    dungeon.add_hazard(pit, Hazard::Pit).unwrap();
    dungeon.set_grade(Grade::One).unwrap();
    dungeon
}

#[test]
fn a_layout_of_ones_own_can_be_a_puzzle_that_needs_a_guess() {
    assert!(matches!(
        comb(at(1, 1)).solve_blind(),
        Err(Error::GuessNeeded { .. })
    ));
    let mut large = Dungeon::builder(9, 4).generate(1).unwrap();
    assert_eq!(large.set_grade(Grade::One), Err(Error::UnfitForPuzzle));
}

#[cfg(feature = "serde")]
#[test]
fn a_level_keeps_the_grade() {
    let mut text = Vec::new();
    FOUR_WEEKS[5].write_json(&mut text).unwrap();
    let level = Dungeon::from_json(str::from_utf8(&text).unwrap()).unwrap();
    assert_eq!(
        (level.grade(), &level),
        (Some(Grade::Three), &FOUR_WEEKS[5])
    );
}
