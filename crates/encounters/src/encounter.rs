//! Spending a party's budget on creatures that belong together.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tumbledown_dice::Stream;

use crate::{
    creature::Creature,
    party::{Party, Threat},
};

/// A fight, as a plan's file holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Encounter {
    /// Which budget it spends.
    pub difficulty: Threat,
    /// The XP of all its creatures.
    pub xp: u32,
    /// At most three kinds, the leader first.
    pub creatures: Vec<Band>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// The creatures of one kind in an encounter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Band {
    /// Their name in the SRD.
    pub name: String,
    /// How many there are.
    pub count: u32,
    /// Their challenge.
    pub cr: String,
    /// The XP of each.
    pub xp: u32,
    /// Their armour class.
    pub ac: u32,
    /// The hit points of each.
    pub hp: u32,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// How many of the leader's kind an encounter has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leading {
    /// One, who is a good part of the danger.
    Alone,
    /// Two or more.
    Together,
    /// Any number.
    Either,
}

/// What an encounter has to fit.
#[derive(Clone, Copy, Debug)]
pub struct Muster<'a> {
    /// Who will meet it.
    pub party: Party,
    /// Which of their budgets it spends, from 70% to 100%.
    pub threat: Threat,
    /// The squares of its room.
    pub squares: u32,
    /// The creatures that suit the place.
    pub roster: &'a [&'static Creature],
}

type Company = Vec<(&'static Creature, u32)>;

impl Muster<'_> {
    /// Returns an encounter that one of `leaders` leads, if any fits the budget and the room.
    pub fn led_by(
        self,
        leaders: &[&'static Creature],
        leading: Leading,
        stream: &mut Stream,
    ) -> Option<Encounter> {
        let mut leaders = leaders.to_vec();
        stream.shuffle(&mut leaders);
        let company = leaders.into_iter().find_map(|leader| {
            let mut companies = self.companies(leader, leading);
            // A crowd is slow to run, so it is a last resort.
            let crowd = |company: &Company| heads(company).max(self.party.characters() + 2);
            let least = companies.iter().map(crowd).min()?;
            companies.retain(|company| crowd(company) == least);
            stream.choose(&companies).cloned()
        })?;
        let band = |&(creature, count): &(&Creature, u32)| Band {
            name: creature.name.to_owned(),
            count,
            cr: creature.cr.to_owned(),
            xp: creature.xp,
            ac: creature.ac,
            hp: creature.hp,
            unknown: Map::new(),
        };
        Some(Encounter {
            difficulty: self.threat,
            xp: cost(&company),
            creatures: company.iter().map(band).collect(),
            unknown: Map::new(),
        })
    }

    /// Returns an encounter within the budget. It gives up fitting the room only if it must, and
    /// after that the roster.
    pub fn any(self, stream: &mut Stream) -> Encounter {
        let (every, squares) = (Vec::from_iter(Creature::all()), u32::MAX);
        let musters = [
            self,
            Self { squares, ..self },
            Muster {
                squares,
                roster: &every,
                ..self
            },
        ];
        let found = musters
            .iter()
            .find_map(|muster| muster.led_by(muster.roster, Leading::Either, stream));
        found.expect("some creature fits every budget")
    }

    fn spending(self) -> RangeInclusive<u32> {
        let budget = self.party.budget(self.threat);
        (7 * budget).div_ceil(10)..=budget
    }

    /// Returns the companies that fit, with as many of each follower as the budget allows.
    fn companies(self, leader: &'static Creature, leading: Leading) -> Vec<Company> {
        let (budget, most) = (*self.spending().end(), 2 * self.party.characters());
        // One who leads alone has a few lesser followers, and is not lost among them.
        let (most, strongest) = if leading == Leading::Alone {
            (most.min(self.party.characters() + 1), leader.xp - 1)
        } else {
            (most, leader.xp)
        };
        let counts = match leading {
            Leading::Alone if 3 * leader.xp < budget => return Vec::new(),
            Leading::Alone => 1..=1,
            Leading::Together => 2..=most,
            Leading::Either => 1..=most,
        };
        // Followers that are far too weak would only slow the fight down.
        let followers = self.roster.iter().filter(|other| {
            other.follows(leader) && other.xp <= strongest && 40 * other.xp >= budget
        });
        let joined = |company: &Company| {
            let others = followers
                .clone()
                .filter(|other| company.iter().all(|(own, _)| own.name != other.name));
            Vec::from_iter(others.filter_map(|&other| {
                let count = ((budget - cost(company)) / other.xp).min(most - heads(company));
                (count > 0).then(|| [company.clone(), vec![(other, count)]].concat())
            }))
        };
        let affordable = counts.take_while(|count| count * leader.xp <= budget);
        let mut companies = Vec::from_iter(affordable.map(|count| vec![(leader, count)]));
        let pairs = Vec::from_iter(companies.iter().flat_map(joined));
        companies.extend(
            pairs
                .iter()
                .filter(|pair| !self.spending().contains(&cost(pair)))
                .flat_map(joined),
        );
        companies.extend(pairs);
        companies.retain(|company| {
            let squares: u32 = company
                .iter()
                .map(|(creature, count)| creature.squares() * count)
                .sum();
            self.spending().contains(&cost(company)) && squares <= self.squares / 3
        });
        companies
    }
}

fn cost(company: &Company) -> u32 {
    company
        .iter()
        .map(|(creature, count)| creature.xp * count)
        .sum()
}

fn heads(company: &Company) -> u32 {
    company.iter().map(|(_, count)| count).sum()
}
