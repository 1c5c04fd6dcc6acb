//! Timers, attaching, seats, secrets and math, from scripts.

use super::*;

#[test]
fn a_script_starts_and_cancels_timers_and_a_reload_does_not_double_those_of_init() {
    let source = r#"
        const OPS = ["note"];
        const EVENTS = ["bell"];
        fn defaults() { #{ notes: [], doomed: () } }
        fn on_create(ctx) { ctx.emit_after(25, "bell", #{ n: 3 }); this.doomed = ctx.call_after(20, "note", 9); }
        fn init(ctx) { ctx.call_every(10, "note", 1); }
        fn note(ctx, n) { this.notes.push([ctx.tick, n, ctx.ticks_left(this.doomed), ctx.cancel(this.doomed), ctx.cancel(())]); }
        fn on_event(ctx, event) { this.notes.push([ctx.tick, event.payload.n]); }
    "#;
    let mut world = thing(&[("clock", source)]);
    step(&mut world, 12);
    world.reload_script("clock", format!("{source} // again")).unwrap();
    step(&mut world, 18);
    let notes = json!([[10, 1, 10, true, false], [22, 1, null, false, false], [25, 3]]);
    assert_eq!(state(&world, "clock")["notes"], notes);

    let misspelled = with_scripts(
        Game::builder("t"),
        &one_thing(&["clock"]),
        &[("clock", &source.replace("10, \"note", "10, \"noet"))],
    );
    assert_mentions(misspelled.build().unwrap_err(), "line 6");
}

#[test]
fn a_script_attaches_a_script_that_no_class_has_and_that_can_be_reloaded() {
    let hero = r#"
        const OPS = ["hurt"];
        fn defaults() { #{ lost: 0, answers: [] } }
        fn init(ctx) { this.answers = [ctx.attach(ctx.id, "poison", #{ dose: 2 }, #{ ticks: 5 }), ctx.attach(ctx.id, "poison")]; }
        fn hurt(ctx, points) { this.lost += points; }
    "#;
    let poison = r#"
        const OPS = ["end"];
        const REQUIRES = ["hurt"];
        fn defaults() { #{ dose: 1 } }
        fn props() { #{ ticks: 100 } }
        fn on_create(ctx) { ctx.call_after(ctx.props.ticks, "end"); }
        fn update(ctx, dt) { ctx.call("hurt", this.dose); }
        fn end(ctx) { ctx.detach(ctx.id, "poison"); }
    "#;
    let (level, scripts) = (one_thing(&["hero"]), [("hero", hero), ("poison", poison)]);
    let mut world = started(with_scripts(
        Game::builder("t"),
        &format!("attachable = ['poison']\n{level}"),
        &scripts,
    ));
    step(&mut world, 2);
    world.reload_script("poison", poison.replace("this.dose)", "this.dose * 10)")).unwrap();
    let mut world = World::restore(world.game(), &world.save()).unwrap();
    step(&mut world, 10);
    assert_eq!(state(&world, "hero"), json!({"lost": 2 * 2 + 2 * 20, "answers": [true, false]}));
    assert!(states(&world, "poison").is_empty());

    let mut unlisted = started(with_scripts(Game::builder("t"), &level, &scripts));
    assert_mentions(&unlisted.take_reports()[0], "must be in the level's `attachable`");
}

#[test]
fn a_script_deals_shows_and_reveals_cards_and_hears_who_is_away() {
    let dealer = r#"
        const CONFIRMED_ONLY = true;
        const EVENTS = ["secret:revealed", "seat:away"];
        fn defaults() { #{ cards: [], left: 0, shown: [], away: () } }
        fn init(ctx) {
            let deck = ctx.shuffle(3);
            this.cards = [ctx.deal(deck, 0), ctx.deal(deck), ctx.roll_secret(1, 0)];
            this.left = ctx.cards_left(deck);
            ctx.show(this.cards[1], 1);
            ctx.discard_deck(deck);
            ctx.fill_seats(2);
        }
        fn on_event(ctx, event) {
            if event.name == "secret:revealed" { this.shown.push(event.payload.value); return; }
            this.away = [event.payload.player, ctx.is_away(0), ctx.is_bot(0), ctx.is_bot(1)];
            ctx.discard(this.cards[2]);
            for card in this.cards { ctx.reveal(card); }
        }
    "#;
    let game = |source| {
        with_scripts(Game::builder("t").secrets(), &one_thing(&["dealer"]), &[("dealer", source)])
    };
    let mut world = started(game(dealer));
    let cards = state(&world, "dealer")["cards"].clone();
    let peek = |seat: u8| {
        let card: tickseal::Value =
            serde_json::from_value(cards[usize::from(seat)].clone()).unwrap();
        world.peek(Seat(seat), card.to().unwrap()).unwrap()
    };
    let seen = [0, 1].map(peek);
    let seat = world.join("ada").unwrap();
    world.set_away(seat, true).unwrap();
    step(&mut world, 2);
    assert_eq!(
        state(&world, "dealer"),
        json!({"cards": cards, "left": 1, "shown": seen, "away": ["ada", true, false, true]})
    );
    let predicted = dealer.replace("= true", "= false");
    assert_mentions(
        game(&predicted).build().unwrap_err(),
        "only a confirmed-only behavior may `shuffle`",
    );
}

#[test]
fn a_scripts_math_has_the_bits_of_rusts_and_version_1_goes_on_without_it() {
    let (a, b) = (Vec3::new(0.3, -1.7, 2.0), Vec3::new(4.0, 0.5, -0.1));
    let (p, q) = (Quat::look_at(a, Vec3::Y), Quat::look_at(b, a));
    let pose = Pose { position: a, rotation: q };
    let cases = [
        ("a.angle_between(b)", a.angle_between(b).describe()),
        ("a.signed_angle(b, vec3(0, 1, 0))", a.signed_angle(b, Vec3::Y).describe()),
        ("a.move_towards(b, 1)", a.move_towards(b, 1.0).describe()),
        ("a.project_onto(b)", a.project_onto(b).describe()),
        ("a.project_on_plane(b)", a.project_on_plane(b).describe()),
        ("a.reflect(b)", a.reflect(b).describe()),
        ("a.clamp_length(0.5)", a.clamp_length(0.5).describe()),
        ("a.slerp(b, 0.3)", a.slerp(b, 0.3).describe()),
        ("a.is_finite()", true.describe()),
        ("look_at(a).angle_between(look_at(b, a))", p.angle_between(q).describe()),
        ("look_at(a).move_towards(look_at(b, a), 0.2)", p.move_towards(q, 0.2).describe()),
        ("look_at(a).slerp(look_at(b, a), 0.2)", p.slerp(q, 0.2).describe()),
        ("look_at(a).lerp(look_at(b, a), 0.2)", p.lerp(q, 0.2).describe()),
        ("look_at(a).inverse() * look_at(b, a) * a", (p.inverse() * q * a).describe()),
        ("#{ position: a }.looking_at(b)", Pose::from(a).looking_at(b).describe()),
        (
            "#{ position: a, rotation: look_at(b, a) }.inverse() * #{ position: b }",
            (pose.inverse() * b.into()).describe(),
        ),
        ("#{ position: a, rotation: look_at(b, a) } * b", (pose * b.into()).position.describe()),
        ("move_towards(1, -3.0, 0.5)", 0.5_f32.describe()),
    ];
    for (expression, expected) in cases {
        let source = format!(
            "fn defaults() {{ #{{ it: () }} }} fn init(ctx) {{ let a = vec3(0.3, -1.7, 2); let b = vec3(4, 0.5, -0.1); this.it = {expression}; }}"
        );
        let game = || with_scripts(Game::builder("t"), &one_thing(&["sum"]), &[("sum", &source)]);
        let mut world = started(game());
        assert_eq!(
            (world.take_reports(), &state(&world, "sum")["it"]),
            (vec![], &json!(expected)),
            "{expression}"
        );
        assert_mentions(&started(game().sim_version(1)).take_reports()[0], "needs `sim_version` 2");
    }
}

#[test]
fn a_scripts_own_function_goes_before_a_new_one_of_its_name() {
    let source = "fn defaults() { #{ it: () } } fn reflect(a, b) { 1 } fn migrate(n) { n } fn attach(n) { n }
        fn init(ctx) { this.it = [reflect(vec3(1, 0, 0), vec3(1, 0, 0)), migrate(2), ctx.attach(3)]; }";
    assert_eq!(state(&thing(&[("old", source)]), "old")["it"], json!([1, 2, 3]));
}
