//! Refuses a file that would be too costly to parse, in one pass that keeps nothing.
//!
//! A value of two bytes takes some 150 once it is parsed, and a table several times that. So the
//! limit on a file's size does not bound the memory.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The largest heightfield fits.
const MAX_ARRAY_ITEMS: usize = 1_100_000;
/// The most spawns that a level may have fit, with thirty values and ten tables each.
const MAX_VALUES: usize = 3_000_000;
const MAX_TABLES: usize = 1_000_000;
const MAX_TOKENS: usize = 10_000_000;

/// The error has the offset at which a limit was passed.
pub(super) fn check(text: &str) -> Result<(), (usize, String)> {
    let (mut values, mut tables, mut array_items) = (0, 0, 0);
    let (mut array_depth, mut table_depth) = (0_usize, 0_usize);
    // The dots since the last separator. If they are in a key, each opens a table.
    let mut dots = 0;
    let mut is_in_header = false;
    let mut is_line_start = true;
    for (count, token) in Source::new(text).lex().enumerate() {
        match token.kind() {
            TokenKind::Whitespace => {}
            TokenKind::Dot => dots += 1,
            TokenKind::Equals => {
                values += 1;
                tables += std::mem::take(&mut dots);
            }
            TokenKind::LeftSquareBracket if is_in_header || (is_line_start && array_depth == 0) => {
                tables += usize::from(!std::mem::replace(&mut is_in_header, true));
            }
            TokenKind::RightSquareBracket if is_in_header => tables += std::mem::take(&mut dots),
            TokenKind::LeftSquareBracket | TokenKind::Comma => {
                array_depth += usize::from(token.kind() == TokenKind::LeftSquareBracket);
                // In an inline table, the equals sign counts the value.
                values += usize::from(array_depth > 0);
                array_items += usize::from(table_depth == 0);
                dots = 0;
            }
            TokenKind::RightSquareBracket => array_depth = array_depth.saturating_sub(1),
            TokenKind::LeftCurlyBracket => {
                table_depth += 1;
                tables += 1;
            }
            TokenKind::RightCurlyBracket => table_depth = table_depth.saturating_sub(1),
            TokenKind::Newline => {
                array_items *= usize::from(array_depth > 0);
                is_in_header = false;
                dots = 0;
            }
            _ => {}
        }
        if token.kind() != TokenKind::Whitespace {
            is_line_start = token.kind() == TokenKind::Newline;
        }
        let passed = match () {
            () if array_items > MAX_ARRAY_ITEMS => {
                "an array may hold at most 1,100,000 items, with those of the arrays in it"
            }
            () if values > MAX_VALUES => "the file may hold at most 3,000,000 values",
            () if tables > MAX_TABLES => "the file may hold at most 1,000,000 tables",
            () if count > MAX_TOKENS => {
                "the file may hold at most 10,000,000 words, signs and line ends"
            }
            () => continue,
        };
        return Err((token.span().start(), passed.into()));
    }
    Ok(())
}
