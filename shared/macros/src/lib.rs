//! The procedural macros of Tickseal. Games use them through the `tickseal` crate.

mod behavior;
mod overflow_checks;
mod state;

use proc_macro::TokenStream;
use syn::parse_macro_input;

/// Implements `State` and `Default` for a struct or an enum.
///
/// A field takes its default from `#[default(value)]`, or else from its type. An enum marks its
/// default variant with `#[default]`.
#[proc_macro_derive(State, attributes(default))]
pub fn derive_state(input: TokenStream) -> TokenStream {
    state::expand(&parse_macro_input!(input)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Lets one of the engine's own types mark the fields that `sim_version` 1 does not have. `State` reads the mark.
#[proc_macro_derive(Versioned, attributes(since_sim_version_2))]
pub fn derive_versioned(_: TokenStream) -> TokenStream {
    TokenStream::new()
}

/// Turns an `impl` block on a `State` type into a behavior.
///
/// | Argument | Meaning |
/// |---|---|
/// | `name = "magazine"` | The name in levels and reports. The default is the type's, in snake case |
/// | `props = Settings` | Read-only settings for each instance |
/// | `requires(IsEmpty, ops_of(Magazine))` | The operations that it calls on its siblings |
/// | `shared(Health)` | Fields that it shares with its siblings |
/// | `ops(Draw)` | Operations that must have a method. Every `#[op]` is exposed, listed or not |
/// | `confirmed_only` | It runs on confirmed ticks alone |
/// | `phase = early`, `phase = late` | It updates before, or after, all that have no such phase |
/// | `on_failure = despawn`, `on_failure = end_match` | What a failure does at the end of its tick, beside disabling the instance |
///
/// | Function | Runs |
/// |---|---|
/// | `on_create(ctx)`, `init(ctx)` | When the entity spawns |
/// | `update(ctx, dt)` or `update_all(batch, dt)` | Every tick |
/// | `paused_update(ctx, dt)` | Every tick while the world is held |
/// | `dispose(ctx, reason)` | Before the entity goes |
/// | `on_collision(ctx, collision)`, `on_collision_stay(ctx, collision)` | When, and while, bodies touch |
/// | `on_trigger(ctx, trigger)`, `on_trigger_enter(ctx, other)`, `on_trigger_exit(ctx, other)` | At trigger volumes |
/// | `#[op] fn any_name(ctx, op: Draw) -> Result<u32>` | When the operation is called |
/// | `#[on] fn any_name(ctx, event: Refill)` | For each such event |
/// | `#[on("ammo:*")] fn any_name(ctx, event: &AnyEvent)` | For each event that matches |
/// | `#[listener]`, `#[listener("ammo:*")]` | Like `#[on]`, once `Ctx::listen` switches it on |
/// | `#[machine(field)] fn any_name(mode: Mode) -> Row<Self>` | The table of a state machine |
///
/// Helpers belong in a second, plain `impl` block, so that a misspelled hook is an error.
#[proc_macro_attribute]
pub fn behavior(arguments: TokenStream, item: TokenStream) -> TokenStream {
    behavior::expand(arguments.into(), parse_macro_input!(item)).into()
}

/// Whether integer overflow panics in the crate that is being compiled.
#[doc(hidden)]
#[proc_macro]
pub fn overflow_checks(_: TokenStream) -> TokenStream {
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    match overflow_checks::setting(arguments) {
        Some(setting) => quote::quote!(#setting),
        None => quote::quote!(cfg!(debug_assertions)),
    }
    .into()
}
