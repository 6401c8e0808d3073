#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(dds) = gamelib::Dds::parse(bytes) {
        for level in 0..dds.mip_levels() {
            dds.decode(level).expect("a level that was counted can be decoded");
        }
    }
});
