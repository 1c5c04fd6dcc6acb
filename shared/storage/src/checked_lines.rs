//! Small files that a person can read: a JSON value on each line, after its hash.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tickseal_world::engine::xxh3_64;

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(value).expect("plain data always encodes");
    format!("{:016x} {json}\n", xxh3_64(json.as_bytes())).into()
}

/// Each line's value, or what is wrong with it. An empty file has one bad line.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> impl Iterator<Item = Result<T, String>> {
    let lines = bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n');
    lines.zip(1..).map(|(line, number)| {
        let (hash, json) =
            line.split_at_checked(17).ok_or(format!("line {number} is cut short"))?;
        if hash != format!("{:016x} ", xxh3_64(json)).as_bytes() {
            return Err(format!("line {number} does not match its hash"));
        }
        serde_json::from_slice(json)
            .map_err(|error| format!("line {number} cannot be read: {error}"))
    })
}

/// The value of a file of one line.
pub(crate) fn decode_one<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    decode(bytes).next().unwrap_or_else(|| Err("it is empty".into()))
}
