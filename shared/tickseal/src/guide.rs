//! The guide. Its code runs in the tests.
//!
//! 1. [A first behavior](first_behavior), and its unit test
//! 2. [A whole game](whole_game): input, players, a level, a server and bots
//! 3. [How behaviors talk](talking): operations, shared fields, events and state machines
//! 4. [Lifecycle and failures](lifecycle)
//! 5. [Confirmed-only behaviors](confirmed_only), commands and the outbox
//! 6. [Physics](physics)
//! 7. [The client and its views](views)
//! 8. [Playing without a server](without_a_server): a host, a mesh, your own transport
//! 9. [What breaks determinism](determinism)

#[doc = include_str!("../guide/first_behavior.md")]
pub mod first_behavior {}
#[doc = include_str!("../guide/whole_game.md")]
pub mod whole_game {}
#[doc = include_str!("../guide/talking.md")]
pub mod talking {}
#[doc = include_str!("../guide/lifecycle.md")]
pub mod lifecycle {}
#[doc = include_str!("../guide/confirmed_only.md")]
pub mod confirmed_only {}
#[doc = include_str!("../guide/physics.md")]
pub mod physics {}
#[doc = include_str!("../guide/views.md")]
pub mod views {}
#[doc = include_str!("../guide/without_a_server.md")]
pub mod without_a_server {}

#[doc = include_str!("../guide/determinism.md")]
pub mod determinism {}
