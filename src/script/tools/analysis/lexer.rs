//! Cuts any text into tokens, at the places where Rhai would.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Comment,
    /// With its quotes. A backtick text is cut at each `${`.
    Text,
    Number,
    Keyword,
    Name,
    /// A name before `(`.
    Call,
    Sign,
    Open,
    Close,
    Stray,
}

/// Those of more than one character, longest first. Some are mistakes that Rhai reads as one sign.
const LONG_SIGNS: [&str; 37] = [
    "===", "!==", "**=", "<<=", ">>=", "..=", "...", "==", "!=", "<=", ">=", "=>", "&&", "||",
    "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "**", "<<", ">>", "..", "??", "?.", "++", "--",
    "->", "<-", ":=", "::", "|>", "<|", "!.",
];

pub fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len() / 4);
    // For each open brace, whether closing it leads back into a backtick text.
    let mut braces = Vec::new();
    let (mut at, mut in_template) = (0, false);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        if !in_template && first.is_ascii_whitespace() {
            at += 1;
            continue;
        }
        if in_template || first == '`' {
            let (length, interpolates) = template(rest, usize::from(!in_template));
            if length > 0 {
                tokens.push(Token { kind: TokenKind::Text, span: at..at + length });
            }
            at += length;
            if interpolates {
                tokens.push(Token { kind: TokenKind::Open, span: at..at + 2 });
                braces.push(true);
                at += 2;
            }
            in_template = false;
            continue;
        }
        let (kind, length) = token(rest, first);
        match (kind, rest.as_bytes()[length - 1]) {
            (TokenKind::Open, b'{') => braces.push(false),
            (TokenKind::Close, b'}') => in_template = braces.pop().unwrap_or(false),
            _ => {}
        }
        tokens.push(Token { kind, span: at..at + length });
        at += length;
    }
    tokens
}

fn token(rest: &str, first: char) -> (TokenKind, usize) {
    match rest.as_bytes() {
        [b'/', b'/', ..] => (TokenKind::Comment, rest.find('\n').unwrap_or(rest.len())),
        [b'/', b'*', ..] => (TokenKind::Comment, block_comment(rest.as_bytes())),
        [b'"' | b'\'', ..] => (TokenKind::Text, quoted(rest.as_bytes())),
        [b'#', b'{', ..] | [b'?', b'[', ..] => (TokenKind::Open, 2),
        [b'#', b'"' | b'#', ..] => raw_text(rest),
        [b'(' | b'[' | b'{', ..] => (TokenKind::Open, 1),
        [b')' | b']' | b'}', ..] => (TokenKind::Close, 1),
        [b'0'..=b'9', ..] => (TokenKind::Number, number(rest.as_bytes())),
        [b',' | b';', ..] => (TokenKind::Sign, 1),
        [b'\\' | b'@' | b'$' | b'~' | b'#', ..] => (TokenKind::Stray, 1),
        _ if first.is_alphabetic() || first == '_' => word(rest),
        _ if first.is_ascii_punctuation() => {
            let mut alike = LONG_SIGNS.iter().filter(|sign| sign.as_bytes()[0] == first as u8);
            let long = alike.find(|sign| rest.starts_with(**sign));
            (TokenKind::Sign, long.map_or(1, |sign| sign.len()))
        }
        _ => (TokenKind::Stray, first.len_utf8()),
    }
}

fn word(rest: &str) -> (TokenKind, usize) {
    let length = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
    let kind = match &rest[..length] {
        word if is_keyword(word) => TokenKind::Keyword,
        _ if rest[length..].trim_start_matches(' ').starts_with('(') => TokenKind::Call,
        _ => TokenKind::Name,
    };
    (kind, length)
}

/// The words of the language, and those that Rhai keeps for later.
fn is_keyword(word: &str) -> bool {
    const KEYWORDS: [&str; 51] = [
        "as",
        "async",
        "await",
        "break",
        "case",
        "catch",
        "const",
        "continue",
        "default",
        "do",
        "else",
        "export",
        "false",
        "fn",
        "for",
        "go",
        "goto",
        "if",
        "import",
        "in",
        "is",
        "let",
        "loop",
        "match",
        "module",
        "new",
        "nil",
        "null",
        "package",
        "private",
        "protected",
        "public",
        "return",
        "shared",
        "spawn",
        "static",
        "super",
        "switch",
        "sync",
        "this",
        "thread",
        "throw",
        "true",
        "try",
        "until",
        "use",
        "var",
        "void",
        "while",
        "with",
        "yield",
    ];
    KEYWORDS.binary_search_by(|keyword| keyword.bytes().cmp(word.bytes())).is_ok()
}

fn block_comment(bytes: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < bytes.len() {
        match bytes[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    at
}

/// Without its closing quote, a text ends with its line.
fn quoted(bytes: &[u8]) -> usize {
    let (quote, mut at) = (bytes[0], 1);
    loop {
        match bytes[at..] {
            [] | [b'\n', ..] => return at,
            [b'\\', _, ..] => at += 2,
            [a, b, ..] if a == quote && b == quote => at += 2,
            [a, ..] if a == quote => return at + 1,
            _ => at += 1,
        }
    }
}

fn raw_text(rest: &str) -> (TokenKind, usize) {
    let hashes = rest.len() - rest.trim_start_matches('#').len();
    let Some(inside) = rest[hashes..].strip_prefix('"') else { return (TokenKind::Stray, hashes) };
    let end = format!("\"{}", &rest[..hashes]);
    (TokenKind::Text, inside.find(&end).map_or(rest.len(), |length| length + 2 * end.len()))
}

/// The length up to the closing backtick or the next `${`, and whether it was the latter.
fn template(rest: &str, mut at: usize) -> (usize, bool) {
    loop {
        match rest.as_bytes()[at..] {
            [] => return (at, false),
            [b'\\', b'$', ..] | [b'`', b'`', ..] => at += 2,
            [b'`', ..] => return (at + 1, false),
            [b'$', b'{', ..] => return (at, true),
            _ => at += 1,
        }
    }
}

fn number(bytes: &[u8]) -> usize {
    let run = |from: usize, fits: fn(&u8) -> bool| {
        from + bytes[from..].iter().take_while(|byte| fits(byte) || **byte == b'_').count()
    };
    if let [b'0', b'x' | b'X' | b'o' | b'O' | b'b' | b'B', ..] = bytes {
        return run(2, u8::is_ascii_hexdigit);
    }
    let mut at = run(0, u8::is_ascii_digit);
    if let [b'.', next, ..] = bytes[at..]
        && !(next.is_ascii_alphabetic() || matches!(next, b'.' | b'_'))
    {
        at = run(at + 1, u8::is_ascii_digit);
    }
    match bytes[at..] {
        [b'e' | b'E', b'0'..=b'9' | b'+' | b'-', ..] => run(at + 2, u8::is_ascii_digit),
        _ => at,
    }
}
