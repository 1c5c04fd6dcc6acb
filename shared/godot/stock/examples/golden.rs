//! The addon's library for a game in Rust: that of the golden replay.

tickseal_godot::export!(tickseal_portable::course());
