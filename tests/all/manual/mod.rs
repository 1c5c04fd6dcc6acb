//! The manual's complete programs are the examples that CI builds.

#[test]
fn each_page_shows_its_example_whole() {
    for (page, program) in [
        (include_str!("../../../README.md"), include_str!("readme_game.rs")),
        (include_str!("../../../docs/c.md"), include_str!("../../../examples/c/main.c")),
        (
            include_str!("../../../docs/csharp.md"),
            include_str!("../../../examples/csharp/Program.cs"),
        ),
        (
            include_str!("../../../docs/bevy.md"),
            include_str!("../../../examples/bevy-client/examples/minimal.rs"),
        ),
    ] {
        assert!(page.contains(program), "{} shows another program", page.lines().next().unwrap());
    }
}

mod readme {
    include!("readme_game.rs");

    #[test]
    fn its_game_is_deterministic_and_a_player_who_runs_to_the_coin_gets_it() {
        let _ = main;
        let game = game().build().unwrap();
        tickseal_sim::synctest(&game);
        let mut world = World::new(&game, 1).unwrap();
        let seat = world.join("ada").unwrap();
        for _ in 0..600 {
            let [coin, player] =
                [world.singleton::<Coin>().unwrap().0.id(), world.player_entity(seat).unwrap()]
                    .map(|id| world.pose(id).unwrap().position);
            world.set_input(seat, Stick((coin - player).normalize_or_zero()));
            world.step().unwrap();
        }
        // No coin is more than 11 m away, and she runs 60.
        assert!((5..60).contains(&world.singleton::<Purse>().unwrap().1.coins));
    }
}
