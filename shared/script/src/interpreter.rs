//! What Rhai needs to run one script, kept from call to call.
//!
//! Rhai finds a function by searching every module, and caches the answer only for one call. With
//! the cache kept, a thread resolves each name once. It holds no result, so it cannot change one.

use std::cell::RefCell;
use std::sync::{Arc, Weak};

use rhai::{Caches, Dynamic, EvalAltResult, EvalContext, GlobalRuntimeState, Module, Scope};
use tickseal_world::engine::Site;

use crate::arithmetic::{self, Body};
use crate::convert::Answer;
use crate::engine::{ENGINE, ENTRY_LEVELS};
use crate::world_scope::pay_for_skipped_step;

struct Interpreter {
    global: GlobalRuntimeState,
    caches: Caches,
    scope: Scope<'static>,
}

/// A script's own functions, and the accessors of its fields.
pub(crate) type Modules = [Arc<Module>; 2];

/// A script that calls itself again needs a second.
#[allow(clippy::vec_box)] // They go in and out on each call.
type Idle = Vec<Box<Interpreter>>;

thread_local! {
    /// Sorted by the address of the script's modules, which the weak handle keeps from being reused.
    static IDLE: RefCell<Vec<(Weak<Modules>, Idle)>> = const { RefCell::new(Vec::new()) };
}

fn with_idle<T>(modules: &Arc<Modules>, action: impl FnOnce(&mut Idle) -> T) -> T {
    IDLE.with_borrow_mut(|scripts| {
        let find = |scripts: &[(Weak<Modules>, Idle)]| {
            scripts.binary_search_by_key(&Arc::as_ptr(modules), |known| known.0.as_ptr())
        };
        let index = find(scripts).unwrap_or_else(|_| {
            scripts.retain(|(script, _)| script.strong_count() > 0);
            let (Ok(index) | Err(index)) = find(scripts);
            scripts.insert(index, (Arc::downgrade(modules), Vec::new()));
            index
        });
        action(&mut scripts[index].1)
    })
}

fn with_interpreter(
    modules: &Arc<Modules>,
    action: impl FnOnce(&mut Interpreter) -> Answer,
) -> Answer {
    let mut interpreter = with_idle(modules, Vec::pop).unwrap_or_else(|| {
        let mut global = ENGINE.new_global_runtime_state();
        global.lib.extend(modules.iter().cloned());
        Box::new(Interpreter { global, caches: Caches::new(), scope: Scope::new() })
    });
    let answer = action(&mut interpreter);
    with_idle(modules, |idle| idle.push(interpreter));
    answer.or_else(|error| match *error {
        EvalAltResult::Exit(value, _) => Ok(value),
        _ => Err(error),
    })
}

/// Calls one of the script's functions. The first of the arguments is its `this`.
pub(crate) fn call(
    modules: &Arc<Modules>,
    function: &str,
    arguments: &mut [&mut Dynamic],
) -> Answer {
    with_interpreter(modules, |Interpreter { global, caches, scope }| {
        let steps_before = global.num_operations();
        global.level = 0;
        let answer = EvalContext::new(&ENGINE, global, caches, scope, None)
            .call_fn_raw(function, true, true, arguments);
        // Rhai skips the call of a function that is empty.
        if global.num_operations() == steps_before {
            pay_for_skipped_step()?;
        }
        answer
    })
}

/// The same for a function with compiled statements, on the instance at `site`.
pub(crate) fn call_compiled(
    modules: &Arc<Modules>,
    body: &Body,
    site: Site,
    arguments: &mut [&mut Dynamic],
) -> Answer {
    let (this, arguments) = arguments.split_first_mut().expect("there is a `this`");
    with_interpreter(modules, |Interpreter { global, caches, scope }| {
        global.level = ENTRY_LEVELS;
        arithmetic::run(
            body,
            site,
            &mut EvalContext::new(&ENGINE, global, caches, scope, Some(this)),
            arguments,
        )
    })
}
