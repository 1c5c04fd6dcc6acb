//! Runs a function of which some statements are compiled.

use rhai::{Dynamic, EvalAltResult, EvalContext, Expr, Scope};
use tickseal::Ctx;
use tickseal_world::engine::{Scripted, Site};

use super::operand::{MAX_ARGUMENTS, Operand};
use super::{Body, Change, Formula, Statement, Target};
use crate::api::{Context, Fields};
use crate::convert::Answer;
use crate::engine::MAX_VARIABLES;
use crate::world_scope::{pay_for_steps, with_ctx};

/// `context` has the function's `this`, which stands for the instance at `site`, and an empty scope.
pub(crate) fn run(
    body: &Body,
    site: Site,
    context: &mut EvalContext,
    arguments: &mut [&mut Dynamic],
) -> Answer {
    for (name, argument) in body.parameters.iter().zip(arguments) {
        context.scope_mut().push_dynamic(name.as_str(), argument.take());
    }
    let answer = run_block(&body.statements, site, context);
    context.scope_mut().clear();
    answer.or_else(|error| match *error {
        EvalAltResult::Return(value, _) => Ok(value),
        _ => Err(error),
    })
}

#[allow(deprecated)] // It marks the call as one that may change, and the version is pinned.
fn interpret(context: &mut EvalContext, expression: &Expr) -> Answer {
    context.eval_expression_tree_raw(&expression.into(), false)
}

fn run_block(statements: &[Statement], site: Site, context: &mut EvalContext) -> Answer {
    let (variables, mut last) = (context.scope().len(), Dynamic::UNIT);
    for statement in statements {
        last = match statement {
            Statement::Interpreted(block) => interpret(context, block)?,
            Statement::Compiled { change, steps, fallback } => {
                match with_operands(site, context, |operands| operands.apply(change)) {
                    Some(()) => pay_for_steps(*steps)?.into(),
                    None => interpret(context, fallback)?,
                }
            }
            Statement::If { condition, steps, fallback, then, otherwise } => {
                let decide = |formula| {
                    with_operands(site, context, |operands| operands.evaluate(formula)?.flag())
                };
                let holds = match condition.as_ref().and_then(decide) {
                    Some(holds) => pay_for_steps(*steps).map(|()| holds)?,
                    None => interpret_condition(context, fallback)?,
                };
                run_block(if holds { then } else { otherwise }, site, context)?
            }
        };
    }
    context.scope_mut().rewind(variables);
    Ok(last)
}

#[allow(deprecated)] // As above. This one ends its scope, as a condition may be a block.
fn interpret_condition(context: &mut EvalContext, condition: &Expr) -> Answer<bool> {
    context.eval_expression_tree_raw(&condition.into(), true)?.as_bool().map_err(|found| {
        EvalAltResult::ErrorMismatchDataType("bool".into(), found.into(), condition.position())
            .into()
    })
}

/// Gives `None`, with nothing changed, if this is for Rhai to do.
fn with_operands<T>(
    site: Site,
    context: &mut EvalContext,
    action: impl FnOnce(&mut Operands<'_, '_, '_>) -> Option<T>,
) -> Option<T> {
    // A script can assign anything to `this`.
    let this = *context.this_ptr()?.read_lock::<Fields>()?;
    let scope =
        Some(context.scope_mut()).filter(|_| matches!(this, Fields::State(own) if own == site))?;
    with_ctx(site, |ctx| Ok(action(&mut Operands { ctx, site, scope }))).ok()?
}

struct Operands<'o, 'w, 's> {
    ctx: &'o mut Ctx<'w, Scripted>,
    site: Site,
    scope: &'o mut Scope<'s>,
}

impl Operands<'_, '_, '_> {
    fn apply(&mut self, change: &Change) -> Option<()> {
        match change {
            Change::Let(name, formula) => {
                let value = self.evaluate(formula).filter(|_| self.scope.len() < MAX_VARIABLES)?;
                self.scope.push_dynamic(name.as_str(), value.into_dynamic());
            }
            Change::Assign(target, part, formula) => {
                let mut value = self.evaluate(formula)?;
                if let Some(part) = *part {
                    let mut parts = self.read(target)?.parts()?;
                    parts[part] = value.number()?;
                    value = Operand::Vector(parts.into());
                }
                match target {
                    Target::Variable(name) => *self.scope.get_mut(name)? = value.into_dynamic(),
                    Target::Field(index) => {
                        self.ctx.set_field_at(*index, value.into_value()).ok()?
                    }
                }
            }
        }
        Some(())
    }

    fn read(&self, target: &Target) -> Option<Operand> {
        match target {
            Target::Variable(name) => Operand::of_dynamic(self.scope.get(name)?),
            Target::Field(index) => Operand::of_value(self.ctx.field_at(false, *index)),
        }
    }

    fn evaluate(&self, formula: &Formula) -> Option<Operand> {
        match formula {
            Formula::Literal(operand) => Some(*operand),
            Formula::Variable(name, constant) => {
                self.scope.get(name).map_or(*constant, Operand::of_dynamic)
            }
            Formula::Field(index) => Operand::of_value(self.ctx.field_at(false, *index)),
            Formula::Prop(ctx, index) => {
                let is_own = self.scope.get(ctx)?.read_lock::<Context>()?.0 == self.site;
                Operand::of_value(self.ctx.field_at(true, *index)).filter(|_| is_own)
            }
            Formula::Part(whole, part) => {
                Some(Operand::Float(self.evaluate(whole)?.parts()?[*part]))
            }
            Formula::Binary(operator, sides) => {
                operator.apply(self.evaluate(&sides[0])?, self.evaluate(&sides[1])?)
            }
            Formula::Call(function, formulas) => {
                let mut arguments = [Operand::Flag(false); MAX_ARGUMENTS];
                for (argument, formula) in arguments.iter_mut().zip(formulas) {
                    *argument = self.evaluate(formula)?;
                }
                function(arguments)
            }
            Formula::ShortCircuit(decisive, formulas) => {
                for formula in formulas {
                    if self.evaluate(formula)?.flag()? == *decisive {
                        return Some(Operand::Flag(*decisive));
                    }
                }
                Some(Operand::Flag(!decisive))
            }
        }
    }
}
