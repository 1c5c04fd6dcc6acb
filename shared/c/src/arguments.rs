//! Checks what C passes, as far as it can be checked. Each error names the parameter.
//!
//! All of these trust that a pointer which is not null points at as much as its caller says.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use tickseal::Value;

use crate::result::{Failure, TicksealResult};

fn null(name: &str) -> Failure {
    TicksealResult::NullPointer.because(format!("`{name}` is null"))
}

pub(crate) unsafe fn text<'c>(pointer: *const c_char, name: &str) -> Result<&'c str, Failure> {
    if pointer.is_null() {
        return Err(null(name));
    }
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    text.map_err(|error| TicksealResult::BadText.because(format!("`{name}` is not UTF-8: {error}")))
}

/// Null is the empty text.
pub(crate) unsafe fn optional_text<'c>(
    pointer: *const c_char,
    name: &str,
) -> Result<&'c str, Failure> {
    if pointer.is_null() { Ok("") } else { unsafe { text(pointer, name) } }
}

pub(crate) fn json(text: &str, name: &str) -> Result<Value, Failure> {
    serde_json::from_str(text)
        .map_err(|error| TicksealResult::BadText.because(format!("`{name}` is not JSON: {error}")))
}

/// C need not have given the place a value.
pub(crate) unsafe fn output<'c, T>(
    pointer: *mut T,
    name: &str,
) -> Result<&'c mut MaybeUninit<T>, Failure> {
    unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }.ok_or_else(|| null(name))
}

/// An empty array may be null.
fn check_array<T>(pointer: *const T, count: usize, name: &str) -> Result<(), Failure> {
    if pointer.is_null() && count > 0 {
        Err(null(name))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(TicksealResult::Invalid.because(format!("`{name}` cannot have {count} items")))
    } else {
        Ok(())
    }
}

pub(crate) unsafe fn array<'c, T>(
    pointer: *const T,
    count: usize,
    name: &str,
) -> Result<&'c [T], Failure> {
    check_array(pointer, count, name)?;
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(pointer, count) } })
}

/// Only for plain numbers that are written and never read.
pub(crate) unsafe fn output_array<'c, T>(
    pointer: *mut T,
    count: usize,
    name: &str,
) -> Result<&'c mut [T], Failure> {
    check_array(pointer, count, name)?;
    Ok(if count == 0 { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(pointer, count) } })
}
