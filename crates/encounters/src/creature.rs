//! The creatures, and their figures.

use std::sync::LazyLock;

/// The XP of each whole challenge from 1.
const XP: [u32; 24] = [
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000,
    15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000,
];

static CREATURES: LazyLock<Vec<Creature>> = LazyLock::new(|| {
    let lines = include_str!("../data/creatures.psv").lines().skip(1);
    lines
        .map(|line| Creature::read(line).expect("each line of the table is a creature"))
        .collect()
});

/// One kind of creature.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Creature {
    /// Its name in the SRD.
    pub name: &'static str,
    /// Its challenge, such as `1/4`.
    pub cr: &'static str,
    /// What it costs of a budget.
    pub xp: u32,
    /// Its armour class.
    pub ac: u32,
    /// Its hit points.
    pub hp: u32,
    /// Whether it has the wits and the language to be talked to.
    pub talks: bool,
    size: &'static str,
    nature: &'static str,
    /// Creatures of one kin are met together. One with none keeps to its own kind.
    kin: &'static str,
    speed: &'static str,
    abilities: [i32; 6],
    attacks: &'static str,
    defences: &'static str,
    traits: &'static str,
}

impl Creature {
    /// Returns every creature.
    pub fn all() -> &'static [Self] {
        &CREATURES
    }

    /// Finds a creature by its name, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.trim().replace('’', "'");
        Self::all()
            .iter()
            .find(|creature| creature.name.eq_ignore_ascii_case(&name))
    }

    fn read(line: &'static str) -> Option<Self> {
        let [
            name,
            cr,
            ac,
            hp,
            size,
            nature,
            kin,
            talks,
            speed,
            abilities,
            attacks,
            defences,
            traits,
        ] = Vec::from_iter(line.split('|')).try_into().ok()?;
        let xp = match cr {
            "0" => 10,
            "1/8" => 25,
            "1/4" => 50,
            "1/2" => 100,
            whole => *XP.get(whole.parse::<usize>().ok()? - 1)?,
        };
        let abilities = Vec::from_iter(abilities.split(' ').flat_map(str::parse))
            .try_into()
            .ok()?;
        let (ac, hp, talks) = (ac.parse().ok()?, hp.parse().ok()?, !talks.is_empty());
        Some(Self {
            name,
            cr,
            xp,
            ac,
            hp,
            talks,
            size,
            nature,
            kin,
            speed,
            abilities,
            attacks,
            defences,
            traits,
        })
    }

    /// Counts the five-foot squares that it stands on.
    pub fn squares(&self) -> u32 {
        match self.size {
            "gargantuan" => 16,
            "huge" => 9,
            "large" => 4,
            _ => 1,
        }
    }

    /// Returns whether it would be met in the company of `leader`.
    pub fn follows(&self, leader: &Self) -> bool {
        let are_kin = match (leader.kin, self.kin) {
            ("", _) => false,
            // Dragons are served by kobolds, and share a lair with no other dragon.
            ("dragons", "dragons") => self.name.starts_with("Kobold"),
            ("spirits", "corpses")
            | ("corpses", "spirits")
            | ("cult", "corpses")
            | ("devils" | "demons", "cult")
            | ("giants" | "trolls", "goblins") => true,
            (own, other) => own == other,
        };
        are_kin && self.name != leader.name && self.xp <= leader.xp
    }

    /// Returns what is needed to run it, a line for each kind of figure.
    pub fn figures(&self) -> Vec<String> {
        let Self {
            size,
            nature,
            cr,
            xp,
            ac,
            hp,
            speed,
            ..
        } = self;
        let names = ["Str", "Dex", "Con", "Int", "Wis", "Cha"]
            .iter()
            .zip(self.abilities);
        let abilities =
            names.map(|(name, score)| format!("{name} {score} {:+}", (score - 10).div_euclid(2)));
        let mut lines = vec![
            format!("AC {ac}, HP {hp}, speed {speed}. CR {cr} ({xp} XP), {size} {nature}."),
            Vec::from_iter(abilities).join(", ") + ".",
        ];
        let lists = [
            ("Attacks", self.attacks),
            ("Defences", self.defences),
            ("Traits", self.traits),
        ];
        lines.extend(
            lists
                .iter()
                .filter(|(_, list)| !list.is_empty())
                .map(|(heading, list)| format!("{heading}: {list}.")),
        );
        lines
    }
}
