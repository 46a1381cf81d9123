//! Builds the tree from the parser's events, within limits.

use super::errors;
use super::node::{Kind, Node, Style, place_at};
use super::values;
use crate::messages::{Problem, cart as say};
use granit_parser::{
    ErrorKind, Event, Parser, ScalarStyle, ScanError, StrInput, StructureStyle, Tag, options,
};
use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

/// Aliases count each time they are used, which is what stops a file that unfolds for ever.
const MAX_NODES: usize = 500_000;
const MAX_TEXT: usize = 16 << 20;
const MAX_DEPTH: usize = 128;
/// Each slip that is forgiven costs another reading of the text before it.
const MAX_BYTES_READ_AGAIN: usize = 16 << 20;

pub fn parse(file: &str, text: &str) -> Result<Node, Problem> {
    let (mut input, mut read_again) = (Cow::from(text), 0);
    loop {
        let error = match Builder::new(text, &input).document() {
            Ok(root) => return Ok(root),
            Err(Stop::Refused(problem, at)) => return Err(problem.at(place_at(file, text, at))),
            Err(Stop::Syntax(error)) => error,
        };
        let at = errors::offset_of(&error);
        read_again += at;
        match stand_in(&error, &text[at..]).filter(|_| read_again < MAX_BYTES_READ_AGAIN) {
            Some(mended) => input.to_mut().replace_range(at..at + mended.len(), &mended),
            None => return Err(errors::explain(file, text, &error, open_bracket(&input[..at]))),
        }
    }
}

/// The offset of the bracket that is still open at the end of `text`.
fn open_bracket(text: &str) -> Option<usize> {
    let error = Parser::new_from_str(text).find_map(Result::err)?;
    matches!(error.kind(), ErrorKind::UnclosedFlowCollection { .. })
        .then(|| errors::offset_of(&error))
}

/// Most programs take `[C4, -]` and `"red"# a comment`, though YAML 1.2 forbids them.
/// Gives text of the same length that the parser takes in their place.
fn stand_in(error: &ScanError, rest: &str) -> Option<String> {
    match error.kind() {
        ErrorKind::PlainScalarStartsWithDashFlowIndicator if rest.starts_with('-') => {
            Some("_".into())
        }
        ErrorKind::CommentNotSeparated if rest.starts_with('#') => {
            Some(" ".repeat(rest.find('\n').unwrap_or(rest.len())))
        }
        _ => None,
    }
}

enum Stop {
    Syntax(Box<ScanError>),
    Refused(Problem, usize),
}

/// How much a part of the tree holds, with its aliases written out.
#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    text: usize,
    depth: usize,
}

struct Builder<'a> {
    text: &'a str,
    events: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, (Node, Size)>,
    /// Its depth is the greatest that the node being read has reached.
    total: Size,
}

impl<'a> Builder<'a> {
    /// `input` is `text` with its stand-ins.
    fn new(text: &'a str, input: &'a str) -> Self {
        let options = options! {
            block_scalar_eof_without_line_feed: true,
            bom_inside_document_as_content: true,
        };
        Self {
            text,
            events: Parser::new_from_str_with_options(input, options),
            anchors: HashMap::new(),
            total: Size::default(),
        }
    }

    fn next(&mut self) -> Result<(Event<'a>, Range<usize>), Stop> {
        let end = self.text.len();
        let Some(next) = self.events.next() else { return Ok((Event::stream_end(), end..end)) };
        let (event, span) = next.map_err(|error| Stop::Syntax(error.into()))?;
        Ok((event, span.byte_range().unwrap_or(end..end)))
    }

    /// A file with nothing in it is one empty scalar.
    fn document(&mut self) -> Result<Node, Stop> {
        let mut root = None;
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, end) => return Ok(root.unwrap_or(Node::null(end))),
                (Event::DocumentStart { .. }, span) if root.is_some() => {
                    return Err(Stop::Refused(say::yaml_documents(), span.start));
                }
                (event, span) if event.is_node() => root = Some(self.node(event, span, 0)?),
                _ => {}
            }
        }
    }

    fn node(&mut self, event: Event, span: Range<usize>, depth: usize) -> Result<Node, Stop> {
        let (before, start) = (self.total, span.start);
        let refuse = |problem| Err(Stop::Refused(problem, start));
        if event.tag().is_some_and(|tag| !tag.is_yaml_core_schema()) {
            return refuse(say::yaml_tag());
        }
        (self.total.nodes, self.total.depth) = (before.nodes + 1, depth);
        let anchor = event.anchor_id().unwrap_or(0);
        let mut node = match event {
            _ if depth > MAX_DEPTH => return refuse(say::yaml_too_big()),
            Event::Scalar { value, style, tag, .. } => {
                self.total.text += value.len();
                let scalar = self.scalar(&value, &style, tag.as_deref(), span);
                if errors::lacks_its_colon(self.text, &scalar) {
                    return refuse(say::yaml_colon());
                }
                scalar
            }
            Event::SequenceStart { style, .. } => {
                let (items, span, style) = self.collection(style, span, depth)?;
                Node { span, style, anchor, kind: Kind::List(items.into()) }
            }
            Event::MappingStart { style, .. } => {
                let (parts, span, style) = self.collection(style, span, depth)?;
                if let Some(key) =
                    parts.iter().step_by(2).find(|key| key.is_null() && key.span.is_empty())
                {
                    return Err(Stop::Refused(say::yaml_second_colon(), key.span.start));
                }
                let mut parts = parts.into_iter();
                let entries = std::iter::from_fn(|| parts.next().zip(parts.next()));
                Node { span, style, anchor, kind: Kind::Map(entries.collect()) }
            }
            Event::Alias { anchor_id, .. }
                if let Some((node, size)) = self.anchors.get(&anchor_id) =>
            {
                self.total = Size {
                    nodes: before.nodes + size.nodes,
                    text: before.text + size.text,
                    depth: depth + size.depth,
                };
                Node { span, style: Style::Alias(anchor_id), ..node.clone() }
            }
            // An alias inside the very thing that it stands for.
            _ => return refuse(say::yaml_too_big()),
        };
        let Size { nodes, text, depth: deepest } = self.total;
        if nodes > MAX_NODES || text > MAX_TEXT || deepest > MAX_DEPTH {
            return refuse(say::yaml_too_big());
        }
        node.anchor = anchor;
        if anchor != 0 {
            let size = Size {
                nodes: nodes - before.nodes,
                text: text - before.text,
                depth: deepest - depth,
            };
            self.anchors.insert(anchor, (node.clone(), size));
        }
        self.total.depth = deepest.max(before.depth);
        Ok(node)
    }

    fn scalar(
        &self,
        read: &str,
        style: &ScalarStyle,
        tag: Option<&Tag>,
        span: Range<usize>,
    ) -> Node {
        let (style, text, span) = match style {
            ScalarStyle::Plain { implicit: true, .. } => return Node::null(span),
            ScalarStyle::Plain { .. } if &self.text[span.clone()] == "-" => {
                (Style::Plain, "-", span)
            }
            ScalarStyle::Plain { .. } => (Style::Plain, read, span),
            ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. } => {
                let end = self.text[..span.end].trim_end().len();
                (Style::Block, read, span.start.min(end)..end)
            }
            _ => (Style::Quoted, read, span),
        };
        let is_text = tag.map_or(style != Style::Plain, |tag| tag.suffix() == "str");
        let value = if is_text { text.into() } else { values::of_plain(text) };
        Node { span, style, anchor: 0, kind: Kind::Scalar { text: text.into(), value } }
    }

    /// A list's items, or a map's keys and values in turn.
    fn collection(
        &mut self,
        style: StructureStyle,
        opening: Range<usize>,
        depth: usize,
    ) -> Result<(Vec<Node>, Range<usize>, Style), Stop> {
        let mut parts: Vec<Node> = Vec::new();
        let closing = loop {
            match self.next()? {
                (event, span) if event.is_node() => {
                    let mut part = self.node(event, span, depth + 1)?;
                    self.start_after_key(&mut part, parts.last());
                    parts.push(part);
                }
                (_, span) => break span,
            }
        };
        let last = parts.last().filter(|_| opening.is_empty());
        let end = last.map_or(closing.end, |last| last.span.end).max(opening.start);
        let style = if style == StructureStyle::Flow { Style::Flow } else { Style::Block };
        Ok((parts, opening.start..end, style))
    }

    /// The parser starts a missing value before the colon, a `|` block at its first row, and
    /// a list that is not indented after its dash.
    fn start_after_key(&self, value: &mut Node, before: Option<&Node>) {
        let Some(after_colon) = before.and_then(|key| key.after_colon(self.text)) else { return };
        let Range { start, end } = value.span;
        value.span = match (&value.kind, value.style) {
            _ if start < after_colon => after_colon..end.max(after_colon),
            (Kind::Scalar { .. }, Style::Block) => {
                let sign = self.text[after_colon..start].find(['|', '>']);
                sign.map_or(start, |sign| after_colon + sign)..end
            }
            (Kind::List(_), Style::Block) => {
                let line = self.text[..start].rfind('\n').map_or(0, |at| at + 1);
                let dash = self.text[line..start].find('-').filter(|_| line > after_colon);
                dash.map_or(start, |dash| line + dash)..end
            }
            _ => return,
        };
    }
}
