//! Reads the canonical bytes of state, trusting none of them.

use super::State;

/// Bounds recursion through types that contain themselves.
const MAX_NESTING: u32 = 128;
/// The memory that any input may decode into, and how much more each of its bytes buys.
const BASE_ALLOWANCE_BYTES: usize = 1 << 20;
const ALLOWANCE_PER_BYTE: usize = 256;
const SAVE_ALLOWANCE_BYTES: usize = 256 << 20;
/// Announces a struct's added fields. No type of version 1 starts so: it is no variant's number,
/// and as a float it is a NaN that is never written.
const ADDITIONS_MARK: [u8; 4] = [0xff; 4];

/// Why bytes could not be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// The bytes end too soon.
    #[error("the data is cut short")]
    CutShort,
    /// The named part holds a value that it cannot have.
    #[error("the data has an invalid {0}")]
    Invalid(&'static str),
}

/// A cursor over untrusted bytes.
pub struct Reader<'b> {
    rest: &'b [u8],
    nesting: u32,
    allowance_bytes: usize,
}

impl<'b> Reader<'b> {
    /// Starts at the first of `bytes`.
    pub fn new(bytes: &'b [u8]) -> Self {
        let bought = bytes.len().saturating_mul(ALLOWANCE_PER_BYTE);
        let allowance_bytes = bought.saturating_add(BASE_ALLOWANCE_BYTES);
        Reader { rest: bytes, nesting: 0, allowance_bytes }
    }

    /// For a save, in which a few bytes may rightly stand for much, as in a grid of empty cells.
    pub(crate) fn for_save(bytes: &'b [u8]) -> Self {
        let reader = Reader::new(bytes);
        Reader {
            allowance_bytes: reader.allowance_bytes.saturating_add(SAVE_ALLOWANCE_BYTES),
            ..reader
        }
    }

    /// For bytes that were unpacked from far fewer, and so cannot buy their own allowance.
    pub(crate) fn with_allowance(bytes: &'b [u8], allowance_bytes: usize) -> Self {
        Reader { rest: bytes, nesting: 0, allowance_bytes }
    }

    /// What has not been read.
    pub fn rest(&self) -> &'b [u8] {
        self.rest
    }

    /// The next `count` bytes.
    pub fn take(&mut self, count: usize) -> Result<&'b [u8], DecodeError> {
        self.rest.split_off(..count).ok_or(DecodeError::CutShort)
    }

    /// The next `N` bytes.
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], DecodeError> {
        let (array, rest) = self.rest.split_first_chunk().ok_or(DecodeError::CutShort)?;
        self.rest = rest;
        Ok(*array)
    }

    /// The next byte.
    pub fn byte(&mut self) -> Result<u8, DecodeError> {
        Ok(self.array::<1>()?[0])
    }

    /// A number written by [`write_varint`], which must be below 2^49.
    pub fn varint(&mut self) -> Result<u64, DecodeError> {
        let mut number = 0;
        for shift in (0..49).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(DecodeError::Invalid("number"))
    }

    /// A length, and then that many bytes.
    pub fn sized(&mut self) -> Result<&'b [u8], DecodeError> {
        let length = usize::try_from(self.varint()?).map_err(|_| DecodeError::CutShort)?;
        self.take(length)
    }

    /// The next value.
    pub fn value<T: State>(&mut self) -> Result<T, DecodeError> {
        let mut value = T::default();
        value.read(self)?;
        Ok(value)
    }

    /// Whether [`write_additions`] wrote fields here. They are then next.
    pub fn has_additions(&mut self) -> bool {
        self.rest.strip_prefix(&ADDITIONS_MARK).map(|rest| self.rest = rest).is_some()
    }

    /// Fails if anything is left.
    pub fn finish(&self) -> Result<(), DecodeError> {
        match self.rest {
            [] => Ok(()),
            _ => Err(DecodeError::Invalid("tail")),
        }
    }

    /// Reads `count` values of `T` that go on the heap, and gives each to `keep`.
    pub(crate) fn items<T: State>(
        &mut self,
        count: u64,
        mut keep: impl FnMut(T),
    ) -> Result<(), DecodeError> {
        let bytes = usize::try_from(count).ok().and_then(|n| n.checked_mul(size_of::<T>().max(1)));
        let left = bytes.and_then(|bytes| self.allowance_bytes.checked_sub(bytes));
        self.allowance_bytes = left.ok_or(DecodeError::Invalid("length"))?;
        if self.nesting == MAX_NESTING {
            return Err(DecodeError::Invalid("depth of nesting"));
        }
        self.nesting += 1;
        for _ in 0..count {
            keep(self.value()?);
        }
        self.nesting -= 1;
        Ok(())
    }
}

/// Appends `number` as LEB128: seven bits a byte, low bits first.
#[inline]
pub fn write_varint(mut number: u64, out: &mut Vec<u8>) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// Appends the fields that a struct has gained since `sim_version` 1, unless their bytes are
/// `defaults`. So a value that uses nothing new has the bytes that it always had.
pub fn write_additions(out: &mut Vec<u8>, defaults: &[u8], write: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len();
    out.extend(ADDITIONS_MARK);
    write(out);
    if out[start + ADDITIONS_MARK.len()..] == *defaults {
        out.truncate(start);
    }
}

/// The canonical bytes of `value`.
pub fn to_bytes(value: &impl State) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.write(&mut bytes);
    bytes
}

/// The value that all of `bytes` encode.
pub fn from_bytes<T: State>(bytes: &[u8]) -> Result<T, DecodeError> {
    let mut reader = Reader::new(bytes);
    let value = reader.value()?;
    reader.finish()?;
    Ok(value)
}
