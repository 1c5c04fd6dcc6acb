//! Compiled arithmetic against Rhai's own. A world of `sim_version` 1 has Rhai run every statement.

use super::*;

const HEAD: &str = "const TWO = 2; const UP = vec3(0, 1, 0); const NAME = \"x\";
fn defaults() { #{ i: 3, j: -7, f: 0.25, g: 100.0, on: true, v: vec3(1, 2, 3), any: () } }
fn props() { #{ i: 11, f: -1.5, v: vec3(4, 5, 6) } }
private fn twice(x) { x + x }
";

#[derive(Clone, Copy)]
enum Type {
    Int,
    Float,
    Flag,
    Vector,
}

const TYPES: [Type; 4] = [Type::Int, Type::Float, Type::Flag, Type::Vector];

/// Writes seeded scripts. Most of what it writes has the right types, and some does not.
struct Writer(Random);

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len() as u32) as usize]
    }

    /// In a pattern, `I`, `F`, `B`, `V` and `N` between `$`s stand for an expression of a type, or any number.
    fn fill(&mut self, pattern: &str, depth: u32) -> String {
        let part = |(index, part): (usize, &str)| match (index % 2, part) {
            (0, text) => text.to_owned(),
            (_, "N") => {
                let number = self.pick(&TYPES[..2]);
                self.expression(number, depth)
            }
            (_, letter) => self.expression(TYPES["IFBV".find(letter).unwrap()], depth),
        };
        pattern.split('$').enumerate().map(part).collect()
    }

    fn place(&mut self, of: Type) -> &'static str {
        self.pick(match of {
            Type::Int => &["this.i", "this.j", "i"],
            Type::Float => &["this.f", "this.g", "f", "this.v.x", "v.z", "dt"],
            Type::Flag => &["this.on"],
            Type::Vector => &["this.v", "v"],
        })
    }

    fn expression(&mut self, mut of: Type, depth: u32) -> String {
        if self.0.chance(0.004) {
            of = self.pick(&TYPES);
        }
        if self.0.chance(0.003) {
            return self
                .pick(&["this.any", "NAME", "9223372036854775807", "(-9223372036854775807 - 1)"])
                .into();
        }
        if self.0.chance(0.25) {
            return self.place(of).into();
        }
        let patterns = match (of, depth == 0 || self.0.chance(0.2)) {
            (Type::Int, true) => "1;-1;5;7;16777217;TWO;ctx.props.i;ctx.tick",
            (Type::Float, true) => {
                "0.0;-0.0;0.25;0.25000001;0.25000003;0.2500001;1e30;1e-30;3.0;ctx.props.f;ctx.props.v.y"
            }
            (Type::Flag, true) => "true;false",
            (Type::Vector, true) => "UP;ctx.props.v",
            (Type::Int, _) => {
                "($I$ + $I$);($I$ - $I$);($I$ * $I$);($I$ / $I$);($I$ % $I$);(- $I$);($I$).abs();min($I$, $I$);($I$).max($I$);twice($I$)"
            }
            (Type::Float, _) => {
                "($F$ + $N$);($N$ - $F$);($F$ * $N$);($N$ / $F$);($F$ % $N$);(- $F$);abs($F$);($F$).sqrt();sin($F$);($F$).cos();\
                 ($I$).to_float();($V$).length();($V$).dot($V$);distance($V$, $V$);($V$).y;($V$).x.abs();min($F$, $F$)"
            }
            (Type::Flag, _) => {
                "($N$ < $N$);($N$ <= $N$);($N$ > $N$);($N$ >= $N$);($N$ == $N$);($N$ != $N$);(!$B$);($B$ && $B$ && $B$);($B$ || $B$);\
                 ($B$ == $B$);($V$ != $V$)"
            }
            (Type::Vector, _) => {
                "($V$ + $V$);($V$ - $V$);($V$ * $N$);($N$ * $V$);($V$ / $N$);(- $V$);vec3($N$, $N$, $N$);($V$).normalized()"
            }
        };
        let pattern = self.pick(&patterns.split(';').collect::<Vec<_>>());
        self.fill(pattern, depth.saturating_sub(1))
    }

    fn block(&mut self, depth: u32) -> String {
        let statement = |_| match self.0.below(if depth == 0 { 14 } else { 20 }) {
            0..3 => {
                let pattern = self.pick(&[
                    "let i = $I$;",
                    "let f = $F$;",
                    "let v = $V$;",
                    "this.any = $V$;",
                    "this.any = $N$;",
                    "this.f = $I$;",
                    "this.v.y *= $N$;",
                    "this.v *= $N$;",
                    "v /= $F$;",
                    "ctx.state.i = $I$;",
                    "for n in 0..2 { i += n; }",
                    "if $B$ { return; }",
                    "const k = $I$; this.j = k;",
                ]);
                self.fill(pattern, 2)
            }
            3..14 => {
                let of = self.pick(&TYPES);
                let operator = self.pick(match of {
                    Type::Flag => &["="][..],
                    Type::Vector => &["=", "+=", "-="],
                    _ => &["=", "=", "+=", "-=", "*=", "/=", "%="],
                });
                format!("{} {operator} {};", self.place(of), self.expression(of, 2))
            }
            _ => format!(
                "if {} {{\n{}}} else {{\n{}}}",
                self.expression(Type::Flag, 2),
                self.block(depth - 1),
                self.block(depth - 1)
            ),
        };
        let count = 1 + depth * 2;
        (0..count).map(statement).map(|statement| statement + "\n").collect()
    }
}

fn game_of(source: &str, sim_version: u32) -> GameBuilder {
    let game = Game::builder("test").sim_version(sim_version);
    with_scripts(game, &one_thing(&["sums"]), &[("sums", source)])
}

/// The state after each of a few ticks, and what the host was told.
fn outcome(source: &str, sim_version: u32) -> (Vec<tickseal::Value>, Vec<tickseal::Report>) {
    let mut world = started(game_of(source, sim_version));
    let step = |_| {
        world.step().unwrap();
        world.describe(world.entities().next().unwrap()).unwrap()
    };
    ((0..3).map(step).collect(), world.take_reports())
}

#[test]
fn seeded_scripts_get_the_results_and_the_errors_that_rhai_gives() {
    let seeds = std::env::var("MORE_SEEDS").map_or(600, |count| count.parse().unwrap());
    let (mut successes, mut failures) = (0, 0);
    for seed in 0..seeds {
        let body = Writer(Random::new(seed)).block(2);
        let source = format!(
            "{HEAD}fn update(ctx, dt) {{\nlet i = 4; let f = 2.5; let v = UP;\n{body}this.j = i; this.g = f; this.any = v; }}"
        );
        // Rhai's parser already refuses some of the wrong types.
        if game_of(&source, 1).build().is_err() {
            continue;
        }
        let by_rhai = outcome(&source, 1);
        assert_eq!(outcome(&source, 2), by_rhai, "{source}");
        *if by_rhai.1.is_empty() { &mut successes } else { &mut failures } += 1;
    }
    assert!(successes > seeds / 5 && failures > seeds / 10, "{successes} ran, {failures} failed");
}

#[test]
fn what_a_script_redefines_rebinds_or_answers_is_respected() {
    for source in [
        "fn abs(x) { 7 } fn update(ctx, dt) { this.i = abs(-2); }",
        "fn update(ctx, dt) { let TWO = 5; this.i = TWO; if true { let TWO = 6; } this.j = TWO; }",
        "fn update(ctx, dt) { let own = this; this = #{ i: 1 }; this.i += 1; own.j = this.i; this = own; }",
        "fn update(ctx, dt) { let ctx = #{ props: #{ i: 2 } }; this.i = ctx.props.i; }",
        "fn update(ctx, dt) { this.i += 1; let n = this.i; if n { this.j = 0; } }",
        "fn update(ctx, dt) { this.i += 1; if ({ let n = 1; n > 0 }) { let m = 4; ctx.state.j = m; } }",
        "fn update(ctx, dt) { this.i += 1; exit(); this.i = 0; }",
        "fn deep(n) { if n > 0 { 1 + deep(n - 1) } else { 0 } } fn update(ctx, dt) { this.i += 10; this.j = deep(this.i); }",
        "const OPS = [\"next\"]; const REQUIRES = [\"next\"]; fn next(ctx, by) { this.i += by; if this.i > 5 { this.i * 2 } else { 0 } }
         fn update(ctx, dt) { this.i += 1; this.j = ctx.call(\"next\", 1); this.f = this.i; }",
    ] {
        let source = format!("{HEAD}{source}");
        let codes = |(states, reports): (_, Vec<tickseal::Report>)| (states, reports.iter().map(|report| (report.tick, report.code)).collect::<Vec<_>>());
        assert_eq!(codes(outcome(&source, 2)), codes(outcome(&source, 1)), "{source}");
    }
}

#[test]
fn compiled_statements_take_fewer_steps_but_are_metered() {
    let finishes = |statements: usize, sim_version| {
        let source =
            format!("{HEAD}fn update(ctx, dt) {{ {} }}", "this.i += 1;".repeat(statements));
        let mut world = started(game_of(&source, sim_version).max_context_calls(5000));
        world.step().unwrap();
        world.take_reports().is_empty()
    };
    assert_eq!([finishes(100, 1), finishes(100, 2), finishes(200, 2)], [false, true, false]);
}

#[test]
fn a_script_may_nest_calls_as_deeply_while_it_loads_as_in_a_hook() {
    const DEEP: &str = "private fn deep(n) { if n > 1 { 1 + deep(n - 1) } else { 1 } }";
    let loads =
        |n| game_of(&format!("{DEEP} fn defaults() {{ #{{ n: deep({n}) }} }}"), 1).build().is_ok();
    let runs = |n| outcome(&format!("{DEEP} fn update(ctx, dt) {{ deep({n}); }}"), 1).1.is_empty();
    assert_eq!([loads(24), loads(25), runs(24), runs(25)], [true, false, true, false]);
}
