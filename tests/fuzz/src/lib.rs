//! Declares a fuzz target for one of the decoders that the property tests also feed.

pub use tickseal_tests::decoders;

/// Puts the decoder's sound sample in its corpus, so that the fuzzer starts past the first checks.
pub fn seed(name: &str) {
    let decoder =
        decoders::ALL.iter().find(|decoder| decoder.name == name).expect("a known decoder");
    std::fs::write(format!("corpus/{name}/sample"), (decoder.sample)()).ok();
}

/// The fuzzer's own hook would abort on a panic in a behavior, which the world isolates.
/// One that gets out of the decoder still aborts.
pub fn allow_isolated_panics() {
    drop(std::panic::take_hook());
}

/// The target for the decoder of this name.
#[macro_export]
macro_rules! target {
    ($name:ident) => {
        libfuzzer_sys::fuzz_target!(
            init: {
                $crate::allow_isolated_panics();
                $crate::seed(stringify!($name));
            },
            |bytes: &[u8]| $crate::decoders::$name(bytes)
        );
    };
}
