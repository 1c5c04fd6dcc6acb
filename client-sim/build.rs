//! Notes what the tools are built from, so that `new` can make a game depend on the same.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Cargo checks a git dependency out in `git/checkouts/NAME/REV`, from a clone in `git/db/NAME`. Only
/// that clone's last fetch has the URL, at the end of each line.
fn url_and_rev_of_cargos_checkout(root: &Path) -> Option<(String, String)> {
    let name = root.parent()?;
    let checkouts = name.parent().filter(|folder| folder.ends_with("git/checkouts"))?;
    let clone = checkouts.with_file_name("db").join(name.file_name()?);
    let fetched = fs::read_to_string(clone.join("FETCH_HEAD")).ok()?;
    let url = fetched.lines().next()?.rsplit(['\t', ' ']).next()?;
    Some((url.into(), root.file_name()?.to_str()?.into()))
}

fn main() -> std::io::Result<()> {
    let folder = |name| env::var_os(name).map(PathBuf::from).expect("cargo sets it");
    let package = folder("CARGO_MANIFEST_DIR");
    let root = package.parent().unwrap_or(&package);

    // A package has a lock file of its own, and a checkout has the workspace's.
    let lock_file = [&package, root].map(|folder| folder.join("Cargo.lock"));
    let lock_file = lock_file.into_iter().find(|path| path.is_file());
    lock_file.iter().for_each(|path| println!("cargo::rerun-if-changed={}", path.display()));
    let locked = lock_file.map(fs::read).transpose()?;
    fs::write(folder("OUT_DIR").join("Cargo.lock"), locked.unwrap_or(b"version = 4\n".into()))?;

    // The release workflow gives `URL#REV`, since its checkout is on no user's machine.
    println!("cargo::rerun-if-env-changed=TICKSEAL_BUILT_FROM");
    let given = env::var("TICKSEAL_BUILT_FROM").unwrap_or_default();
    let given = given.split_once('#').map(|(url, rev)| (url.into(), rev.into()));
    if let Some((url, rev)) = given.or_else(|| url_and_rev_of_cargos_checkout(root)) {
        println!("cargo::rustc-env=TICKSEAL_BUILT_FROM_URL={url}");
        println!("cargo::rustc-env=TICKSEAL_BUILT_FROM_REV={rev}");
    }
    Ok(())
}
