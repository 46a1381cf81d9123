//! Our own versions of those of Rhai's functions that differ between platforms, hide errors, or
//! can take any amount of memory in one step.

mod arrays;

pub use arrays::{in_order, part, rearranged, sorted_order, start_and_count};

use super::calls::{Host, raise};
use super::values::{as_number, from_data, to_picture};
use crate::messages::{self, engine as say, words};
use rhai::packages::{self, Package};
use rhai::{
    Array, Dynamic, Engine, EvalAltResult, FuncRegistration, ImmutableString, Map, Module,
    NativeCallContext,
};
use std::any::TypeId;
use std::rc::Rc;

type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// Stands between `**` and its right side, which keeps Rhai from using the system's `pow`.
#[derive(Clone)]
pub struct Power(pub Dynamic);

/// What one item of an array of texts takes.
const TEXT_ITEM_BYTES: usize = 64;
/// The most that one byte of JSON can come to, which is in a list of small maps.
const PARSED_BYTES: usize = 200;
/// The most that one byte of a text can come to, when it is shown as `\u{1f}`.
const ESCAPED_BYTES: usize = 6;

type Curve = fn(f64) -> f64;
type Surface = fn(f64, f64) -> f64;

pub const CURVES: [(&str, Curve); 16] = [
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("asinh", libm::asinh),
    ("acosh", libm::acosh),
    ("atanh", libm::atanh),
    ("exp", libm::exp),
    ("ln", libm::log),
    ("log", libm::log10),
    ("sqrt", f64::sqrt),
];
pub const SURFACES: [(&str, Surface); 3] = [
    ("atan", libm::atan2),
    ("hypot", libm::hypot),
    ("log", |x, base| libm::log(x) / libm::log(base)),
];

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    engine.register_global_module(standard_library());
    arrays::register(engine, host);
    register_maths(engine);
    register_power(engine);
    register_padding(engine, host);
    register_text(engine, host);
    register_printing(engine, host);
    register_core(engine, host);
}

/// Rhai's standard library, without blobs and without the core package, which has `sleep` and `exit`.
pub fn standard_library() -> Rc<Module> {
    thread_local! {
        static LIBRARY: Rc<Module> = {
            let mut module = Module::new();
            packages::ArithmeticPackage::init(&mut module);
            packages::BasicStringPackage::init(&mut module);
            packages::BasicIteratorPackage::init(&mut module);
            packages::BasicFnPackage::init(&mut module);
            packages::BitFieldPackage::init(&mut module);
            packages::LogicPackage::init(&mut module);
            packages::BasicMathPackage::init(&mut module);
            packages::BasicArrayPackage::init(&mut module);
            packages::BasicMapPackage::init(&mut module);
            packages::MoreStringPackage::init(&mut module);
            // Left lazy, Rhai hashes every function in the library on each look-up.
            module.register_lazy_functions().build_index();
            module.into()
        };
    }
    LIBRARY.with(Rc::clone)
}

/// What a cart can use of Rhai's core package.
fn register_core(engine: &mut Engine, host: &Rc<Host>) {
    let take = |value: &mut Dynamic| value.take();
    FuncRegistration::new("take").with_purity(false).register_into_engine(engine, take);
    let host = host.clone();
    engine.register_fn("parse_json", move |text: &str| -> Outcome<Dynamic> {
        host.meter.reserve(text.len().saturating_mul(PARSED_BYTES)).map_err(raise)?;
        let data = serde_json::from_str(text)
            .map_err(|error| raise(say::not_json(error.line(), error.column())))?;
        Ok(from_data(&data))
    });
}

fn register_maths(engine: &mut Engine) {
    for (name, curve) in CURVES {
        engine.register_fn(name, curve).register_fn(name, move |x: i64| curve(x as f64));
    }
    for (name, surface) in SURFACES {
        engine.register_fn(name, surface);
        engine.register_fn(name, move |a: i64, b: i64| surface(a as f64, b as f64));
        engine.register_fn(name, move |a: f64, b: i64| surface(a, b as f64));
        engine.register_fn(name, move |a: i64, b: f64| surface(a as f64, b));
    }
    for name in ["floor", "ceiling", "round"] {
        engine.register_fn(name, |whole: i64| whole);
    }
}

fn register_power(engine: &mut Engine) {
    fn power(base: &Dynamic, Power(exponent): Power) -> Outcome<Dynamic> {
        if let (Ok(base), Ok(exponent)) = (base.as_int(), exponent.as_int()) {
            let whole =
                u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent));
            return whole.map(Dynamic::from).ok_or_else(|| raise(say::whole_power(base, exponent)));
        }
        let [a, b] = [base, &exponent].map(|value| words::type_of(value.type_name()));
        let numbers = as_number(base).zip(as_number(&exponent));
        numbers
            .map(|(base, exponent)| libm::pow(base, exponent).into())
            .ok_or_else(|| raise(messages::script::bad_operands("**", a, b)))
    }
    for base in [TypeId::of::<i64>(), TypeId::of::<f64>()] {
        let types = [base, TypeId::of::<Power>()];
        engine.register_raw_fn("**", types, |_, args| power(args[0], args[1].clone_cast()));
    }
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
                .reserve(text.matches(&old).count().saturating_mul(new.len()))
                .map_err(raise)?;
            replace_text("replace", args[0], text.replace(&old, &new))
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
            let (text, by) = (plain(args[0]), args.get(1).map(|by| by.to_string()));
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
                host.meter.reserve(TEXT_ITEM_BYTES).map(|()| Dynamic::from(part.to_owned()))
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

/// A captured variable would otherwise say that it is shared.
fn plain(text: &Dynamic) -> String {
    text.flatten_clone().to_string()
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
