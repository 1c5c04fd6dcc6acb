//! The input buffer: a move that is asked for a little early comes out as soon as it can.

use std::collections::VecDeque;

use tickseal::prelude::*;

use crate::fighter::facing;
use crate::moves::{Button, Direction, Moves};

const MOTION_TICKS: usize = 20;
const PRESS_TICKS: usize = 6;

/// A player's input.
#[derive(State, Clone, Copy, Debug, PartialEq)]
pub struct Pad {
    /// Left if negative, and right if positive. Holding away from the opponent blocks.
    pub x: i8,
    /// Crouches.
    pub down: bool,
    /// The punch button.
    pub punch: bool,
    /// The kick button.
    pub kick: bool,
}

impl Input for Pad {}

op!(pub(crate) TakeMove -> Option<u8> = "take_move");

#[derive(State)]
pub(crate) struct InputBuffer {
    last: Pad,
    /// From the oldest.
    directions: VecDeque<Direction>,
    /// The latest press, and the ticks for which it has waited.
    press: Option<(Button, u8)>,
}

// Early, so that every buffer has this tick's input before any fighter acts.
#[behavior(phase = early)]
impl InputBuffer {
    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let press = &mut ctx.state().press;
        press.iter_mut().for_each(|(_, waited)| *waited += 1);
        press.take_if(|(_, waited)| usize::from(*waited) > PRESS_TICKS);
        InputBuffer::read(ctx);
        Ok(())
    }

    /// A press during a freeze does not age, which is what makes a combo possible.
    fn paused_update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        InputBuffer::read(ctx);
        Ok(())
    }

    #[op]
    fn take_move(ctx: &mut Ctx<Self>, _: TakeMove) -> Result<Option<u8>> {
        let (table, buffer) = (ctx.table::<Moves>()?, ctx.state());
        let Some((button, _)) = buffer.press.take() else { return Ok(None) };
        let index = table.moves.iter().position(|candidate| {
            let mut held = buffer.directions.iter();
            candidate.button == button
                && candidate.motion.iter().all(|step| held.any(|direction| direction == step))
        });
        Ok(index.map(|index| index as u8))
    }
}

impl InputBuffer {
    fn read(ctx: &mut Ctx<Self>) {
        let (pad, facing) = (ctx.input::<Pad>(), facing(ctx.seat()));
        let buffer = ctx.state();
        let last = std::mem::replace(&mut buffer.last, pad);
        if buffer.directions.len() == MOTION_TICKS {
            buffer.directions.pop_front();
        }
        buffer.directions.push_back(match pad.x.signum() * facing as i8 {
            _ if pad.down => Direction::Down,
            1 => Direction::Forward,
            -1 => Direction::Back,
            _ => Direction::Neutral,
        });
        if pad.punch && !last.punch {
            buffer.press = Some((Button::Punch, 0));
        } else if pad.kick && !last.kick {
            buffer.press = Some((Button::Kick, 0));
        }
    }
}
