//! What a heading or a label says about the numbers that go with it.

/// No label is as long as this many bytes.
pub(crate) const LONGEST_LABEL: usize = 40;

const DIE: &str = "die dice d face";
/// Words that tell one die from another.
const WHICH: &str = "1 2 3 a b one two first second st nd left right red blue white";
const TOTAL: &str = "total totals sum";
const OF_TOTAL: &str = "dice die roll rolled throw two 2 value";
/// Words that name two dice together.
const DICE: &str = "dice pair pairs faces";
/// Words that name a column of rolls in some logs, and something else in others.
const ROLL: &str = "roll rolled throw toss result outcome value number";
/// The same, for a column that may give each row several rolls.
const ROLLS: &str = "rolls throws tosses results numbers hand hands sequence";
/// Words for a stretch of play, which may have a column to itself.
const GAME: &str =
    "game night day session trip hand shooter player table series set run trial week";
const SHOOTER: &str = "shooter player name who session game day date";
const COUNT: &str = "count counts frequency freq times tally occurrences observed actual hits qty \
                     quantity seen often";
/// Words for what a tally works out from its counts, or sets beside them.
const DERIVED: &str = "expected exp theory theoretical ideal fair percent percentage pct share chance \
                       probability prob odds ways combinations cumulative running difference diff";
const MONEY: &str =
    "bet bets stake wager win won winnings loss lost profit payout bankroll balance cash";
/// Words for a figure that sums a log up.
const FIGURE: &str = "total totals subtotal sum count average avg mean median mode stdev std deviation \
                      variance sevens srr ratio longest shortest highest lowest maximum minimum rolls throws";
/// Words that may stand beside one of those.
const OF_FIGURE: &str = "grand sub number no roll hand standard dev dice per to shooter max min";

/// What a column holds, going by its heading alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColumnRole {
    Die,
    SecondDie,
    /// `roll 1` or `roll 2`: one die, or one roll of a hand.
    NumberedRoll,
    Total,
    /// `dice` or `pair`.
    Dice,
    /// `roll` or `result`.
    Roll,
    /// `rolls` or `hand`.
    Rolls,
    /// `roll #` or `roll number`.
    Numbering,
    /// `number of rolls`.
    HowMany,
    /// `night 1` or `game 2`: the rolls of that game.
    Game,
    /// How often something came.
    Count,
    /// `expected` or `%`.
    Derived,
    Money,
    /// Whose rolls they are, or when they were thrown.
    Shooter,
    Unheaded,
    Other,
}

impl ColumnRole {
    pub(crate) fn of(heading: &str) -> Self {
        let words = LabelWords::of(heading);
        let last = words.0.last().map_or("", String::as_str);
        let is_numbered = words.0.len() == 2 && last.parse::<u64>().is_ok();
        let is_die = words.any(DIE) && words.any(WHICH) && words.all(&[DIE, WHICH, "value roll"])
            || words.0.len() <= 2 && ["die", "diea", "dieb"].contains(&last);
        let is_numeric = heading.contains('#') || words.0.len() > 1 && words.any("number");
        // `Total: 7` carries its own roll, and heads nothing.
        let (_, value) = heading.split_once([':', '=']).unwrap_or_default();
        let value = value.trim_start_matches([' ', '(', '[']);
        match last {
            _ if value.starts_with(char::is_numeric) => Self::Other,
            _ if heading.is_empty() => Self::Unheaded,
            _ if heading.contains('%') => Self::Derived,
            "" => Self::Other,
            _ if is_die && words.any("2 b dieb two second") => Self::SecondDie,
            _ if is_die => Self::Die,
            _ if is_numbered && words.any("roll throw toss") => Self::NumberedRoll,
            _ if is_numbered && words.any(GAME) => Self::Game,
            _ if heading.contains(['$', '€', '£']) => Self::Money,
            _ if words.any(TOTAL) && words.all(&[TOTAL, OF_TOTAL]) => Self::Total,
            _ if words.all(&[DICE, ROLL, ROLLS]) => match words.any(ROLLS) {
                _ if is_numeric && (heading.ends_with('#') || last == "number") => Self::Numbering,
                true if is_numeric => Self::HowMany,
                true => Self::Rolls,
                false if words.any(DICE) => Self::Dice,
                false => Self::Roll,
            },
            _ if words.any(MONEY) && !words.any(COUNT) => Self::Money,
            _ if words.any(DERIVED) => Self::Derived,
            _ if words.any(COUNT) => Self::Count,
            _ if words.any(SHOOTER) => Self::Shooter,
            _ => Self::Other,
        }
    }

    pub(crate) fn is_die(self) -> bool {
        matches!(self, Self::Die | Self::SecondDie)
    }

    /// Returns whether the column may be whole rolls, though only its cells can tell.
    pub(crate) fn is_whole(self) -> bool {
        use ColumnRole::*;
        matches!(self, Total | Dice | Roll | Rolls | Numbering | HowMany)
    }

    /// Returns whether the column may be rolls, or a part of each.
    pub(crate) fn is_promising(self) -> bool {
        self.is_whole() || self.is_die() || matches!(self, Self::NumberedRoll | Self::Game)
    }
}

/// How surely a label heads a figure that sums a log up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SummaryLabel {
    Sure,
    /// `Max` or `Min`, who may be shooters.
    AlsoAName,
}

impl SummaryLabel {
    pub(crate) fn of(label: &str) -> Option<Self> {
        if label.len() > LONGEST_LABEL || !label.starts_with(char::is_alphabetic) {
            return None;
        }
        let words = LabelWords::of(label);
        match words.any("max min") {
            _ if !words.all(&[FIGURE, OF_FIGURE]) => None,
            true if words.0.len() == 1 => Some(Self::AlsoAName),
            is_extreme => (is_extreme || words.any(FIGURE)).then_some(Self::Sure),
        }
    }
}

/// Returns whether `label` is like `Dice` or `Roll 9`, which only rolls can follow.
pub(crate) fn introduces_rolls(label: &str) -> bool {
    let mut words = LabelWords::of(label);
    words.0.retain(|word| word.parse::<u64>().is_err());
    words.0.len() == 1 && words.any("roll rolls rolled throw throws toss dice hand shooter")
}

/// The words of a heading or label that matter, in lower case.
struct LabelWords(Vec<String>);

impl LabelWords {
    /// Splits `Die #1`, `die_1`, `DieOne` or `Total (2-12)`.
    fn of(label: &str) -> Self {
        let (mut spaced, mut last) = (String::new(), ' ');
        let characters = label.chars().take_while(|&c| c != '(');
        for next in characters.take(4 * LONGEST_LABEL) {
            let is_hump = last.is_lowercase() && next.is_uppercase();
            spaced.extend((is_hump || last.is_numeric() != next.is_numeric()).then_some(' '));
            spaced.push(if next.is_alphanumeric() { next } else { ' ' });
            last = next;
        }
        let words = spaced.split_whitespace().map(str::to_lowercase);
        Self(words.filter(|word| !has("of the both", word)).collect())
    }

    fn any(&self, list: &str) -> bool {
        self.0.iter().any(|word| has(list, word))
    }

    fn all(&self, lists: &[&str]) -> bool {
        (self.0.iter()).all(|word| lists.iter().any(|list| has(list, word)))
    }
}

fn has(list: &str, word: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}
