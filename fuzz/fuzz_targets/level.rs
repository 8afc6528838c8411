//! Any text is a level or an error. A level reads back once written, and solving it ends.
#![no_main]

use tumbledown_dungeon::Dungeon;

fn written(dungeon: &Dungeon) -> String {
    let mut bytes = Vec::new();
    dungeon.write_json(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Dungeon::from_json(text) {
        Ok(dungeon) => {
            let text = written(&dungeon);
            assert_eq!(written(&Dungeon::from_json(&text).unwrap()), text);
            let _ = dungeon.solve();
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
