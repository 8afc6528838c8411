//! Any text is house rules or a diagnostic, and rules read back once written.
#![no_main]

use tumbledown_craps::table::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Rules::from_toml("fuzz", text) {
        Ok(rules) => {
            let written = rules.to_toml();
            assert_eq!(
                Rules::from_toml("again", &written).unwrap().to_toml(),
                written
            );
        }
        Err(diagnostic) => assert!(!diagnostic.to_string().is_empty()),
    }
});
