//! The addon's stock library. It runs the arena, or any game folder, as the stock server does.

tickseal_godot::export!(tickseal_arena::game());
