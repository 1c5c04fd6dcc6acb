//! A script's words with their lines, which the checks read and Rhai's syntax tree does not keep.

use std::cell::RefCell;

use rhai::{AST, Engine, ParseErrorType, Position, Scope, Token};
use tickseal_world::engine::ScriptMistake;

/// What `ctx.call` is to Rhai, which keeps `call` for itself.
pub(crate) const CALL: &str = "call_sibling";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Word {
    Name(String),
    Text(String),
    Fn,
    Const,
    Dot,
    OptionalDot,
    Colon,
    Open,
    EndOfArgument,
    Bar,
    Let,
    In,
    Equals,
    Semicolon,
    OpenIndex,
    CloseIndex,
    Other,
}

pub(crate) type Words = Vec<(Word, usize)>;

thread_local!(static NOTED: RefCell<Words> = const { RefCell::new(Vec::new()) });
// While `body_of(…)` is being read as `body_of[…]`: for each open bracket, whether it is one of those.
thread_local!(static BRACKETS: RefCell<Option<Vec<bool>>> = const { RefCell::new(None) });

/// Rhai assigns to nothing that is reached through a call, so `ctx.body_of(id).velocity = v` is
/// given to it as an index.
fn as_index(token: Token) -> Token {
    let follows_body_of = || {
        NOTED.with_borrow(|words| matches!(&words[..], [.., (Word::Dot, _), (Word::Name(name), _), _] if name == "body_of"))
    };
    BRACKETS.with_borrow_mut(|brackets| match (brackets, token) {
        (Some(open), Token::LeftParen) => {
            open.push(follows_body_of());
            if follows_body_of() { Token::LeftBracket } else { Token::LeftParen }
        }
        (Some(open), Token::RightParen) => {
            if open.pop() == Some(true) {
                Token::RightBracket
            } else {
                Token::RightParen
            }
        }
        (_, other) => other,
    })
}

/// Sees each token on its way to the parser, and frees three words that Rhai reserves.
pub(crate) fn note(token: Token, position: Position) -> Token {
    let token = match token {
        Token::Reserved(word) if word.as_str() == "call" => {
            Token::Identifier(Box::new(CALL.into()))
        }
        Token::Reserved(word) if ["spawn", "shared"].contains(&word.as_str()) => {
            Token::Identifier(word)
        }
        other => other,
    };
    let word = match &token {
        Token::Identifier(name) | Token::Reserved(name) => Word::Name(name.to_string()),
        Token::StringConstant(text) => Word::Text(text.to_string()),
        Token::Fn => Word::Fn,
        Token::Const => Word::Const,
        Token::Period => Word::Dot,
        Token::Elvis => Word::OptionalDot,
        Token::Colon => Word::Colon,
        Token::LeftParen | Token::Unit => Word::Open,
        Token::Comma | Token::RightParen => Word::EndOfArgument,
        Token::Pipe => Word::Bar,
        Token::Let => Word::Let,
        Token::In => Word::In,
        Token::Equals => Word::Equals,
        Token::SemiColon => Word::Semicolon,
        Token::LeftBracket => Word::OpenIndex,
        Token::RightBracket => Word::CloseIndex,
        _ => Word::Other,
    };
    NOTED.with_borrow_mut(|words| words.push((word, position.line().unwrap_or(1))));
    as_index(token)
}

pub(crate) fn parse(
    engine: &Engine,
    constants: &Scope<'_>,
    source: &str,
) -> Result<(AST, Words), ScriptMistake> {
    let compile = |indexes_bodies: bool| {
        NOTED.take();
        BRACKETS.set(indexes_bodies.then(Vec::new));
        (engine.compile_with_scope(constants, source), NOTED.take())
    };
    // An index takes other steps than a call, so a script that loads without it must not get it.
    let (parsed, words) = match compile(false) {
        (Err(error), _) if matches!(*error.0, ParseErrorType::AssignmentToInvalidLHS(_)) => {
            compile(true)
        }
        plain => plain,
    };
    let last_line = source.lines().count().max(1);
    let ast = parsed.map_err(|error| {
        let is_captured = matches!(*error.0, ParseErrorType::VariableUndefined(_))
            && words.iter().any(|(word, _)| *word == Word::Bar);
        let advice = if is_captured {
            ". A closure sees only its own parameters; use a `for` loop"
        } else {
            ""
        };
        (error.1.line().unwrap_or(last_line), format!("{}{advice}", error.0))
    })?;
    Ok((ast, words))
}

/// The words of the function or the constant of this name, from the name to the next of either.
pub(crate) fn declaration<'w>(words: &'w Words, name: &str) -> &'w [(Word, usize)] {
    let is_start = |pair: &[(Word, usize)]| matches!(pair, [(Word::Fn | Word::Const, _), (Word::Name(found), _)] if found == name);
    let Some(start) = words.windows(2).position(is_start) else { return &[] };
    let (is_function, rest) = (words[start].0 == Word::Fn, &words[start + 1..]);
    let end = rest
        .iter()
        .position(|(word, _)| *word == Word::Fn || (*word == Word::Const && !is_function));
    &rest[..end.unwrap_or(rest.len())]
}

pub(crate) fn line_of(words: &Words, name: &str) -> usize {
    declaration(words, name).first().map_or(1, |&(_, line)| line)
}
