#![no_main]

use gamelib::{Config, Launch, Setting};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let config = Config::new("fuzz", 1, 1).setting(Setting::<String>::option("level", "N", ""));
    Launch::from_replay(config, &gamelib::text::decode(bytes).unwrap_or_default()).ok();
});
