//! Runs a hook's plain arithmetic without Rhai.
//!
//! To Rhai each `this.field` is a call of a host function, which costs more than all else that a
//! small update does. So statements that only compute with numbers, flags and vectors are compiled as
//! the script loads, with every name resolved, and work on the world's own values. Rhai runs all
//! other statements, in the same scope. It also runs a compiled one that meets anything unusual, such
//! as an overflow or a field that holds text, so that results and errors are always its own.
//!
//! Compiled statements take fewer steps, which moves where a runaway stops. So a world of
//! `sim_version` 1 does not use them.

mod compile;
mod operand;
mod run;

use rhai::{Expr, ImmutableString};

pub(crate) use compile::compile;
use operand::{Function, Operand, Operator};
pub(crate) use run::run;

/// A function that has at least one compiled statement.
pub(crate) struct Body {
    parameters: Vec<ImmutableString>,
    statements: Vec<Statement>,
}

enum Statement {
    /// A block for Rhai, which does not end its scope.
    Interpreted(Expr),
    Compiled {
        change: Change,
        steps: u32,
        fallback: Expr,
    },
    If {
        condition: Option<Formula>,
        steps: u32,
        fallback: Expr,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
}

enum Change {
    Let(ImmutableString, Formula),
    /// With the part of a vector, if only that is assigned.
    Assign(Target, Option<usize>, Formula),
}

enum Target {
    Variable(ImmutableString),
    Field(usize),
}

/// An expression that changes nothing.
enum Formula {
    Literal(Operand),
    /// With the file's constant of that name, which counts if the scope has none.
    Variable(ImmutableString, Option<Operand>),
    Field(usize),
    /// Of the context in this variable.
    Prop(ImmutableString, usize),
    Part(Box<Formula>, usize),
    Binary(Operator, Box<[Formula; 2]>),
    Call(Function, Vec<Formula>),
    /// Gives this flag as soon as an operand is it, and else the other: `&&` has false, and `||` true.
    ShortCircuit(bool, Vec<Formula>),
}
