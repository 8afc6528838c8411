//! Any bytes, as a log, a workbook, an outline or a level, get an answer or a refusal.
#![no_main]

use tumbledown_craps_app::audit::AuditRequest;
use tumbledown_dungeon_app::world::{World, level_sized};
use tumbledown_request::{InMemory, Request, UNWATCHED};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let host = InMemory::new(1.into()).with_file("file", bytes);
    let _ = AuditRequest::read([("log", "file")]).unwrap().run(&host);
    for flag in ["shape", "level"] {
        let _ = World::read([(flag, "file")])
            .unwrap()
            .dungeon(level_sized, &host, UNWATCHED);
    }
});
