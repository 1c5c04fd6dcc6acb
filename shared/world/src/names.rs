//! Says what a misspelled name may have meant.

/// The known name that is most like `name`, if any is at all like it.
pub fn nearest<'k>(name: &str, known: &'k [impl AsRef<str>]) -> Option<&'k str> {
    let start = |name: &str| name.chars().take(64).collect::<String>().to_lowercase();
    let distance = |known: &&str| strsim::damerau_levenshtein(&start(name), &start(known));
    let is_alike =
        |known: &&str| distance(known) <= 2.max(known.len().max(name.len()).min(64) * 2 / 3);
    known.iter().map(AsRef::as_ref).min_by_key(distance).filter(is_alike)
}

/// The message for a name that is not among the `known`.
pub fn unknown_name(what: &str, name: &str, known: &[impl AsRef<str>]) -> String {
    if known.is_empty() {
        return format!("unknown {what} {name:?}; there are none");
    }
    let guess =
        nearest(name, known).map_or(".".into(), |nearest| format!("; did you mean {nearest:?}?"));
    let known: Vec<_> = known.iter().map(AsRef::as_ref).collect();
    format!("unknown {what} {name:?}{guess} Known: {}", known.join(", "))
}
