//! A share of the simulated disk's seeds. `tests/live disks` plays 10,000.

use std::collections::BTreeSet;

use tickseal_tests::disksim::{SyncSite, play};

#[test]
fn no_crash_or_failed_call_loses_anything_and_all_damage_is_named() {
    let (mut commands, mut named_files) = (0, 0);
    for seed in 0..500 {
        let totals = play(seed, None).unwrap_or_else(|problem| panic!("seed {seed}: {problem}"));
        commands += totals.commands;
        named_files += totals.named_files;
    }
    assert!(commands > 10_000 && named_files > 100, "{commands} and {named_files}");
}

/// How many syncs the storage's source makes. `write_durably` makes two.
fn syncs_in_the_source() -> usize {
    let files = crate::support::process::files_in("../shared/storage/src".as_ref());
    let callers =
        files.iter().filter(|path| !path.ends_with("disk.rs") && !path.ends_with("real_disk.rs"));
    let count = |source: String| {
        source.matches(".sync()").count()
            + source.matches(".sync_folder(").count()
            + 2 * source.matches("write_durably(").count()
    };
    callers.map(|path| count(std::fs::read_to_string(path).unwrap())).sum()
}

#[test]
fn without_any_one_of_its_syncs_the_storage_fails_the_simulation() {
    let sites: BTreeSet<SyncSite> =
        (0..100).flat_map(|seed| play(seed, None).unwrap().sync_sites).collect();
    assert_eq!(sites.len(), syncs_in_the_source(), "{sites:#?}");
    for site in sites {
        let failure = (0..3000).find_map(|seed| Some((seed, play(seed, Some(site)).err()?)));
        let (seed, problem) = failure
            .unwrap_or_else(|| panic!("no seed needs the sync of a {} at {}", site.1, site.0));
        println!("without the sync of a {} at {}, seed {seed}: {problem:.100}", site.1, site.0);
    }
}
