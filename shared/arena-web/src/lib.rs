//! The rules of the stock web client. A module has one export, so the arena's own crate, which other
//! games may build on, has none.

tickseal_web::export!(tickseal_arena::game());
