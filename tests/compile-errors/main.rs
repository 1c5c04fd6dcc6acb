//! The mistakes that the compiler finds in a game, and what it says of each.

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn mistakes_do_not_compile_and_say_what_to_do() {
    trybuild::TestCases::new().compile_fail("does-not-compile/*.rs");
}
