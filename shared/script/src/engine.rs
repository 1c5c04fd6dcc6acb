//! The Rhai engine: what a script may use, and every limit on it.
//!
//! Rhai's own defaults differ between debug and release builds, so none is left as it is.

use std::sync::LazyLock;

use rhai::packages::{Package, StandardPackage};
use rhai::{Dynamic, Engine};

use crate::{api, standard, tokens, world_scope};

/// What Rhai counts for entering a hook.
pub(crate) const ENTRY_LEVELS: usize = 2;
const MAX_CALL_LEVELS: usize = 24;
const MAX_EXPRESSION_DEPTH: usize = 48;
pub(crate) const MAX_TEXT_BYTES: usize = 64 << 10;
/// In one value, with all that is nested in it. This also bounds how deeply it can nest.
pub(crate) const MAX_ITEMS: usize = 4096;
pub(crate) const MAX_VARIABLES: usize = 256;
const MAX_FUNCTIONS: usize = 1024;

/// Runs scripts. It parses strictly, so that a misspelled variable does not load.
pub(crate) static ENGINE: LazyLock<Engine> = LazyLock::new(|| engine(ENTRY_LEVELS));
/// Runs a script's constants, `defaults` and `props`, which Rhai enters without counting a level.
pub(crate) static LOADER: LazyLock<Engine> = LazyLock::new(|| engine(0));

fn engine(entry_levels: usize) -> Engine {
    let mut engine = parser();
    StandardPackage::new().register_into_engine(&mut engine);
    engine
        .set_strict_variables(true)
        .set_fail_on_invalid_map_property(true)
        .set_max_call_levels(entry_levels + MAX_CALL_LEVELS)
        .set_max_variables(MAX_VARIABLES)
        .on_progress(|_| (!world_scope::take_steps(1)).then_some(Dynamic::UNIT))
        .on_print(world_scope::print)
        .on_debug(|text, _, _| world_scope::print(text));
    // Rhai keeps a file's constants from its functions, which no designer would expect.
    #[allow(deprecated)] // It marks the hook as one that may change, and the version is pinned.
    engine.on_var(|name, index, context| {
        Ok((index == 0 && !context.scope().contains(name))
            .then(|| world_scope::constant(name))
            .flatten())
    });
    standard::mend(&mut engine);
    api::register(&mut engine);
    engine
}

/// Only parses, before a script's constants are known.
pub(crate) static LENIENT_PARSER: LazyLock<Engine> = LazyLock::new(parser);

fn parser() -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .set_max_expr_depths(MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_DEPTH)
        .set_max_functions(MAX_FUNCTIONS)
        .set_max_string_size(MAX_TEXT_BYTES)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ITEMS);
    // What is curried escapes the limits on size.
    for symbol in ["eval", "curry", "Fn"] {
        engine.disable_symbol(symbol);
    }
    #[allow(deprecated)] // As above.
    engine.on_parse_token(|token, position, _| tokens::note(token, position));
    engine
}

pub(crate) fn has_function(name: &str) -> bool {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let keywords = ["print", "debug", "type_of", "is_def_fn", "is_def_var"].map(String::from);
        [
            ENGINE.collect_fn_metadata(
                None,
                |function| Some(function.metadata.name.to_string()),
                true,
            ),
            keywords.into(),
        ]
        .concat()
    });
    NAMES.iter().any(|known| known == name)
}
