//! The values of compiled arithmetic, and what Rhai's operators and functions give for them.
//!
//! Each gives `None` where Rhai would fail, or might do anything else.

use rhai::Dynamic;
use tickseal::{Value, Vec3};

#[derive(Clone, Copy)]
pub(super) enum Operand {
    Flag(bool),
    Int(i64),
    Float(f32),
    Vector(Vec3),
}

use Operand::{Flag, Float, Int, Vector};

impl Operand {
    pub fn of_dynamic(dynamic: &Dynamic) -> Option<Operand> {
        let plain = dynamic
            .as_float()
            .map(Float)
            .or(dynamic.as_int().map(Int))
            .or(dynamic.as_bool().map(Flag));
        plain.ok().or_else(|| dynamic.read_lock::<Vec3>().map(|vector| Vector(*vector)))
    }

    pub fn of_value(value: &Value) -> Option<Operand> {
        match *value {
            Value::Bool(flag) => Some(Flag(flag)),
            Value::Int(whole) => Some(Int(whole as i64)),
            Value::Float(number) => Some(Float(number as f32)),
            Value::Vector(parts) => Some(Vector(parts.map(|part| part as f32).into())),
            _ => None,
        }
    }

    pub fn into_dynamic(self) -> Dynamic {
        match self {
            Flag(flag) => flag.into(),
            Int(whole) => whole.into(),
            Float(number) => number.into(),
            Vector(vector) => Dynamic::from(vector),
        }
    }

    pub fn into_value(self) -> Value {
        match self {
            Flag(flag) => Value::Bool(flag),
            Int(whole) => Value::Int(whole.into()),
            Float(number) => Value::Float(number.into()),
            Vector(vector) => Value::Vector(<[f32; 3]>::from(vector).map(f64::from)),
        }
    }

    pub fn flag(self) -> Option<bool> {
        if let Flag(flag) = self { Some(flag) } else { None }
    }

    pub fn number(self) -> Option<f32> {
        match self {
            Int(whole) => Some(whole as f32),
            Float(number) => Some(number),
            Flag(_) | Vector(_) => None,
        }
    }

    pub fn parts(self) -> Option<[f32; 3]> {
        if let Vector(vector) = self { Some(vector.into()) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

use Operator::*;

impl Operator {
    pub fn named(symbol: &str) -> Option<Operator> {
        Some(match symbol {
            "+" => Add,
            "-" => Subtract,
            "*" => Multiply,
            "/" => Divide,
            "%" => Remainder,
            "==" => Equal,
            "!=" => NotEqual,
            "<" => Less,
            "<=" => LessOrEqual,
            ">" => Greater,
            ">=" => GreaterOrEqual,
            _ => return None,
        })
    }

    pub fn apply(self, left: Operand, right: Operand) -> Option<Operand> {
        match (self, left, right) {
            (_, Int(a), Int(b)) => self.on_integers(a, b),
            (Add, Vector(a), Vector(b)) => Some(Vector(a + b)),
            (Subtract, Vector(a), Vector(b)) => Some(Vector(a - b)),
            (Multiply, Vector(vector), factor) | (Multiply, factor, Vector(vector)) => {
                Some(Vector(vector * factor.number()?))
            }
            (Divide, Vector(vector), divisor) => Some(Vector(vector / divisor.number()?)),
            _ => self.on_floats(left.number()?, right.number()?),
        }
    }

    fn on_integers(self, a: i64, b: i64) -> Option<Operand> {
        Some(match self {
            Add => Int(a.checked_add(b)?),
            Subtract => Int(a.checked_sub(b)?),
            Multiply => Int(a.checked_mul(b)?),
            Divide => Int(a.checked_div(b)?),
            Remainder => Int(a.checked_rem(b)?),
            Equal => Flag(a == b),
            NotEqual => Flag(a != b),
            Less => Flag(a < b),
            LessOrEqual => Flag(a <= b),
            Greater => Flag(a > b),
            GreaterOrEqual => Flag(a >= b),
        })
    }

    fn on_floats(self, a: f32, b: f32) -> Option<Operand> {
        // Rhai takes floats to be equal within an epsilon of their size.
        let excess = || {
            let size = if a * b == 0.0 { 1.0 } else { a.abs().max(b.abs()) };
            Some((a - b) / size).filter(|excess| excess.is_finite())
        };
        Some(match self {
            Add => Float(a + b),
            Subtract => Float(a - b),
            Multiply => Float(a * b),
            Divide => Float(a / b),
            Remainder => Float(a % b),
            Equal => Flag(excess()?.abs() <= f32::EPSILON),
            NotEqual => Flag(excess()?.abs() > f32::EPSILON),
            Less => Flag(excess()? < -f32::EPSILON),
            LessOrEqual => Flag(excess()? < f32::EPSILON),
            Greater => Flag(excess()? > f32::EPSILON),
            GreaterOrEqual => Flag(excess()? > -f32::EPSILON),
        })
    }
}

pub(super) const MAX_ARGUMENTS: usize = 3;

/// It is given all of its arguments, of which a method's first is its object.
pub(super) type Function = fn([Operand; MAX_ARGUMENTS]) -> Option<Operand>;

pub(super) fn function_named(name: &str, arguments: usize) -> Option<Function> {
    macro_rules! cases {
        ($($pattern:pat => $result:expr),+) => {
            |arguments| match arguments { $($pattern => Some($result),)+ _ => None }
        };
    }
    Some(match (name, arguments) {
        ("!", 1) => cases!([Flag(a), ..] => Flag(!a)),
        ("-", 1) => {
            cases!([Int(a), ..] => Int(a.checked_neg()?), [Float(a), ..] => Float(-a), [Vector(a), ..] => Vector(-a))
        }
        ("abs", 1) => {
            cases!([Int(a), ..] => Int(a.checked_abs()?), [Float(a), ..] => Float(a.abs()))
        }
        ("to_float", 1) => cases!([Int(a), ..] => Float(a as f32)),
        ("sqrt", 1) => cases!([Float(a), ..] => Float(a.sqrt())),
        ("sin", 1) => cases!([Float(a), ..] => Float(a.sin())),
        ("cos", 1) => cases!([Float(a), ..] => Float(a.cos())),
        ("length", 1) => cases!([Vector(a), ..] => Float(a.length())),
        ("normalized", 1) => cases!([Vector(a), ..] => Vector(a.normalize_or_zero())),
        ("min", 2) => cases!([Int(a), Int(b), _] => Int(a.min(b))),
        ("max", 2) => cases!([Int(a), Int(b), _] => Int(a.max(b))),
        ("dot", 2) => cases!([Vector(a), Vector(b), _] => Float(a.dot(b))),
        ("distance", 2) => cases!([Vector(a), Vector(b), _] => Float((a - b).length())),
        ("vec3", 3) => |[x, y, z]| Some(Vector(Vec3::new(x.number()?, y.number()?, z.number()?))),
        _ => return None,
    })
}
