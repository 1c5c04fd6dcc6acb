//! How a call ends.

use std::cell::RefCell;
use std::ffi::{CString, c_char};

use tickseal::ClientError;

/// How a call ended. A later release may add more ways to fail.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicksealResult {
    /// It worked.
    Ok = 0,
    /// A pointer that must point at something is null.
    NullPointer = 1,
    /// The handle has been closed, or never was one of this kind.
    StaleHandle = 2,
    /// A text is not UTF-8, or is not the JSON that it should be.
    BadText = 3,
    /// A name, a value, an option or a file is wrong. Nothing has changed.
    Invalid = 4,
    /// The library or the game has a bug. A client that gave this can only be closed.
    Panic = 5,
    /// The match has ended, as it should.
    MatchOver = 6,
    /// The client has stopped for good: it was refused, was cut off, or has left.
    Stopped = 7,
}

pub(crate) struct Failure {
    pub result: TicksealResult,
    pub message: String,
}

impl TicksealResult {
    pub(crate) fn because(self, message: impl ToString) -> Failure {
        Failure { result: self, message: message.to_string() }
    }
}

impl From<ClientError> for Failure {
    fn from(error: ClientError) -> Self {
        match error {
            ClientError::MatchOver => TicksealResult::MatchOver.because(error),
            ClientError::Invalid(_) => TicksealResult::Invalid.because(error),
            _ => TicksealResult::Stopped.because(error),
        }
    }
}

thread_local!(static LAST_ERROR: RefCell<CString> = RefCell::default());

/// A zero byte would cut the text short.
pub(crate) fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// The body of every exported function.
pub(crate) fn call(work: impl FnOnce() -> Result<(), Failure>) -> TicksealResult {
    let outcome = tickseal_binding::guarded(work);
    let Err(failure) = outcome.unwrap_or_else(|panic| Err(TicksealResult::Panic.because(panic)))
    else {
        return TicksealResult::Ok;
    };
    // A host's exit handler may call after this thread's locals are gone.
    LAST_ERROR.try_with(|last| last.replace(c_text(&failure.message))).ok();
    failure.result
}

/// Says why the last call that failed on this thread did so. It is never null, and lasts until the next one fails.
#[unsafe(no_mangle)]
pub extern "C" fn tickseal_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
