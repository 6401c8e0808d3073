#![no_main]

use gamelib_games::sokoban::collection::Collection;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(collection) = Collection::parse("levels.txt", bytes) {
        for index in 0..collection.entries.len() {
            collection.level(index).ok();
        }
    }
});
