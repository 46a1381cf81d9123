//! Padding, splitting and printing, which ask the meter before they take memory.

use super::Outcome;
use crate::messages;
use crate::script::calls::{Host, raise};
use crate::script::values::to_picture;
use rhai::{Array, Dynamic, Engine, FuncRegistration, ImmutableString, Map, NativeCallContext};
use std::any::TypeId;
use std::rc::Rc;

/// What one item of an array of texts takes.
const TEXT_ITEM_BYTES: usize = 64;
/// The most that one byte of a text can come to, when it is shown as `\u{1f}`.
const ESCAPED_BYTES: usize = 6;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    register_padding(engine, host);
    register_text(engine, host);
    register_printing(engine, host);
}

fn register_padding(engine: &mut Engine, host: &Rc<Host>) {
    let shared = host.clone();
    let pad_array = move |items: &mut Array, length: i64, item: Dynamic| -> Outcome<()> {
        let missing = missing(items.len(), length);
        shared.meter.reserve(missing.saturating_mul(size_of::<Dynamic>())).map_err(raise)?;
        items.reserve(missing);
        for _ in 0..missing {
            items.push(item.clone());
            // The item may be big itself.
            shared.meter.reserve(0).map_err(raise)?;
        }
        shared.meter.spend(missing as u64 / 4);
        Ok(())
    };
    FuncRegistration::new("pad").with_purity(false).register_into_engine(engine, pad_array);
    for padding in text_types() {
        let host = host.clone();
        let types = [TypeId::of::<ImmutableString>(), TypeId::of::<i64>(), padding];
        engine.register_raw_fn("pad", types, move |_, args| {
            let (text, padding) = (plain(args[0]), plain(args[2]));
            let missing = missing(text.chars().count(), args[1].as_int().unwrap_or(0));
            host.meter.reserve(missing.saturating_mul(4)).map_err(raise)?;
            replace_text(
                "pad",
                args[0],
                text.chars().chain(padding.chars().cycle().take(missing)).collect(),
            )
        });
    }
}

fn register_text(engine: &mut Engine, host: &Rc<Host>) {
    let text = TypeId::of::<ImmutableString>();
    for (old, new) in text_types().into_iter().flat_map(|old| text_types().map(|new| (old, new))) {
        let host = host.clone();
        engine.register_raw_fn("replace", [text, old, new], move |_, args| {
            let [text, old, new] = [0, 1, 2].map(|index| plain(args[index]));
            host.meter
                .reserve(text.matches(old.as_str()).count().saturating_mul(new.len()))
                .map_err(raise)?;
            replace_text("replace", args[0], text.replace(old.as_str(), &new))
        });
    }
    let mut splits = vec![vec![text]];
    splits.extend(
        text_types()
            .into_iter()
            .flat_map(|by| [vec![text, by], vec![text, by, TypeId::of::<i64>()]]),
    );
    for (name, types) in ["split", "split_rev"]
        .into_iter()
        .flat_map(|name| splits.iter().map(move |types| (name, types)))
    {
        let host = host.clone();
        engine.register_raw_fn(name, types, move |_, args| {
            let (text, by) = (plain(args[0]), args.get(1).map(|by| plain(by)));
            let most = args.get(2).and_then(|most| most.as_int().ok());
            let most =
                most.map_or(usize::MAX, |most| usize::try_from(most.max(1)).unwrap_or(usize::MAX));
            let parts: Box<dyn Iterator<Item = &str>> = match (&by, name) {
                (None, "split") => Box::new(text.split_whitespace()),
                (None, _) => Box::new(text.split_whitespace().rev()),
                (Some(by), "split") => Box::new(text.splitn(most, by.as_str())),
                (Some(by), _) => Box::new(text.rsplitn(most, by.as_str())),
            };
            let part = |part: &str| {
                host.meter.reserve(TEXT_ITEM_BYTES).map(|()| ImmutableString::from(part).into())
            };
            parts.map(part).collect::<Result<Array, _>>().map_err(raise)
        });
    }
    let shared = host.clone();
    engine.register_fn("to_chars", move |text: &str| -> Outcome<Array> {
        shared.meter.reserve(text.len().saturating_mul(size_of::<Dynamic>())).map_err(raise)?;
        Ok(text.chars().map(Dynamic::from).collect())
    });
    engine.register_fn("to_json", |map: Map| to_picture(&map.into(), 8 << 20).to_string());
}

fn register_printing(engine: &mut Engine, host: &Rc<Host>) {
    for name in ["print", "debug", "to_string", "to_debug"] {
        for kind in [TypeId::of::<Array>(), TypeId::of::<Map>()] {
            let host = host.clone();
            engine.register_raw_fn(name, [kind], move |context, args| {
                // Given an error, Rhai would print the value its own way. The meter stops the script.
                let mut text = String::new();
                Ok(write(&mut text, args[0], &context, &host)
                    .map_or_else(|_| String::new(), |()| text))
            });
        }
    }
}

fn write(
    out: &mut String,
    value: &Dynamic,
    context: &NativeCallContext,
    host: &Host,
) -> Outcome<()> {
    if let Some(limit) = host.meter.poll() {
        return Err(raise(limit.problem()));
    }
    if let Ok(items) = value.as_array_ref() {
        out.push('[');
        for (index, item) in items.iter().enumerate() {
            out.push_str(if index > 0 { ", " } else { "" });
            write(out, item, context, host)?;
        }
        out.push(']');
    } else if let Ok(map) = value.as_map_ref() {
        out.push_str("#{");
        for (index, (key, item)) in map.iter().enumerate() {
            out.push_str(&format!("{}{key:?}: ", if index > 0 { ", " } else { "" }));
            write(out, item, context, host)?;
        }
        out.push('}');
    } else {
        if let Ok(text) = value.as_immutable_string_ref() {
            let escaped = text.bytes().filter(|byte| !byte.is_ascii_alphanumeric()).count();
            host.meter
                .reserve(2 * text.len() + escaped.saturating_mul(ESCAPED_BYTES - 1))
                .map_err(raise)?;
        }
        out.push_str(&context.call_native_fn::<ImmutableString>("to_debug", (value.clone(),))?);
    }
    Ok(())
}

fn plain(text_or_letter: &Dynamic) -> ImmutableString {
    let text = text_or_letter.as_immutable_string_ref().map(|text| text.clone());
    text.unwrap_or_else(|_| text_or_letter.as_char().into_iter().collect())
}

fn text_types() -> [TypeId; 2] {
    [TypeId::of::<ImmutableString>(), TypeId::of::<char>()]
}

fn missing(have: usize, wanted: i64) -> usize {
    usize::try_from(wanted.max(0)).unwrap_or(usize::MAX).saturating_sub(have)
}

fn replace_text(call: &str, target: &mut Dynamic, text: String) -> Outcome<()> {
    if target.is_read_only() {
        return Err(raise(messages::script::changes_constant(call)));
    }
    if let Some(mut target) = target.write_lock::<ImmutableString>() {
        *target = text.into();
    }
    Ok(())
}
