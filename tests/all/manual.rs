//! The manual's complete programs are the examples that CI builds.

#[test]
fn each_bindings_page_shows_its_example_whole() {
    for (page, program) in [
        (include_str!("../../docs/c.md"), include_str!("../../examples/c/main.c")),
        (include_str!("../../docs/csharp.md"), include_str!("../../examples/csharp/Program.cs")),
        (
            include_str!("../../docs/bevy.md"),
            include_str!("../../examples/bevy-client/examples/minimal.rs"),
        ),
    ] {
        assert!(page.contains(program), "{} shows another program", page.lines().next().unwrap());
    }
}
