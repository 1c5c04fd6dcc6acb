//! Says what a misspelled name may have meant.

/// The known name that is most like `name`.
pub fn nearest<'k>(name: &str, known: &'k [impl AsRef<str>]) -> Option<&'k str> {
    let start = |name: &str| name.chars().take(64).collect::<String>().to_lowercase();
    let distance = |known: &&str| strsim::damerau_levenshtein(&start(name), &start(known));
    known.iter().map(AsRef::as_ref).min_by_key(distance)
}

pub(crate) fn unknown_name(what: &str, name: &str, known: &[impl AsRef<str>]) -> String {
    let Some(nearest) = nearest(name, known) else {
        return format!("unknown {what} {name:?}; there are none");
    };
    let known: Vec<_> = known.iter().map(AsRef::as_ref).collect();
    format!("unknown {what} {name:?}; did you mean {nearest:?}? Known: {}", known.join(", "))
}
