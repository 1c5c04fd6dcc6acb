//! The guide. Its code runs in the tests.
//!
//! 1. [A first behavior](first_behavior), and its unit test
//! 2. [A whole game](whole_game): input, players, a level, a server and bots
//! 3. [How behaviors talk](talking): operations, shared fields, events and state machines
//! 4. [Lifecycle and failures](lifecycle)
//! 5. [Timers and status effects](timers)
//! 6. [Confirmed-only behaviors](confirmed_only), commands and the outbox
//! 7. [From a lobby to a result](lobby_to_result)
//! 8. [Absent players and bots](seats)
//! 9. [A purchase](purchase)
//! 10. [Secrets](secrets): hidden cards, items and roles
//! 11. [Saves that outlive a patch](saves)
//! 12. [Physics](physics)
//! 13. [Hit registration](hits)
//! 14. [The client and its views](views)
//! 15. [Instant replay](instant_replay)
//! 16. [Joining an engine's loop](engine_loop)
//! 17. [Meeting by a code](meeting): a lobby, quick matches, and a guest that takes over as the host
//! 18. [Playing without a server](without_a_server): a host, a mesh, your own transport
//! 19. [What cheating can and cannot do](cheating)
//! 20. [What breaks determinism](determinism)
//!
//! The [glossary] explains Tickseal's own terms. Behaviors can also be Rhai scripts, which a live match reloads, and a [`NavAgent`](crate::NavAgent) finds
//! its own way. `docs/scripts.md` and `docs/navigation.md` in the repository cover those.

#[doc = include_str!("../guide/first_behavior.md")]
pub mod first_behavior {}

#[doc = include_str!("../guide/whole_game.md")]
pub mod whole_game {}

#[doc = include_str!("../guide/talking.md")]
pub mod talking {}

#[doc = include_str!("../guide/lifecycle.md")]
pub mod lifecycle {}

#[doc = include_str!("../guide/timers.md")]
pub mod timers {}

#[doc = include_str!("../guide/confirmed_only.md")]
pub mod confirmed_only {}

#[doc = include_str!("../guide/lobby_to_result.md")]
pub mod lobby_to_result {}

#[doc = include_str!("../guide/seats.md")]
pub mod seats {}

#[doc = include_str!("../guide/purchase.md")]
pub mod purchase {}

#[doc = include_str!("../guide/secrets.md")]
pub mod secrets {}

#[doc = include_str!("../guide/saves.md")]
pub mod saves {}

#[doc = include_str!("../guide/physics.md")]
pub mod physics {}

#[doc = include_str!("../guide/hits.md")]
pub mod hits {}

#[doc = include_str!("../guide/views.md")]
pub mod views {}

#[doc = include_str!("../guide/instant_replay.md")]
pub mod instant_replay {}

#[doc = include_str!("../guide/engine_loop.md")]
pub mod engine_loop {}

#[doc = include_str!("../guide/meeting.md")]
pub mod meeting {}

#[doc = include_str!("../guide/without_a_server.md")]
pub mod without_a_server {}

#[doc = include_str!("../guide/cheating.md")]
pub mod cheating {}

#[doc = include_str!("../guide/determinism.md")]
pub mod determinism {}

// A link leads to the manual's page, because a package holds nothing from outside its folder.
#[doc = include_str!("../guide/glossary.md")]
pub mod glossary {}
