#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    lianliankan::round_trip::sheets(bytes);
});
