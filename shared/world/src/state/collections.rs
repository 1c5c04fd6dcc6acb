//! `State` for containers.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{AssignError, DecodeError, Reader, Schema, State, Value};
use super::{assign_fields, assign_items, duplicate, is_lenient, write_varint};
use crate::Random;
use crate::state::digest;

fn assigned<T: State>(value: &Value) -> Result<T, AssignError> {
    let mut item = T::default();
    item.assign(value)?;
    Ok(item)
}

fn assigned_list<T: State, C: FromIterator<T>>(value: &Value) -> Result<C, AssignError> {
    let Value::List(items) = value else {
        return Err(AssignError::expected("a list", value));
    };
    let item = |(index, item)| assigned(item).map_err(|error| error.inside(index));
    items.iter().enumerate().map(item).collect()
}

macro_rules! sequences {
    ($($type:ident $($bound:ident)?, |$this:ident, $other:ident| $copy:block)*) => {$(
        impl<T: State $(+ $bound)?> State for $type<T> {
            const TYPE_NAME: &'static str = stringify!($type);

            #[inline]
            fn copy_from(&mut self, $other: &Self) {
                let $this = self;
                $copy
            }

            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                write_varint(self.len() as u64, out);
                self.iter().for_each(|item| item.write(out));
            }

            fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
                self.clear();
                let count = input.varint()?;
                input.items(count, |item: T| self.extend([item]))
            }

            fn describe(&self) -> Value {
                Value::List(self.iter().map(T::describe).collect())
            }

            fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
                *self = assigned_list(value)?;
                Ok(())
            }

            fn schema(schema: &mut Schema) {
                schema.varying("list", T::schema);
            }
        }
    )*};
}

sequences! {
    Vec, |this, other| {
        this.resize_with(other.len(), T::default);
        copy_items(this, other);
    }
    VecDeque, |this, other| {
        this.resize_with(other.len(), T::default);
        this.iter_mut().zip(other).for_each(|(item, source)| item.copy_from(source));
    }
    BTreeSet Ord, |this, other| {
        if !are_identical(this.iter(), other.iter()) {
            *this = other.iter().map(duplicate).collect();
        }
    }
}

/// By their bytes, since a game's own `Eq` may look at only a part of a key.
fn are_identical<'k, K: State>(
    a: impl ExactSizeIterator<Item = &'k K>,
    b: impl ExactSizeIterator<Item = &'k K>,
) -> bool {
    a.len() == b.len()
        && digest(|out| a.for_each(|key| key.write(out)))
            == digest(|out| b.for_each(|key| key.write(out)))
}

/// Out of line, so that the compiler knows that the slices do not overlap and copies in bulk.
#[inline(never)]
fn copy_items<T: State>(items: &mut [T], sources: &[T]) {
    items.iter_mut().zip(sources).for_each(|(item, source)| item.copy_from(source));
}

impl<K: State + Ord, V: State> State for BTreeMap<K, V> {
    const TYPE_NAME: &'static str = "BTreeMap";

    fn copy_from(&mut self, other: &Self) {
        if !are_identical(self.keys(), other.keys()) {
            *self = other.keys().map(|key| (duplicate(key), V::default())).collect();
        }
        self.values_mut().zip(other.values()).for_each(|(value, source)| value.copy_from(source));
    }

    fn write(&self, out: &mut Vec<u8>) {
        write_varint(self.len() as u64, out);
        for (key, value) in self {
            key.write(out);
            value.write(out);
        }
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        self.clear();
        let count = input.varint()?;
        input.items(count, |entry: (K, V)| self.extend([entry]))
    }

    fn describe(&self) -> Value {
        let field = |(key, value): (&K, &V)| match key.describe() {
            Value::Text(text) => Some((text, value.describe())),
            Value::Int(number) => Some((number.to_string(), value.describe())),
            _ => None,
        };
        let pair = |(key, value): (&K, &V)| Value::List(vec![key.describe(), value.describe()]);
        let fields = self.iter().map(field).collect::<Option<_>>();
        fields.map_or_else(|| Value::List(self.iter().map(pair).collect()), Value::Fields)
    }

    /// Takes a table, whose keys are text or whole numbers, or a list of pairs.
    fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
        let Value::Fields(fields) = value else {
            *self = assigned_list::<(K, V), _>(value)?;
            return Ok(());
        };
        self.clear();
        for (label, value) in fields {
            let key = assigned(&Value::Text(label.clone())).or_else(|error| {
                label.parse().map_or(Err(error), |number| assigned(&Value::Int(number)))
            });
            let inside = |error: AssignError| error.inside(label);
            self.insert(key.map_err(inside)?, assigned(value).map_err(inside)?);
        }
        Ok(())
    }

    fn schema(schema: &mut Schema) {
        schema.varying("map", <(K, V)>::schema);
    }
}

/// In a portable save, the field that tells `Some(None)` from `None`.
const SOME: &str = "(some)";

impl<T: State> State for Option<T> {
    const TYPE_NAME: &'static str = "Option";

    #[inline]
    fn copy_from(&mut self, other: &Self) {
        match other {
            Some(source) => self.get_or_insert_default().copy_from(source),
            None => *self = None,
        }
    }

    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        self.is_some().write(out);
        self.iter().for_each(|value| value.write(out));
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        *self = input.value::<bool>()?.then(|| input.value()).transpose()?;
        Ok(())
    }

    fn describe(&self) -> Value {
        match self.as_ref().map(T::describe) {
            Some(inner)
                if (inner == Value::None || inner.get(SOME).is_some()) && super::is_lenient() =>
            {
                Value::Fields(vec![(SOME.into(), inner)])
            }
            inner => inner.unwrap_or_default(),
        }
    }

    fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
        match value.get(SOME).filter(|_| super::is_lenient()) {
            Some(inner) => self.get_or_insert_default().assign(inner)?,
            None if *value == Value::None => *self = None,
            _ => self.get_or_insert_default().assign(value)?,
        }
        Ok(())
    }

    fn schema(schema: &mut Schema) {
        schema.varying("option", T::schema);
    }
}

impl<T: State> State for Box<T> {
    const TYPE_NAME: &'static str = T::TYPE_NAME;

    fn copy_from(&mut self, other: &Self) {
        T::copy_from(self, other);
    }

    fn write(&self, out: &mut Vec<u8>) {
        T::write(self, out);
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        input.items(1, |value| **self = value)
    }

    fn describe(&self) -> Value {
        T::describe(self)
    }

    fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
        T::assign(self, value)
    }

    fn schema(schema: &mut Schema) {
        T::schema(schema);
    }
}

impl<T: State, const N: usize> State for [T; N]
where
    [T; N]: Default,
{
    const TYPE_NAME: &'static str = "array";

    #[inline]
    fn copy_from(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(item, source)| item.copy_from(source));
    }

    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.write(out));
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        self.iter_mut().try_for_each(|item| item.read(input))
    }

    fn describe(&self) -> Value {
        Value::List(self.iter().map(T::describe).collect())
    }

    fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
        assign_items(value, N, &mut |index, item| self[index].assign(item))
    }

    fn schema(schema: &mut Schema) {
        schema.member(&N.to_string(), T::schema);
    }

    fn merge(&mut self, newer: &Self) {
        self.iter_mut().zip(newer).for_each(|(item, newer)| item.merge(newer));
    }

    fn scramble(&mut self, random: &mut Random) {
        self.iter_mut().for_each(|item| item.scramble(random));
    }
}

macro_rules! tuples {
    ($($count:literal: $($item:ident $index:tt)*;)*) => {$(
        #[allow(unused_variables)] // The empty tuple uses none.
        impl<$($item: State),*> State for ($($item,)*) {
            const TYPE_NAME: &'static str = "tuple";

            #[inline]
            fn copy_from(&mut self, other: &Self) {
                $(self.$index.copy_from(&other.$index);)*
            }

            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                $(self.$index.write(out);)*
            }

            fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
                $(self.$index.read(input)?;)*
                Ok(())
            }

            fn describe(&self) -> Value {
                Value::List(vec![$(self.$index.describe()),*])
            }

            fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
                if $count == 0 && !(is_lenient() && matches!(value, Value::List(_))) {
                    return assign_fields(value, &[], &mut |_, _| Ok(()));
                }
                assign_items(value, $count, &mut |index, item| {
                    $(if index == $index { self.$index.assign(item)?; })*
                    Ok(())
                })
            }

            fn schema(schema: &mut Schema) {
                $(schema.member(stringify!($index), $item::schema);)*
            }

            fn merge(&mut self, newer: &Self) {
                $(self.$index.merge(&newer.$index);)*
            }

            fn scramble(&mut self, random: &mut Random) {
                $(self.$index.scramble(random);)*
            }
        }
    )*};
}

tuples! {
    0: ;
    2: A 0 B 1;
    3: A 0 B 1 C 2;
    4: A 0 B 1 C 2 D 3;
}
