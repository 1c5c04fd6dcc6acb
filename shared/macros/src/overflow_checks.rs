//! Reads from the compiler's arguments whether integer overflow panics.
//!
//! Stable Rust has no `cfg` for that. Trying it at run time would call the host program's panic hook.

/// What the last `overflow-checks` option says. Without one, it follows `debug_assertions`.
pub fn setting(arguments: impl Iterator<Item = String>) -> Option<bool> {
    let mut setting = None;
    for argument in arguments {
        // Cargo moves the arguments to a file when they are too long for the system.
        let file = argument.strip_prefix('@').and_then(|path| std::fs::read_to_string(path).ok());
        setting = file.as_ref().unwrap_or(&argument).lines().rev().find_map(value_of).or(setting);
    }
    setting
}

fn value_of(argument: &str) -> Option<bool> {
    let option = argument.trim_start_matches("-C").trim_start_matches("--codegen=");
    let (name, value) = option.split_once('=').unwrap_or((option, "on"));
    (name.replace('_', "-") == "overflow-checks")
        .then_some(matches!(value, "y" | "yes" | "on" | "true"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_last_option_counts_however_it_is_spelled() {
        for (arguments, expected) in [
            ("-C opt-level=3 --cfg overflow", None),
            ("-C overflow-checks=on", Some(true)),
            ("-C overflow-checks", Some(true)),
            ("-C overflow-checks=on -Coverflow_checks=no", Some(false)),
            ("-Coverflow-checks=off --codegen=overflow-checks=y -O", Some(true)),
        ] {
            assert_eq!(
                super::setting(arguments.split(' ').map(String::from)),
                expected,
                "{arguments}"
            );
        }
    }
}
