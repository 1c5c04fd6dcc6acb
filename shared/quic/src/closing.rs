//! Turns a close reason into QUIC's code and text, and back.

use quinn::{ConnectionError, TransportErrorCode, VarInt};
use tickseal_netcode::transport::CloseReason;

const ORDERLY: VarInt = VarInt::from_u32(0);
const ABORTED: VarInt = VarInt::from_u32(1);

/// What tells the other side of `reason`.
pub(crate) fn code_and_text(reason: &CloseReason) -> (VarInt, String) {
    match reason {
        CloseReason::Closed => (ORDERLY, String::new()),
        other => (ABORTED, other.to_string()),
    }
}

pub(crate) fn reason_of(error: ConnectionError) -> CloseReason {
    match error {
        ConnectionError::ApplicationClosed(close)
            if [ORDERLY, crate::http3::NO_ERROR.into()].contains(&close.error_code) =>
        {
            CloseReason::Closed
        }
        ConnectionError::ApplicationClosed(close) => {
            CloseReason::Aborted(String::from_utf8_lossy(&close.reason).into())
        }
        ConnectionError::ConnectionClosed(close)
            if close.error_code == TransportErrorCode::CONNECTION_REFUSED =>
        {
            CloseReason::Refused
        }
        ConnectionError::LocallyClosed => CloseReason::Closed,
        ConnectionError::TimedOut => CloseReason::TimedOut,
        other => failed(other),
    }
}

pub(crate) fn failed(error: impl ToString) -> CloseReason {
    CloseReason::Failed(error.to_string())
}
