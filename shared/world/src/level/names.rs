//! Says what a misspelled name may have meant.

/// The known name that is most like `name`.
pub fn nearest<'k>(name: &str, known: &'k [impl AsRef<str>]) -> Option<&'k str> {
    let name: String = name.to_lowercase().chars().take(64).collect();
    let distance = |known: &&str| strsim::damerau_levenshtein(&name, &known.to_lowercase());
    known.iter().map(AsRef::as_ref).min_by_key(distance)
}

pub(crate) fn unknown_name(what: &str, name: &str, known: &[impl AsRef<str>]) -> String {
    let Some(nearest) = nearest(name, known) else {
        return format!("unknown {what} {name:?}; there are none");
    };
    let known: Vec<_> = known.iter().map(AsRef::as_ref).collect();
    format!("unknown {what} {name:?}; did you mean {nearest:?}? Known: {}", known.join(", "))
}
