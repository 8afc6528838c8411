//! Any text is a theme or an error, and a theme furnishes a plan.
#![no_main]

use tumbledown_dungeon::{Dungeon, Hazard};
use tumbledown_plans::{Layout, Planner, Theme};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(theme) = Theme::from_toml(text) {
        let dungeon = Dungeon::builder(4, 5)
            .hazards(Hazard::Monster, 1)
            .generate(1)
            .unwrap();
        let planner = Planner::new(Layout::Mixed).theme(theme);
        // A theme's roles and spawns may be refused.
        for plan in [planner.plan(&dungeon), planner.adventure(8, 1, 1)]
            .iter()
            .flatten()
        {
            assert!(!plan.floors()[0].key().is_empty());
        }
    }
});
