//! The stock library for C and C#. It runs the arena, or any game folder, as the stock server does.

tickseal_c::export!(tickseal_arena::game());
