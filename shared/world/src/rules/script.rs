//! What the world needs of a script language, and how a loaded script becomes a kind of behavior.

use std::any::TypeId;

use super::kind::{Hook, Kind, Operation, Subscription};
use super::script_facts::ScriptFacts;
use crate::behavior::ConfirmedOnly;
use crate::columns::{FieldRecord, Site};
use crate::error::ErrorCodeName;
use crate::state::describe_fields;
use crate::{Flow, Reason, Result, State, Value};

/// The most bytes in one script.
pub const MAX_SCRIPT_BYTES: usize = 128 << 10;
/// The most bytes in all of a game's scripts together.
pub const MAX_ALL_SCRIPTS_BYTES: usize = 1 << 20;
/// The column in which each entity keeps what its scripts share.
pub(crate) const SHARED_COLUMN: &str = "shared";

/// Stands for any script in a [`Ctx`](crate::Ctx).
#[derive(State)]
pub struct Scripted;

/// A script's own flag is checked when it loads.
#[diagnostic::do_not_recommend]
impl ConfirmedOnly for Scripted {}

/// A mistake in a script: its line, and what is wrong.
pub type ScriptMistake = (usize, String);

/// Loads the source of the script of this name.
pub type Compiler<W> = fn(name: &str, source: &str) -> Result<ScriptPlan<W>, ScriptMistake>;

/// One of a script's hooks or operations. It runs for the instance at the site, with an argument if it takes one.
pub type ScriptFunction<W> =
    Box<dyn Fn(&mut W, Site, Option<Value>) -> Result<Value> + Send + Sync>;

/// Finds a script's function by its name. That is done once, as the script loads.
pub type Resolver<W> = Box<dyn Fn(&str) -> ScriptFunction<W>>;

/// A loaded script.
pub type ScriptPlan<W> = (ScriptFacts, Resolver<W>);

/// The text that a script's bytes stand for, whichever editor saved them.
pub fn script_text(bytes: &[u8]) -> Result<String, ScriptMistake> {
    if bytes.len() > MAX_SCRIPT_BYTES {
        return Err((1, format!("a script may take {} KiB", MAX_SCRIPT_BYTES >> 10)));
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
        (line, "the file is not UTF-8; save it as UTF-8".to_owned())
    })?;
    Ok(text.trim_start_matches('\u{feff}').trim_end().replace("\r\n", "\n"))
}

impl<W: 'static> Kind<W> {
    pub(crate) fn of_script(name: &str, (facts, script): ScriptPlan<W>) -> Self {
        let mut kind = Self::new::<(), ()>(name.into(), TypeId::of::<Scripted>());
        let (defaults, props) = (FieldRecord::new(&facts.defaults), FieldRecord::new(&facts.props));
        kind.new_states = Box::new(move || Box::new(defaults.clone()));
        kind.new_props = Box::new(move || Box::new(props.clone()));
        (kind.is_behavior, kind.is_reloadable, kind.confirmed_only) =
            (true, true, facts.confirmed_only);
        (kind.phase, kind.on_failure) = (facts.phase, facts.on_failure);
        kind.shared.push(SHARED_COLUMN.into());
        kind.requires = facts.requires.iter().map(|name| (name.clone(), None)).collect();
        for (name, function) in facts.ops.clone() {
            let function = script(&function);
            let by_value: Hook<W, Value, Value> =
                Box::new(move |world, site, argument| function(world, site, Some(argument)));
            kind.ops.push(Operation {
                name,
                typed: None,
                by_value,
                fit: |value| Ok(value.clone()),
            });
        }
        let switches = (0..).map(|bit| Some(1 << bit));
        let always = facts.events.iter().map(|pattern| (pattern, None));
        for (pattern, switch) in always.chain(facts.listeners.iter().zip(switches)) {
            kind.subscriptions.push(subscription(script("on_event"), pattern, switch));
        }
        Binder { facts: &facts, script: &script }.bind_hooks(&mut kind);
        kind.script = Some(facts);
        kind
    }
}

fn subscription<W: 'static>(
    on_event: ScriptFunction<W>,
    pattern: &str,
    switch: Option<u64>,
) -> Subscription<W> {
    let handler = move |world: &mut W, site, event: &crate::AnyEvent<'_>| {
        let (seat, sender) = match event.origin() {
            crate::Origin::Server => (None, None),
            crate::Origin::Seat(seat) => (Some(seat), None),
            crate::Origin::Entity(id) => (None, Some(id)),
        };
        let event = describe_fields([
            ("name", Value::Text(event.name().into())),
            ("payload", payload_of(event)),
            ("target", event.target().describe()),
            ("seat", seat.describe()),
            ("sender", sender.describe()),
        ]);
        let is_consumed = on_event(world, site, Some(event))? == Value::Bool(true);
        Ok(if is_consumed { Flow::Consume } else { Flow::Continue })
    };
    Subscription { pattern: pattern.into(), switch, event_type: None, handler: Box::new(handler) }
}

/// A failure's phase and code are spelled as in reports, and as in an error that a script catches.
fn payload_of(event: &crate::AnyEvent<'_>) -> Value {
    let Some(failure) = event.get::<crate::ScriptError>() else { return event.value() };
    describe_fields([
        ("behavior", Value::Text(failure.behavior)),
        ("entity", failure.entity.describe()),
        ("phase", Value::Text(failure.phase.to_string())),
        ("code", Value::Text(failure.code.name())),
        ("disabled", Value::Bool(failure.disabled)),
    ])
}

struct Binder<'b, W> {
    facts: &'b ScriptFacts,
    script: &'b Resolver<W>,
}

impl<W: 'static> Binder<'_, W> {
    fn hook<A: 'static>(
        &self,
        name: &'static str,
        argument: fn(A) -> Option<Value>,
    ) -> Option<Hook<W, A>> {
        let function = (self.script)(name);
        let hook: Hook<W, A> =
            Box::new(move |world, site, given| function(world, site, argument(given)).map(drop));
        self.facts.hooks.iter().any(|hook| hook == name).then_some(hook)
    }

    fn bind_hooks(&self, kind: &mut Kind<W>) {
        fn described(argument: impl State) -> Option<Value> {
            Some(argument.describe())
        }
        let dt = |dt: f32| Some(Value::Float(dt.into()));
        kind.on_create = self.hook("on_create", |()| None);
        kind.init = self.hook("init", |()| None);
        kind.update = self.hook("update", dt);
        kind.update_all = self.hook("update_all", dt);
        kind.paused_update = self.hook("paused_update", dt);
        kind.dispose = self.hook("dispose", |reason| {
            Some(Value::Text(if reason == Reason::Reload { "reload" } else { "detach" }.into()))
        });
        kind.on_collision = self.hook("on_collision", described);
        kind.on_collision_stay = self.hook("on_collision_stay", described);
        kind.on_trigger = self.hook("on_trigger", described);
        kind.on_trigger_enter = self.hook("on_trigger_enter", described);
        kind.on_trigger_exit = self.hook("on_trigger_exit", described);
    }
}
