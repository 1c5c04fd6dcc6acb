//! Reads the numbers that a glTF file's accessors stand for.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};

use base64::Engine;

use super::MAX_ELEMENTS;
use super::document::{Accessor, Document};

const MAX_BUFFER_BYTES: usize = 256 << 20;
/// For the whole file, which may name one accessor any number of times.
const MAX_NUMBERS: usize = 200_000_000;

pub(super) type ReadBeside<'r> = &'r dyn Fn(&str) -> Result<Vec<u8>, String>;

/// A buffer is read when it is first needed, so one that only holds animations may be missing.
pub(super) struct Accessors<'f> {
    document: &'f Document,
    binary: Option<&'f [u8]>,
    read_beside: ReadBeside<'f>,
    buffers: Vec<OnceCell<Cow<'f, [u8]>>>,
    buffer_bytes: Cell<usize>,
    numbers: Cell<usize>,
}

/// The size of a component, and for an integer whether it has a sign.
fn component(code: u32) -> Option<(usize, Option<bool>)> {
    Some(match code {
        5120 | 5121 => (1, Some(code == 5120)),
        5122 | 5123 => (2, Some(code == 5122)),
        5125 => (4, Some(false)),
        5126 => (4, None),
        _ => return None,
    })
}

fn number(bytes: &[u8], is_signed: Option<bool>, is_normalized: bool) -> f64 {
    let bits = bytes.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte));
    let Some(is_signed) = is_signed else { return f32::from_bits(bits).into() };
    let count = (1_u64 << (8 * bytes.len())) as f64;
    let highest = if is_signed { count / 2.0 - 1.0 } else { count - 1.0 };
    let whole = f64::from(bits) - if f64::from(bits) > highest { count } else { 0.0 };
    if is_normalized { (whole / highest).max(-1.0) } else { whole }
}

impl<'f> Accessors<'f> {
    pub fn new(
        document: &'f Document,
        binary: Option<&'f [u8]>,
        read_beside: ReadBeside<'f>,
    ) -> Self {
        let buffers = document.buffers.iter().map(|_| OnceCell::new()).collect();
        Accessors {
            document,
            binary,
            read_beside,
            buffers,
            buffer_bytes: Cell::new(0),
            numbers: Cell::new(0),
        }
    }

    /// Counts work, whether it is read from a buffer or only made.
    pub fn count(&self, numbers: usize) -> Result<(), String> {
        self.numbers.set(self.numbers.get().saturating_add(numbers));
        if self.numbers.get() > MAX_NUMBERS {
            Err("it has too much data to read".into())
        } else {
            Ok(())
        }
    }

    fn buffer(&self, index: usize) -> Result<&[u8], String> {
        let slot = self.buffers.get(index).ok_or("it names a buffer that it does not have")?;
        if let Some(contents) = slot.get() {
            return Ok(contents);
        }
        let contents: Cow<'_, [u8]> = match self.document.buffers[index].uri.as_deref() {
            None => self.binary.ok_or("its binary part is missing")?.into(),
            Some(uri) => {
                match uri.strip_prefix("data:").and_then(|data| data.split_once(";base64,")) {
                    Some((_, data)) => (base64::engine::general_purpose::STANDARD.decode(data))
                        .map_err(|error| format!("a buffer is not base64: {error}"))?
                        .into(),
                    None => (self.read_beside)(
                        &percent_encoding::percent_decode_str(uri).decode_utf8_lossy(),
                    )?
                    .into(),
                }
            }
        };
        self.buffer_bytes.set(self.buffer_bytes.get() + contents.len());
        if self.buffer_bytes.get() > MAX_BUFFER_BYTES {
            return Err("its buffers take more than 256 MiB".into());
        }
        Ok(slot.get_or_init(|| contents))
    }

    /// Whether a buffer view has its data.
    pub fn has_data(&self, accessor: usize) -> bool {
        self.document.accessors.get(accessor).is_some_and(|accessor| accessor.buffer_view.is_some())
    }

    /// The elements of an accessor, each of `N` numbers.
    pub fn read<const N: usize>(&self, index: usize) -> Result<Vec<[f64; N]>, String> {
        let blame = |problem: String| format!("its accessor {index} {problem}");
        let accessor =
            self.document.accessors.get(index).ok_or_else(|| blame("is missing".into()))?;
        let wanted = [(1, "SCALAR"), (3, "VEC3"), (4, "VEC4"), (16, "MAT4")]
            .iter()
            .find(|kind| kind.0 == N)
            .map_or("", |kind| kind.1);
        if accessor.kind != wanted {
            return Err(blame(format!("is {:?}, where {wanted} belongs", accessor.kind)));
        }
        if accessor.count > 3 * MAX_ELEMENTS / N.div_ceil(2) {
            return Err(blame("is out of bounds".into()));
        }
        self.count(accessor.count * N)?;
        let Accessor { byte_offset, component_type, normalized, count, .. } = *accessor;
        let mut elements = match accessor.buffer_view {
            Some(view) => self.elements([view, byte_offset, count], component_type, normalized)?,
            None => Some(vec![[0.0; N]; count]),
        };
        if let Some(sparse) = &accessor.sparse {
            let range = |part: &super::document::SparsePart| {
                [part.buffer_view, part.byte_offset, sparse.count.min(count)]
            };
            let places =
                self.elements::<1>(range(&sparse.indices), sparse.indices.component_type, false)?;
            let values = self.elements(range(&sparse.values), component_type, normalized)?;
            elements = elements.and_then(|mut elements| {
                for ([place], value) in places?.into_iter().zip(values?) {
                    *elements.get_mut(place as usize)? = value;
                }
                Some(elements)
            });
        }
        elements.ok_or_else(|| blame("is out of bounds, or of no known type".into()))
    }

    /// There are none if they are not all inside their buffer.
    fn elements<const N: usize>(
        &self,
        [view, offset, count]: [usize; 3],
        code: u32,
        is_normalized: bool,
    ) -> Result<Option<Vec<[f64; N]>>, String> {
        let Some(view) = self.document.buffer_views.get(view) else { return Ok(None) };
        let compression =
            view.extensions.keys().find(|name| name.ends_with("_meshopt_compression"));
        // Such a file may have the plain data too, in a buffer of its own.
        let has_plain_data =
            self.document.buffers.get(view.buffer).is_some_and(|buffer| buffer.uri.is_some());
        let buffer = match compression {
            Some(name) if !has_plain_data => return Err(super::compressed(name)),
            Some(name) => self.buffer(view.buffer).map_err(|_| super::compressed(name))?,
            None => self.buffer(view.buffer)?,
        };
        let read = || {
            let (size, is_signed) = component(code)?;
            let stride = view.byte_stride.max(size * N);
            let length = count
                .checked_sub(1)
                .map_or(Some(0), |others| others.checked_mul(stride)?.checked_add(size * N))?;
            let bytes = buffer.get(view.byte_offset.checked_add(offset)?..)?.get(..length)?;
            let element = |bytes: &[u8]| {
                std::array::from_fn(|part| {
                    number(&bytes[part * size..][..size], is_signed, is_normalized)
                })
            };
            Some(bytes.chunks(stride).map(element).collect())
        };
        Ok(read())
    }
}
