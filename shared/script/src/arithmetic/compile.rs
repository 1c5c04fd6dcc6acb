//! Finds the statements of a function that are plain arithmetic, and resolves their names.

use std::collections::BTreeMap;

use rhai::{AST, ASTNode, BinaryExpr, Dynamic, Expr, FnCallExpr, Position, Stmt, StmtBlock};
use tickseal::Value;
use tickseal_world::engine::ScriptFacts;

use super::operand::{Operand, Operator, function_named};
use super::{Body, Change, Formula, Statement, Target};

struct Compiler<'c> {
    ast: &'c AST,
    constants: &'c BTreeMap<String, Dynamic>,
    facts: &'c ScriptFacts,
    has_compiled: bool,
}

/// There is none if Rhai would have to run all of it anyway.
pub(crate) fn compile(
    ast: &AST,
    constants: &BTreeMap<String, Dynamic>,
    facts: &ScriptFacts,
    function: &str,
    parameters: usize,
) -> Option<Body> {
    // Rhai shows a function's statements only to a walk of the whole tree.
    let mut alone = ast.clone_functions_only();
    alone.retain_functions(|_, _, name, count| name == function && count == parameters);
    let [definition] = alone.iter_fn_def().collect::<Vec<_>>()[..] else { return None };
    let mut statements = Vec::new();
    alone.walk(&mut |path| {
        if let [ASTNode::Stmt(statement)] = path {
            statements.push((*statement).clone());
        }
        true
    });
    let mut compiler = Compiler { ast, constants, facts, has_compiled: false };
    let statements = compiler.block(&statements);
    compiler.has_compiled.then(|| Body { parameters: definition.params.to_vec(), statements })
}

fn for_rhai(statement: &Stmt) -> Expr {
    Expr::Stmt(StmtBlock::new([statement.clone()], Position::NONE, Position::NONE).into())
}

fn place_of(name: &str, fields: &Value) -> Option<usize> {
    // Rhai has a `tag` of its own on every value.
    fields.fields().iter().position(|field| field.0 == name && name != "tag")
}

fn part_named(link: &Expr) -> Option<usize> {
    ["x", "y", "z"].iter().position(|&part| Some(part) == property_of(link))
}

fn property_of(link: &Expr) -> Option<&str> {
    if let Expr::Property(property, _) = link { Some(&property.2) } else { None }
}

/// `a.b.c()` as `a`, `b` and `c()`. There is none if it has a `?.`.
fn links_of(mut chain: &Expr) -> Option<Vec<&Expr>> {
    let mut links = Vec::new();
    while let Expr::Dot(sides, flags, _) = chain {
        links.push(Some(&sides.lhs).filter(|_| !flags.contains(rhai::ASTFlags::NEGATED))?);
        chain = &sides.rhs;
    }
    links.push(chain);
    Some(links)
}

/// One for each part, which is never more than Rhai takes.
fn steps_of(formula: &Formula) -> u32 {
    1 + match formula {
        Formula::Part(whole, _) => steps_of(whole),
        Formula::Binary(_, sides) => sides.iter().map(steps_of).sum(),
        Formula::Call(_, operands) => operands.iter().map(steps_of).sum(),
        // Only the first is sure to be looked at.
        Formula::ShortCircuit(_, operands) => operands.first().map_or(0, steps_of),
        _ => 0,
    }
}

impl Compiler<'_> {
    fn block(&mut self, statements: &[Stmt]) -> Vec<Statement> {
        statements.iter().map(|statement| self.statement(statement)).collect()
    }

    fn statement(&mut self, statement: &Stmt) -> Statement {
        if let Stmt::If(flow, _) = statement {
            let condition = self.formula(&flow.expr);
            self.has_compiled |= condition.is_some();
            return Statement::If {
                steps: condition.as_ref().map_or(0, steps_of),
                condition,
                fallback: flow.expr.clone(),
                then: self.block(flow.body.statements()),
                otherwise: self.block(flow.branch.statements()),
            };
        }
        let Some(change) = self.change(statement) else {
            return Statement::Interpreted(for_rhai(statement));
        };
        self.has_compiled = true;
        let (Change::Let(_, formula) | Change::Assign(_, _, formula)) = &change;
        Statement::Compiled { steps: steps_of(formula), change, fallback: for_rhai(statement) }
    }

    fn change(&self, statement: &Stmt) -> Option<Change> {
        match statement {
            // One with an index takes the place of an earlier variable.
            Stmt::Var(parts, flags, _) if flags.is_empty() && parts.2.is_none() => {
                Some(Change::Let(parts.0.name.clone(), self.formula(&parts.1)?))
            }
            Stmt::Assignment(parts) => {
                let (assignment, BinaryExpr { lhs, rhs }) = &**parts;
                let links = links_of(lhs)?;
                let (target, rest) = match links[..] {
                    [Expr::ThisPtr(_), field, ref rest @ ..] => {
                        (Target::Field(place_of(property_of(field)?, &self.facts.defaults)?), rest)
                    }
                    [Expr::Variable(variable, ..), ref rest @ ..] => {
                        (Target::Variable(variable.1.clone()), rest)
                    }
                    _ => return None,
                };
                let part = match rest {
                    [] => None,
                    [part] => Some(part_named(part)?),
                    _ => return None,
                };
                let formula = match assignment.get_op_assignment_info() {
                    Some((.., symbol)) => self.binary(symbol, lhs, rhs)?,
                    None => self.formula(rhs)?,
                };
                Some(Change::Assign(target, part, formula))
            }
            _ => None,
        }
    }

    fn formula(&self, expression: &Expr) -> Option<Formula> {
        let all = |operands: &[Expr]| {
            operands.iter().map(|operand| self.formula(operand)).collect::<Option<_>>()
        };
        Some(match expression {
            Expr::BoolConstant(flag, _) => Formula::Literal(Operand::Flag(*flag)),
            Expr::IntegerConstant(whole, _) => Formula::Literal(Operand::Int(*whole)),
            Expr::FloatConstant(number, _) => Formula::Literal(Operand::Float(**number)),
            Expr::Variable(variable, ..) => {
                let constant =
                    self.constants.get(variable.1.as_str()).and_then(Operand::of_dynamic);
                Formula::Variable(variable.1.clone(), constant)
            }
            Expr::And(operands, _) => Formula::ShortCircuit(false, all(operands)?),
            Expr::Or(operands, _) => Formula::ShortCircuit(true, all(operands)?),
            Expr::FnCall(call, _) => match &call.args[..] {
                [left, right] if call.op_token.is_some() => self.binary(&call.name, left, right)?,
                _ => self.call(None, call)?,
            },
            Expr::Dot(..) => self.chain(&links_of(expression)?)?,
            _ => return None,
        })
    }

    fn binary(&self, symbol: &str, left: &Expr, right: &Expr) -> Option<Formula> {
        Some(Formula::Binary(
            Operator::named(symbol)?,
            [self.formula(left)?, self.formula(right)?].into(),
        ))
    }

    fn call(&self, object: Option<Formula>, call: &FnCallExpr) -> Option<Formula> {
        let is_scripts_own = self.ast.iter_functions().any(|function| function.name == call.name);
        let arguments = call.args.iter().map(|argument| self.formula(argument));
        let arguments: Vec<_> =
            object.map(Some).into_iter().chain(arguments).collect::<Option<_>>()?;
        let function = function_named(&call.name, arguments.len())
            .filter(|_| !is_scripts_own && !call.capture_parent_scope)?;
        Some(Formula::Call(function, arguments))
    }

    fn chain(&self, links: &[&Expr]) -> Option<Formula> {
        let (first, rest) = match links {
            [Expr::ThisPtr(_), field, rest @ ..] => {
                (Formula::Field(place_of(property_of(field)?, &self.facts.defaults)?), rest)
            }
            [Expr::Variable(ctx, ..), props, prop, rest @ ..]
                if property_of(props) == Some("props") =>
            {
                (
                    Formula::Prop(ctx.1.clone(), place_of(property_of(prop)?, &self.facts.props)?),
                    rest,
                )
            }
            [first, rest @ ..] => (self.formula(first)?, rest),
            [] => return None,
        };
        rest.iter().try_fold(first, |object, link| match link {
            Expr::MethodCall(call, _) => self.call(Some(object), call),
            _ => Some(Formula::Part(object.into(), part_named(link)?)),
        })
    }
}
