//! `State` for numbers, flags and text.

use super::{AssignError, DecodeError, Reader, Schema, State, Value, is_lenient, write_varint};
use crate::Random;

macro_rules! scalar {
    ($type:ident, |$this:ident| write: $write:expr, describe: $describe:expr, read: $read:expr,
     assign: $assign:expr, scramble: $scramble:expr $(, $extra:item)?) => {
        impl State for $type {
            const TYPE_NAME: &'static str = stringify!($type);

            #[inline]
            fn copy_from(&mut self, other: &Self) {
                *self = *other;
            }

            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                let $this = *self;
                out.extend_from_slice(&$write);
            }

            fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
                *self = $read(input.array()?)?;
                Ok(())
            }

            fn describe(&self) -> Value {
                let $this = *self;
                $describe
            }

            fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
                *self = $assign(value).map_err(|wanted: String| AssignError::expected(&wanted, value))?;
                Ok(())
            }

            fn schema(schema: &mut Schema) {
                schema.fixed(Self::TYPE_NAME);
            }

            fn scramble(&mut self, random: &mut Random) {
                *self = $scramble(random);
            }

            $($extra)?
        }
    };
}

macro_rules! integers {
    ($($type:ident)*) => {$(scalar!($type, |number|
        write: number.to_le_bytes(),
        describe: Value::Int(number.into()),
        read: |bytes| Ok($type::from_le_bytes(bytes)),
        assign: |value| whole(value).and_then(|number| number.try_into().ok()).ok_or_else(|| {
            format!("a whole number from {} to {}", $type::MIN, $type::MAX)
        }),
        scramble: |random: &mut Random| random.bits() as $type
    );)*};
}

integers!(u8 u16 u32 u64 i8 i16 i32 i64);

fn whole(value: &Value) -> Option<i128> {
    match *value {
        Value::Int(number) => Some(number),
        Value::Float(number) if number.fract() == 0.0 => Some(number as i128),
        _ => None,
    }
}

macro_rules! floats {
    ($($type:ident $bytes:ident $nan:literal)*) => {$(
    /// A NaN's sign and payload differ between CPUs, so all are written alike.
    #[inline]
    pub(crate) fn $bytes(number: $type) -> [u8; size_of::<$type>()] {
        if number.is_nan() { $nan } else { number.to_bits() }.to_le_bytes()
    }

    scalar!($type, |number|
        write: $bytes(number),
        // By way of its shortest decimal, so that 0.1 shows as 0.1.
        describe: Value::Float(number.to_string().parse().unwrap_or(f64::NAN)),
        read: |bytes| Ok($type::from_le_bytes(bytes)),
        assign: |value: &Value| match *value {
            Value::Int(number) => Ok(number as f64 as $type),
            Value::Float(number) if (number as $type).is_finite() || is_lenient() => Ok(number as $type),
            _ => Err("a finite number".into()),
        },
        scramble: |random: &mut Random| random.between(-1.0..1.0).into()
    );)*};
}

floats!(f32 f32_bytes 0x7fc0_0000_u32 f64 f64_bytes 0x7ff8_0000_0000_0000_u64);

scalar!(bool, |flag|
    write: [u8::from(flag)],
    describe: Value::Bool(flag),
    read: |[byte]: [u8; 1]| if byte < 2 { Ok(byte == 1) } else { Err(DecodeError::Invalid("flag")) },
    assign: |value: &Value| match *value {
        Value::Bool(flag) => Ok(flag),
        _ => Err("true or false".into()),
    },
    scramble: |random: &mut Random| random.chance(0.3),
    fn merge(&mut self, newer: &Self) {
        *self |= *newer;
    }
);

impl State for String {
    const TYPE_NAME: &'static str = "String";

    fn copy_from(&mut self, other: &Self) {
        self.clone_from(other);
    }

    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        write_varint(self.len() as u64, out);
        // A copy of nothing from a dangling address is slow on some CPUs.
        if !self.is_empty() {
            out.extend_from_slice(self.as_bytes());
        }
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        let text = str::from_utf8(input.sized()?).map_err(|_| DecodeError::Invalid("text"))?;
        text.clone_into(self);
        Ok(())
    }

    fn describe(&self) -> Value {
        Value::Text(self.clone())
    }

    fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
        let Value::Text(text) = value else {
            return Err(AssignError::expected("text", value));
        };
        self.clone_from(text);
        Ok(())
    }

    fn schema(schema: &mut Schema) {
        schema.varying("text", |_| {});
    }
}
