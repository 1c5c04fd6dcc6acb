//! The [`Facade`], as the addon's scripts see it. `tickseal_client.gd` documents each method.
//!
//! A method that fails gives `null`, and `take_error` then says why.

use std::error::Error;
use std::time::Duration;

use godot::prelude::*;
use tickseal::{Facade, Game, Value, WorldKind};
use tickseal_binding::{DescribeEntities, Numbers, guarded};

use crate::poses::{Placement, Projection};
use crate::variants::{from_variant, to_variant};

type Outcome = Result<Value, Box<dyn Error>>;

/// What the addon's scripts call. A game uses `TicksealClient`, since this class may change.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
struct TicksealSession {
    game: Option<Game>,
    facade: Option<Facade>,
    error: String,
}

fn world_kind(is_confirmed: bool) -> WorldKind {
    if is_confirmed { WorldKind::Confirmed } else { WorldKind::Predicted }
}

fn number(number: impl Into<i128>) -> Value {
    Value::Int(number.into())
}

fn text(text: impl ToString) -> Value {
    Value::Text(text.to_string())
}

impl TicksealSession {
    fn call(&mut self, work: impl FnOnce(&mut Self) -> Outcome) -> Variant {
        let outcome = guarded(|| work(self)).unwrap_or_else(|panic| {
            // Its state may be half changed.
            let broken = self.facade.take();
            guarded(|| drop(broken)).ok();
            Err(panic.into())
        });
        self.error = outcome.as_ref().err().map(ToString::to_string).unwrap_or_default();
        outcome.map_or(Variant::nil(), |value| to_variant(&value))
    }

    fn call_client(&mut self, work: impl FnOnce(&mut Facade) -> Outcome) -> Variant {
        self.call(|session| {
            work(session.facade.as_mut().ok_or("the client has not joined a match")?)
        })
    }

    fn game(&self) -> Result<&Game, &'static str> {
        self.game.as_ref().ok_or("no game is loaded")
    }
}

#[godot_api]
impl TicksealSession {
    #[func]
    fn take_error(&mut self) -> String {
        std::mem::take(&mut self.error)
    }

    #[func]
    fn load_game(&mut self, folder: String) -> Variant {
        self.call(|session| {
            session.game = None;
            let game = tickseal_binding::open_game(crate::tickseal_godot_game(), &folder)?;
            game.warnings().iter().for_each(|warning| godot_warn!("{warning}"));
            Ok(text(session.game.insert(game).name()))
        })
    }

    #[func]
    fn verify_replay(&mut self, bytes: PackedByteArray) -> Variant {
        self.call(|session| {
            let (tick, checksum) =
                tickseal_binding::verify_replay(session.game()?, bytes.as_slice())?;
            Ok(text(format_args!("{tick} {checksum}")))
        })
    }

    #[func]
    fn join(&mut self, options: AnyDictionary) -> Variant {
        let options: Vec<_> = options
            .iter_shared()
            .map(|(name, value)| (name.to_string(), value.to_string()))
            .collect();
        let options: Vec<_> =
            options.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        self.call(|session| {
            session.facade = Some(tickseal_binding::open_client(session.game()?, &options)?);
            Ok(Value::Bool(true))
        })
    }

    #[func]
    fn leave(&mut self) {
        self.call(|session| {
            session.facade = None;
            Ok(Value::None)
        });
    }

    #[func]
    fn set_input(&mut self, local_player: u8, field: String, value: Variant) -> Variant {
        self.call_client(|facade| {
            match from_variant(&value)? {
                Value::Float(number) => facade.set_number(local_player.into(), &field, number)?,
                other => facade.set_input(local_player.into(), &field, &other)?,
            }
            Ok(Value::Bool(true))
        })
    }

    #[func]
    fn send(&mut self, local_player: u8, name: String, payload: Variant) -> Variant {
        self.call_client(|facade| {
            facade.send(local_player.into(), &name, &from_variant(&payload)?)?;
            Ok(Value::Bool(true))
        })
    }

    /// Gives the frame's changes, with its notices last. The status says whether the client has stopped.
    #[func]
    fn advance(&mut self, microseconds: i64) -> Variant {
        self.call_client(|facade| {
            facade.advance(Duration::from_micros(microseconds.max(0) as u64)).ok();
            let notices = facade.take_notices().into_iter().map(|notice| {
                Value::Fields(vec![("kind".into(), text("notice")), ("notice".into(), notice)])
            });
            Ok(Value::List(facade.changes().into_iter().chain(notices).collect()))
        })
    }

    /// `instances` is indexed by node.
    #[func(gd_self)]
    fn place(this: Gd<Self>, instances: VarArray, pixels_per_meter: f32, is_top_down: bool) {
        // Moving an instance can run the game's own scripts, which may call this object. So it is not borrowed meanwhile.
        let placements: Vec<_> = this
            .bind()
            .facade
            .iter()
            .flat_map(|facade| facade.client().views().nodes())
            .map(Placement::of)
            .collect();
        for placement in placements {
            if let Some(instance) = instances.get(placement.node) {
                placement.apply(&instance, Projection { pixels_per_meter, is_top_down });
            }
        }
    }

    /// Places a new instance, before it is in the tree.
    #[func(gd_self)]
    fn place_one(
        this: Gd<Self>,
        node: u32,
        instance: Variant,
        pixels_per_meter: f32,
        is_top_down: bool,
    ) {
        let placement = (this.bind().facade.as_ref())
            .and_then(|facade| tickseal_view::node_at(facade.client().views(), node))
            .map(Placement::of);
        if let Some(placement) = placement {
            placement.apply(&instance, Projection { pixels_per_meter, is_top_down });
        }
    }

    #[func]
    fn status(&mut self) -> Variant {
        self.call_client(|facade| {
            let (mut status, client) = (facade.status(), facade.client());
            let quality = client.quality();
            status.set("code", text(client.code().unwrap_or_default()));
            status.set("is_host", Value::Bool(client.is_host()));
            status.set("resume_secret", text(hex::encode(client.resume_secret())));
            status.set("round_trip_ms", Value::Float(quality.round_trip.as_secs_f64() * 1e3));
            status.set("loss", Value::Float(quality.loss.into()));
            status.set("rollbacks", number(quality.rollbacks));
            status.set("desyncs", number(quality.desyncs));
            Ok(status)
        })
    }

    #[func]
    fn take_checksums(&mut self) -> Variant {
        self.call_client(|facade| {
            let checksums = facade.take_checksums().into_iter();
            Ok(Value::List(
                checksums.map(|(tick, checksum)| text(format_args!("{tick} {checksum}"))).collect(),
            ))
        })
    }

    #[func]
    fn node_entity(&mut self, node: u32) -> Variant {
        self.call_client(|facade| Ok(number(facade.node_entity(node).unwrap_or(0))))
    }

    #[func]
    fn player_entity(&mut self, is_confirmed: bool, seat: i64) -> Variant {
        self.call_client(|facade| {
            let entity = seat
                .try_into()
                .ok()
                .and_then(|seat| facade.player_entity(world_kind(is_confirmed), seat));
            Ok(number(entity.unwrap_or(0)))
        })
    }

    #[func]
    fn entities_with(&mut self, is_confirmed: bool, behavior: String) -> Variant {
        self.call_client(|facade| {
            let entities = facade.entities_with(world_kind(is_confirmed), &behavior)?;
            Ok(Value::List(entities.into_iter().map(number).collect()))
        })
    }

    #[func]
    fn state(&mut self, is_confirmed: bool, entity: i64, behavior: String) -> Variant {
        self.call_client(|facade| {
            Ok(facade.state(world_kind(is_confirmed), entity as u64, &behavior)?)
        })
    }

    #[func]
    fn describe_entity(&mut self, entity: i64) -> Variant {
        self.call_client(|facade| Ok(facade.describe_entity(entity as u64)?))
    }

    #[func]
    fn shape_triangles(&self, entity: i64, index: u32) -> PackedVector3Array {
        let corners = self
            .facade
            .as_ref()
            .and_then(|facade| facade.shape_triangles(entity as u64, index as usize).ok());
        corners.into_iter().flatten().map(|corner| Vector3::from_array(corner.into())).collect()
    }

    #[func]
    fn peek(&mut self, secret: i64) -> Variant {
        self.call_client(|facade| Ok(facade.peek(secret as u64).map_or(Value::None, number)))
    }
}
