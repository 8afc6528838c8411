//! Encounters against the budgets and the experience table of the rules.

use tumbledown_dice::Seed;
use tumbledown_encounters::{Creature, Muster, Party, Threat};

#[test]
fn every_party_gets_encounters_within_its_budget_even_from_a_roster_that_cannot_fill_it() {
    let mut stream = Seed::new("budgets").stream("test");
    for names in [
        &["Skeleton", "Ghoul", "Wight", "Wraith", "Vampire", "Lich"][..],
        &["Giant Rat"],
    ] {
        let roster = Vec::from_iter(names.iter().map(|name| Creature::named(name).unwrap()));
        for party in
            (1..=8).flat_map(|count| (1..=20).flat_map(move |level| Party::new(count, level)))
        {
            for threat in [Threat::Low, Threat::Moderate, Threat::High] {
                let encounter = Muster {
                    party,
                    threat,
                    squares: 25,
                    roster: &roster,
                }
                .any(&mut stream);
                let (bands, budget) = (&encounter.creatures, party.budget(threat));
                assert_eq!(
                    encounter.xp,
                    bands.iter().map(|band| band.xp * band.count).sum::<u32>()
                );
                assert!(
                    encounter.xp <= budget && 10 * encounter.xp >= 7 * budget,
                    "{party} {threat}"
                );
                assert!(
                    bands.len() <= 3
                        && bands.iter().map(|band| band.count).sum::<u32>()
                            <= 2 * party.characters()
                );
            }
        }
    }
}

#[test]
fn budgets_and_figures_are_those_of_the_rules() {
    let budget = |party: &str, threat| party.parse::<Party>().unwrap().budget(threat);
    assert_eq!(
        [
            budget("4x3", Threat::Moderate),
            budget("1x1", Threat::Low),
            budget("8X20", Threat::High)
        ],
        [900, 50, 176_000]
    );
    for (name, cr, xp, ac, hp) in [
        ("Skeleton", "1/4", 50, 14, 13),
        ("ghoul", "1", 200, 12, 22),
        ("Ancient Red Dragon", "24", 62_000, 22, 507),
    ] {
        let creature = Creature::named(name).unwrap();
        assert_eq!(
            (creature.cr, creature.xp, creature.ac, creature.hp),
            (cr, xp, ac, hp)
        );
    }
    assert!(
        Creature::named("Skeleton").unwrap().figures()[2].contains("Shortsword +5, 1d6+3 piercing")
    );
    assert!(
        ["4", "0x3", "9x3", "4x21", "x", "4x3x2"]
            .iter()
            .all(|text| text.parse::<Party>().is_err())
    );
}
