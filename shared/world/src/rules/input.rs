//! A game's input type, and the same as plain bytes for the netcode.

use std::any::TypeId;
use std::marker::PhantomData;

use crate::state::{AssignError, Schema, from_bytes, to_bytes};
use crate::{Random, Result, Seat, State, Value};

/// The most bytes that one seat's input may take.
pub const MAX_INPUT_BYTES: usize = 32;

/// The most ticks by which a client delays its own input.
pub const MAX_INPUT_DELAY_TICKS: u8 = 15;

/// What one seat gives the game each tick. Its default is the neutral input.
///
/// It must have a fixed size of at most 32 bytes: numbers, flags, arrays, and enums with no fields.
/// A client replaces a number that is NaN or infinite with the neutral input's, and tells the app.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an input type",
    note = "add `#[derive(State, Clone, Copy)]` to it, and `impl Input for {Self} {{}}`"
)]
pub trait Input: State + Copy {
    /// The guess at the next input, when that is late or not known yet. By default, this one again.
    fn predict(self) -> Self {
        self
    }

    /// Folds in a later reading from before the same tick. By default each `bool` stays true if it
    /// was true in either, so that a short tap is not lost, and all else takes the newer value.
    fn gather(mut self, newer: Self) -> Self {
        self.merge(&newer);
        self
    }
}

impl Input for () {}

pub(crate) type Bot<W> = Box<dyn Fn(&W, Seat, &mut [u8], &mut Random) -> Result + Send + Sync>;

/// How the bytes of one kind of input are read and changed.
pub(crate) trait InputLayout: Send + Sync {
    fn is_valid(&self, bytes: &[u8]) -> bool;
    fn describe(&self, bytes: &[u8]) -> Value;
    /// After an error the bytes are as they were.
    fn assign(&self, bytes: &mut [u8], value: &Value) -> Result<(), AssignError>;
    fn predict(&self, bytes: &mut [u8]);
    fn gather(&self, bytes: &mut [u8], newer: &[u8]);
    fn scramble(&self, bytes: &mut [u8], random: &mut Random);
}

/// The layout of a Rust type.
struct Typed<I>(PhantomData<I>);

impl<I: Input> InputLayout for Typed<I> {
    fn is_valid(&self, bytes: &[u8]) -> bool {
        from_bytes::<I>(bytes).is_ok_and(|input| input.describe().is_finite())
    }

    fn describe(&self, bytes: &[u8]) -> Value {
        from_bytes::<I>(bytes).unwrap_or_default().describe()
    }

    fn assign(&self, bytes: &mut [u8], value: &Value) -> Result<(), AssignError> {
        let mut input = from_bytes::<I>(bytes).unwrap_or_default();
        input.assign(value).map(|()| rewrite(bytes, |_| input))
    }

    fn predict(&self, bytes: &mut [u8]) {
        rewrite(bytes, I::predict);
    }

    fn gather(&self, bytes: &mut [u8], newer: &[u8]) {
        rewrite(bytes, |earlier: I| earlier.gather(from_bytes(newer).unwrap_or_default()));
    }

    fn scramble(&self, bytes: &mut [u8], random: &mut Random) {
        rewrite(bytes, |mut input: I| {
            input.scramble(random);
            input
        });
    }
}

/// What the netcode does with inputs, whose type it does not know.
pub struct InputRules<W> {
    type_id: TypeId,
    type_name: &'static str,
    pub(crate) schema: Schema,
    neutral: Vec<u8>,
    layout: Box<dyn InputLayout>,
    pub(crate) bot: Option<Bot<W>>,
}

fn rewrite<I: Input>(bytes: &mut [u8], change: impl FnOnce(I) -> I) {
    thread_local!(static BUFFER: std::cell::RefCell<Vec<u8>> = const { std::cell::RefCell::new(Vec::new()) });
    let changed = change(from_bytes(bytes).unwrap_or_default());
    BUFFER.with_borrow_mut(|buffer| {
        buffer.clear();
        changed.write(buffer);
        bytes.copy_from_slice(buffer);
    });
}

/// `value`, with the parts of `neutral` in place of those that are not finite. A vector is replaced as a whole.
fn made_finite(value: &Value, neutral: &Value, path: &str, fields: &mut Vec<String>) -> Value {
    match (value, neutral) {
        _ if value.is_finite() => value.clone(),
        (Value::Fields(named), Value::Fields(_)) => {
            let parts = named.iter().map(|(name, part)| {
                let neutral = neutral.get(name).unwrap_or(part);
                (name.clone(), made_finite(part, neutral, &format!("{path}.{name}"), fields))
            });
            Value::Fields(parts.collect())
        }
        (Value::List(items), Value::List(neutrals)) => {
            let parts = items.iter().zip(neutrals).enumerate().map(|(index, (item, neutral))| {
                made_finite(item, neutral, &format!("{path}[{index}]"), fields)
            });
            Value::List(parts.collect())
        }
        _ => {
            fields.push(path.into());
            neutral.clone()
        }
    }
}

impl<W: 'static> InputRules<W> {
    pub(crate) fn of<I: Input>() -> Self {
        let mut schema = Schema::default();
        I::schema(&mut schema);
        InputRules {
            type_id: TypeId::of::<I>(),
            ..InputRules::new(
                I::TYPE_NAME,
                schema,
                to_bytes(&I::default()),
                Typed::<I>(PhantomData),
            )
        }
    }

    /// For an input that has no Rust type.
    pub(crate) fn new<L: InputLayout + 'static>(
        type_name: &'static str,
        schema: Schema,
        neutral: Vec<u8>,
        layout: L,
    ) -> Self {
        InputRules {
            type_id: TypeId::of::<L>(),
            type_name,
            schema,
            neutral,
            layout: Box::new(layout),
            bot: None,
        }
    }

    pub(crate) fn with_bot<I: Input>(bot: fn(&W, Seat, I, &mut Random) -> I) -> Self {
        let bot: Bot<W> = Box::new(move |world, seat, bytes, random| {
            rewrite(bytes, |last| bot(world, seat, last, random));
            Ok(())
        });
        InputRules { bot: Some(bot), ..Self::of::<I>() }
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        let name = self.type_name;
        if self.schema.varies {
            return Err(format!(
                "the input `{name}` must have a fixed size: no text, list, option or enum with fields"
            ));
        }
        match self.size() {
            0..=MAX_INPUT_BYTES => Ok(()),
            size => Err(format!(
                "the input `{name}` takes {size} bytes; the limit is {MAX_INPUT_BYTES}"
            )),
        }
    }

    /// Whether `I` is the game's input type.
    pub fn is<I: Input>(&self) -> bool {
        self.type_id == TypeId::of::<I>()
    }

    /// Panics unless `I` is the game's input type.
    #[track_caller]
    pub fn assert_is<I: Input>(&self) {
        assert!(
            self.is::<I>(),
            "`{0}` is not this game's input type; add `.input::<{0}>()` to its builder",
            I::TYPE_NAME
        );
    }

    /// The bytes of one input.
    pub fn size(&self) -> usize {
        self.neutral.len()
    }

    /// The input of a seat that gives none.
    pub fn neutral(&self) -> &[u8] {
        &self.neutral
    }

    /// Whether `bytes` are an input, with every number finite.
    pub fn is_valid(&self, bytes: &[u8]) -> bool {
        self.layout.is_valid(bytes)
    }

    /// An input as plain data.
    pub fn describe(&self, input: &[u8]) -> Value {
        self.layout.describe(input)
    }

    /// Lays the parts that `value` names over an input. After an error the input is as it was.
    pub fn assign(&self, input: &mut [u8], value: &Value) -> Result<(), String> {
        self.layout.assign(input, value).map_err(|error| format!("in the input, {error}"))
    }

    /// Gives each field that holds a NaN or an infinity its neutral value, and lists those fields.
    pub fn make_finite(&self, input: &mut [u8]) -> Vec<String> {
        if self.is_valid(input) {
            return Vec::new();
        }
        let (finite, fields) = self.finite_value(&self.describe(input));
        if self.assign(input, &finite).is_err() {
            input.copy_from_slice(&self.neutral);
        }
        fields
    }

    /// The same for an input, or some of its fields, as plain data.
    pub fn finite_value(&self, value: &Value) -> (Value, Vec<String>) {
        let mut fields = Vec::new();
        let neutral = self.describe(&self.neutral);
        (made_finite(value, &neutral, self.type_name, &mut fields), fields)
    }

    /// Turns an input into the guess at the next.
    pub fn predict(&self, input: &mut [u8]) {
        self.layout.predict(input);
    }

    /// Folds a later reading into an input.
    pub fn gather(&self, input: &mut [u8], newer: &[u8]) {
        self.layout.gather(input, newer);
    }

    /// Replaces the input with noise, about six times in sixty calls.
    pub fn noise(&self, input: &mut [u8], random: &mut Random) {
        if random.chance(0.1) {
            self.layout.scramble(input, random);
        }
    }

    /// Turns a bot's last input into its next. Only a bot that is a script can fail.
    pub fn bot(&self, world: &W, seat: Seat, input: &mut [u8], random: &mut Random) -> Result {
        let Some(bot) = &self.bot else {
            self.noise(input, random);
            return Ok(());
        };
        bot(world, seat, input, random)
    }
}
