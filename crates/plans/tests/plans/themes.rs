//! Themes, built in and read from text.

use tumbledown_dungeon::{Dungeon, Hazard};
use tumbledown_plans::{Error, Furniture, Layout, Plan, Planner, Theme};

fn plan_in(theme: Theme) -> Plan {
    let dungeon = Dungeon::builder(8, 9)
        .hazards(Hazard::Monster, 2)
        .hazards(Hazard::Pit, 1);
    let planner = Planner::new(Layout::Mixed)
        .locks(1)
        .secret_doors(2)
        .theme(theme);
    planner.plan(&dungeon.generate(5).unwrap()).unwrap()
}

#[test]
fn each_built_in_theme_has_its_own_words_for_the_same_squares() {
    let plans: Vec<_> = Theme::names()
        .map(|name| plan_in(Theme::built_in(name).unwrap()))
        .collect();
    assert_eq!(plans.len(), 3);
    for plan in &plans {
        let floor = &plan.floors()[0];
        assert!(floor.rows().eq(plans[0].floors()[0].rows()));
        assert_eq!(
            plans
                .iter()
                .filter(|other| other.title() == plan.title())
                .count(),
            1
        );
        let notes = floor.key().into_iter().flat_map(|entry| entry.notes);
        let texts = notes.map(|note| note.heading + &note.text).chain(
            floor
                .rooms()
                .iter()
                .map(|room| room.description().to_owned()),
        );
        assert!(
            texts
                .chain([plan.hook().to_owned()])
                .all(|text| !text.is_empty() && !text.contains('{'))
        );
    }
}

#[test]
fn a_word_is_the_same_throughout_and_missing_tables_come_from_the_default() {
    let source = "\u{feff}titles = ['{cook}’s {{pot}} { }']\r\nrooms = [{ name = 'Larder of {cook}' }]\r\n\
                  words = { cook = ['Meg', 'Tom', 'Ann'], pot = ['pot'] }";
    let plan = plan_in(Theme::from_toml(source).unwrap());
    let cook = plan.title().strip_suffix("’s {pot} { }").unwrap();
    let floor = &plan.floors()[0];
    for room in floor.rooms() {
        assert_eq!(
            room.name() == format!("Larder of {cook}"),
            !floor.is_natural(room.spot())
        );
    }
}

#[test]
fn a_word_inside_a_word_is_filled_in_as_it_is_elsewhere() {
    let source = "titles = ['{heir}|{ house }|{first-name}']\n[words]\n\
                  heir = ['{first-name} {house}']\nhouse = ['Varley']\nfirst-name = ['Ann', 'Tom']";
    let plan = plan_in(Theme::from_toml(source).unwrap());
    assert!(["Ann Varley|Varley|Ann", "Tom Varley|Varley|Tom"].contains(&plan.title()));
}

#[test]
fn every_kind_of_furniture_is_asked_for_by_its_name() {
    for furniture in Furniture::ALL {
        let source = format!(
            "caverns = [{{ name = 'A' }}]\nrooms = [{{ name = 'B', furniture = ['{}'] }}]",
            furniture.name()
        );
        let plan = plan_in(Theme::from_toml(&source).unwrap());
        let pieces = Vec::from_iter(plan.floors()[0].furniture());
        assert!(!pieces.is_empty() && pieces.iter().all(|piece| piece.furniture == *furniture));
    }
}

#[test]
fn a_bad_theme_names_its_line_and_its_fault() {
    let long = format!("titles = ['{}']", "a".repeat(101));
    let long_when_filled = format!(
        "words = {{ a = ['{{b}}{{b}}'], b = ['{}'] }}",
        "b".repeat(51)
    );
    for (second_line, fault) in [
        ("titels = ['A']", "titles"),
        ("titles = []", "at least one"),
        ("titles = ['{nobody}']", "{nobody} has no choices"),
        ("titles = 'A'", "invalid type"),
        ("titles = ['A", "unclosed"),
        ("monsters = ['Ogre']", "name = "),
        ("rooms = [{ name = ' ' }]", "cannot be empty"),
        ("rooms = [{ name = 'A', furniture = ['sofa'] }]", "altar"),
        ("words.cook = []", "at least one"),
        ("words.a = ['the {b}']", "{b} has no choices"),
        (
            "words.a = ['x', 'more {a}']",
            "{a} has words in its choices",
        ),
        (
            "words = { a = ['{b}'], b = ['{a}'] }",
            "{b} has words in its choices",
        ),
        (&long_when_filled, "102 characters"),
        (&long, "the most is 100"),
        ("creatures = ['Goblin']", "Goblin Warrior"),
        ("roles = [{ name = 'a', place = 'attic' }]", "dead end"),
        (
            "roles = [{ name = 'a', place = 'last', count = 2 }]",
            "must be 1",
        ),
        (
            "roles = [{ name = 'a', place = 'last' }, { name = 'b', place = 'last' }]",
            "cannot both",
        ),
        (
            "roles = [{ name = 'a', floors = [3, 1] }]",
            "the first and the last",
        ),
        (
            r#"roles = [{ name = 'a', template = "...\n.." }]"#,
            "as long as",
        ),
        (
            r#"roles = [{ name = 'a', template = ".o.\n.o." }]"#,
            "joined",
        ),
        ("spawns = [{ kind = 'a', per_floor = [4, 2] }]", "the least"),
        ("spawns = [{ kind = 'key', per_floor = [1, 2] }]", "already"),
    ] {
        let error = Theme::from_toml(&format!("# Mine\n{second_line}")).unwrap_err();
        assert!(
            matches!(error, Error::Theme { line: 2, .. }) && error.to_string().contains(fault),
            "{error}"
        );
    }
}
