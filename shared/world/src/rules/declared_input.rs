//! An input that a game folder declares field by field, with the keys and buttons that set it.

use std::sync::Arc;

use super::input::{InputLayout, InputRules};
use super::presentation::{Devices, Mapping};
use crate::document::Item;
use crate::state::{AssignError, Schema, assign_fields, from_bytes, to_bytes};
use crate::{FileError, Random, State, Value, Vec3};

/// An axis travels as a byte, in this many steps to each side.
const AXIS_STEPS: f32 = 127.0;

#[derive(State, Clone, Copy, Debug, PartialEq)]
enum FieldType {
    /// True or false.
    #[default]
    Button,
    /// From -1 to 1.
    Axis,
    /// A whole number from 0 to 255. Its first key gives 1, its second 2, and none 0.
    Choice,
    /// A place in the world, which the mouse sets.
    Point,
}

#[derive(State)]
struct Field {
    r#type: FieldType,
    keys: Vec<String>,
    minus: Vec<String>,
    plus: Vec<String>,
    pad_button: Option<u8>,
    pad_axis: Option<u8>,
}

/// Its fields are sorted by name, so the order in the file changes nothing.
#[derive(Clone)]
pub(crate) struct DeclaredInput(Arc<[(String, Field)]>);

impl Field {
    fn read(item: &Item<'_>) -> Result<Field, FileError> {
        let field: Field = item.to()?;
        if item.get("type").is_none() {
            return Err(item
                .error("an input needs a `type`: \"button\", \"axis\", \"choice\" or \"point\""));
        }
        item.allow_keys(match field.r#type {
            FieldType::Button => &["type", "keys", "pad_button"],
            FieldType::Axis => &["type", "minus", "plus", "pad_axis"],
            FieldType::Choice => &["type", "keys"],
            FieldType::Point => &["type"],
        })?;
        let is_code = |key: &&String| {
            key.starts_with(|first: char| first.is_ascii_uppercase())
                && key.len() > 1
                && key.chars().all(|letter| letter.is_ascii_alphanumeric())
                && !["Shift", "Control", "Ctrl", "Alt", "Up", "Down", "Left", "Right"]
                    .contains(&key.as_str())
        };
        match field.keys.iter().chain(&field.minus).chain(&field.plus).find(|key| !is_code(key)) {
            Some(key) => Err(item.error(format!(
                "{key:?} is no key's code; write them as in \"KeyW\", \"Digit1\", \"Space\", \"ArrowUp\", \"ShiftLeft\" or \"Mouse0\""
            ))),
            None => Ok(field),
        }
    }

    fn size(&self) -> usize {
        if self.r#type == FieldType::Point { size_of::<Vec3>() } else { 1 }
    }

    fn value(&self, bytes: &[u8]) -> Value {
        match self.r#type {
            FieldType::Button => Value::Bool(bytes[0] != 0),
            FieldType::Axis => (f32::from(bytes[0] as i8) / AXIS_STEPS).describe(),
            FieldType::Choice => bytes[0].describe(),
            FieldType::Point => from_bytes::<Vec3>(bytes).unwrap_or_default().describe(),
        }
    }

    fn bytes(&self, value: &Value) -> Result<Vec<u8>, AssignError> {
        fn typed<T: State>(value: &Value) -> Result<T, AssignError> {
            let mut typed = T::default();
            typed.assign(value).map(|()| typed)
        }
        Ok(match self.r#type {
            FieldType::Button => to_bytes(&typed::<bool>(value)?),
            FieldType::Axis => vec![axis_byte(typed(value)?)],
            FieldType::Choice => vec![typed(value)?],
            FieldType::Point => to_bytes(&typed::<Vec3>(value)?),
        })
    }

    fn reading(&self, devices: &Devices) -> Vec<u8> {
        let is_down = |keys: &[String]| keys.iter().any(|key| devices.key(key));
        match self.r#type {
            FieldType::Button => to_bytes(
                &(is_down(&self.keys)
                    || self.pad_button.is_some_and(|index| devices.button(index.into()))),
            ),
            FieldType::Axis => {
                let stick = self.pad_axis.map_or(0.0, |index| devices.axis(index.into()));
                vec![axis_byte(
                    f32::from(is_down(&self.plus)) - f32::from(is_down(&self.minus)) + stick,
                )]
            }
            FieldType::Choice => {
                let pressed = (1..=u8::MAX).zip(&self.keys).find(|(_, key)| devices.key(key));
                vec![pressed.map_or(0, |(choice, _)| choice)]
            }
            FieldType::Point => to_bytes(&devices.pointer().unwrap_or_default()),
        }
    }

    fn help(&self, name: &str) -> Option<String> {
        let spell = |keys: &[String]| {
            let short =
                keys.iter().map(|key| key.trim_start_matches("Key").trim_start_matches("Digit"));
            short.collect::<Vec<_>>().join(", ")
        };
        let keys = match self.r#type {
            FieldType::Point => "the mouse".into(),
            FieldType::Axis if self.minus.len() + self.plus.len() > 0 => {
                format!("{} and {}", spell(&self.minus), spell(&self.plus))
            }
            _ => spell(&self.keys),
        };
        (!keys.is_empty()).then(|| format!("{name}: {keys}."))
    }
}

fn axis_byte(position: f32) -> u8 {
    (position.clamp(-1.0, 1.0) * AXIS_STEPS).round() as i8 as u8
}

impl DeclaredInput {
    /// Reads the `[input]` table.
    pub fn read(table: &Item<'_>) -> Result<Self, FileError> {
        let entries = table
            .entries()?
            .into_iter()
            .map(|(name, item)| Ok((name.to_owned(), Field::read(&item)?)));
        let mut fields = entries.collect::<Result<Vec<_>, FileError>>()?;
        fields.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(DeclaredInput(fields.into()))
    }

    pub fn rules<W: 'static>(&self) -> InputRules<W> {
        let mut schema = Schema::default();
        for (name, field) in self.0.iter() {
            schema.member(name, |schema| schema.fixed(&format!("{:?}", field.r#type)));
        }
        let neutral = vec![0; self.0.iter().map(|(_, field)| field.size()).sum()];
        InputRules::new("input", schema, neutral, self.clone())
    }

    /// A line of help and the mapping, unless no field has a control.
    pub fn controls<W>(&self) -> Option<(String, Mapping<W>)> {
        let help: Vec<_> = self.0.iter().filter_map(|(name, field)| field.help(name)).collect();
        let has_pad = self.0.iter().any(|(_, field)| field.pad_axis.or(field.pad_button).is_some());
        let fields = self.0.clone();
        let mapping: Mapping<W> = Box::new(move |devices, _, _| {
            fields.iter().flat_map(|(_, field)| field.reading(devices)).collect()
        });
        (has_pad || !help.is_empty()).then(|| (help.join(" "), mapping))
    }

    /// Each field, with its name and the place of its bytes.
    fn places(&self) -> impl Iterator<Item = (&String, &Field, std::ops::Range<usize>)> {
        self.0.iter().scan(0, |end, (name, field)| {
            *end += field.size();
            Some((name, field, *end - field.size()..*end))
        })
    }
}

impl InputLayout for DeclaredInput {
    fn is_valid(&self, bytes: &[u8]) -> bool {
        bytes.len() == self.places().last().map_or(0, |(_, _, place)| place.end)
            && self.places().all(|(_, field, place)| {
                let bytes = &bytes[place];
                field
                    .bytes(&field.value(bytes))
                    .is_ok_and(|again| again == bytes || field.r#type == FieldType::Point)
            })
    }

    fn describe(&self, bytes: &[u8]) -> Value {
        let fields = self.places().filter_map(|(name, field, place)| {
            Some((name.clone(), field.value(bytes.get(place)?)))
        });
        Value::Fields(fields.collect())
    }

    fn assign(&self, bytes: &mut [u8], value: &Value) -> Result<(), AssignError> {
        let (places, mut changed): (Vec<_>, _) = (self.places().collect(), bytes.to_vec());
        let names: Vec<_> = places.iter().map(|(name, ..)| name.as_str()).collect();
        assign_fields(value, &names, &mut |index, value| {
            let (_, field, place) = places[index].clone();
            field.bytes(value).map(|new| changed[place].copy_from_slice(&new))
        })?;
        bytes.copy_from_slice(&changed);
        Ok(())
    }

    fn predict(&self, _: &mut [u8]) {}

    /// A tap of a button or a choice is not lost.
    fn gather(&self, bytes: &mut [u8], newer: &[u8]) {
        for (_, field, place) in self.places() {
            let is_tap = matches!(field.r#type, FieldType::Button | FieldType::Choice);
            if !is_tap || newer[place.start] != 0 {
                bytes[place.clone()].copy_from_slice(&newer[place]);
            }
        }
    }

    fn scramble(&self, bytes: &mut [u8], random: &mut Random) {
        for (_, field, place) in self.places() {
            let mut point = Vec3::ZERO;
            bytes[place].copy_from_slice(&match field.r#type {
                FieldType::Button => to_bytes(&random.chance(0.3)),
                FieldType::Axis => vec![axis_byte(random.between(-1.0..1.0))],
                FieldType::Choice if field.keys.is_empty() => vec![random.bits() as u8],
                FieldType::Choice => vec![random.below(field.keys.len() as u32 + 1) as u8],
                FieldType::Point => {
                    point.scramble(random);
                    to_bytes(&(point * 10.0))
                }
            });
        }
    }
}
