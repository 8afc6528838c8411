//! Any bytes resume or are refused.
#![no_main]

use tumbledown_craps_app::casino::CasinoGame;
use tumbledown_dungeon_app::play::AdventureGame;
use tumbledown_request::{FailureKind, decode, save::Resumable};

/// A save may rightly describe a dungeon that takes minutes to build, which would starve the search.
fn has_large_grid(text: &str) -> bool {
    let mut sizes = ["\"rows\"", "\"cols\""]
        .into_iter()
        .flat_map(|key| text.split(key).skip(1));
    sizes.any(|after| {
        let value = after.split([',', '}']).next().unwrap_or_default();
        value.bytes().filter(u8::is_ascii_digit).count() > 2
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes.to_vec());
    if !has_large_grid(&text) {
        let failures = [
            CasinoGame::resume(&text, "save").err(),
            AdventureGame::resume(&text, "save").err(),
        ];
        for failure in failures.into_iter().flatten() {
            assert_eq!(failure.kind(), FailureKind::WrongRequest, "{failure}");
        }
    }
});
