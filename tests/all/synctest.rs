//! The synctest catches each planted bug, with its tick and field.

use tickseal::Tick;
use tickseal_sim::{Synctest, SynctestFailure};
use tickseal_tests::planted::{self, BUG_TICK};

use crate::support::process::{run, text};
use crate::support::*;

#[test]
fn each_planted_bug_is_caught_with_its_tick_and_field() {
    let bugs = [
        ("static-counter", "rerun", "value"),
        ("thread-local", "rerun", "value"),
        ("wall-clock", "rerun", "value"),
        ("unseeded-random", "rerun", "value"),
        ("hash-order", "rerun", "value"),
        ("address", "rerun", "value"),
        ("unsaved-field", "save", "unsaved"),
        ("uncopied-field", "copy", "uncopied"),
        ("first-use-cache", "rerun", "value"),
        // A prediction of the bug's tick leaks into the confirmed run of that tick.
        ("leaked-prediction", "rerun", "value"),
        ("process-constant", "fresh process", "value"),
    ];
    for (bug, check, field) in bugs {
        for distance in ["0", "8"] {
            let ended = run(bug, "synctest --json --ticks 100 --distance", &[distance]);
            let report = ended.expect(1, &format!("Host #1 buggy.{field}: ")).report();
            let found = (
                report["tick"].as_u64(),
                report["check"].as_str(),
                report["differences"][0]["field"].as_str(),
            );
            assert_eq!(found, (Some(BUG_TICK), Some(check), Some(field)), "{bug}");
        }
    }
    run("process-constant-in-init", "synctest --ticks 10", &[])
        .expect(1, "at tick 0")
        .expect(1, "buggy.value");
    assert_eq!(
        run("no-bug", "synctest --json --ticks 100", &[]).expect(0, "").report()["ok"],
        true
    );
}

#[test]
fn the_arena_passes_in_one_call() {
    tickseal_sim::synctest(&arena());
}

#[test]
fn a_call_in_a_test_starts_a_fresh_process_also_after_an_earlier_call() {
    Synctest::new(&built(tickseal_portable::pile(20))).ticks(200).run().unwrap();
    let test = Synctest::new(&built(planted::game("process-constant"))).ticks(100);
    assert!(test.clone().fresh_process(false).run().is_ok());
    assert!(matches!(
        test.run(),
        Err(SynctestFailure::Differs { tick: Tick(BUG_TICK), check: "fresh process", .. })
    ));
}

#[test]
fn inputs_come_from_the_bot_from_noise_or_from_a_replay() {
    let folder = tempfile::tempdir().unwrap();
    let hashes = |line: &str| {
        run("arena", line, &["--hashes", text(folder.path())]).expect(0, "");
        std::fs::read_to_string(folder.path().join(if line.starts_with("replay") {
            "replay.txt"
        } else {
            "synctest.txt"
        }))
        .unwrap()
    };
    let by_bots = hashes("synctest --ticks 90 --seed 3");
    assert!(by_bots.lines().count() == 91 && by_bots == hashes("synctest --ticks 90 --seed 3"));
    assert!(
        by_bots != hashes("synctest --ticks 90 --seed 4")
            && by_bots != hashes("synctest --ticks 90 --seed 3 --noise")
    );
    assert!(
        hashes("replay verify fixtures/arena-sim1.replay")
            .starts_with(&hashes("synctest --ticks 90 --replay fixtures/arena-sim1.replay"))
    );
}

#[test]
fn a_hook_that_is_disabled_fails_the_call_and_is_counted_by_the_command() {
    let test = Synctest::new(&built(planted::game("failing-hook"))).ticks(100).fresh_process(false);
    assert_mentions(
        test.run().unwrap_err(),
        "tick 40: `buggy` on #1 failed in update, and is disabled",
    );
    assert!(test.allow_failing_hooks().run().is_ok());
    for line in ["synctest --ticks 100", "demo --seconds 1 --players 1"] {
        assert_mentions(
            run("failing-hook", line, &[]).expect(0, "").stdout,
            "hooks failed 1 time(s)",
        );
    }
    let error = &run("failing-hook", "run --json", &[]).report()["errors"][0];
    let found =
        ["tick", "behavior", "phase", "disabled", "message"].map(|key| error[key].to_string());
    assert_eq!(found.join(" "), r#"40 "buggy" "update" true "planted""#);
}

#[test]
fn it_says_what_it_left_untested() {
    let report = |game, line| run(game, line, &["--json"]).expect(0, "").report();
    let silent = report("drift", "synctest --ticks 20");
    assert_eq!(silent["unsent_commands"], serde_json::json!(["shop:buy"]));
    assert!(silent["outcome"].is_null());
    let short = report("shooter", "synctest --distance 0");
    assert_eq!(short["outcome"]["tick"], short["ticks"]);
    assert_eq!(short["unsent_commands"], serde_json::json!(["shop:grant"]));
}
