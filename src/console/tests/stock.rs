//! A script must do what it does in stock Rhai, on the very same text, with the accelerator and
//! without it. The engine that says what is right is `Engine::new()`, with none of our code in it.

use super::TestPlayer;
use super::grammar::{Grammar, expand};
use crate::blocks::Random;
use rhai::Engine;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

/// The functions name no top-level variable, since those of stock Rhai could not see it.
const PRELUDE: &str = r##"const K = 3; const LIST = [1, [2.5, "x"], #{ x: 5 }];
let n = 7; let r = 0.5; let s = "a,b"; let c = 'q'; let a = [3, 1, 2]; let g = [[1, 2], [3, 4]];
let m = #{ x: 1, a: [#{ x: 4 }], s: "t" }; let es = [#{ x: 1 }, #{ x: 2 }]; let i = 1; let v = [#{ x: 2 }];
fn bump() { this.x += 1; this.x } fn twice() { this.bump(); this.bump() } fn grow(x) { push(this, x); this.len() }
fn swap(x) { let old = this; this = x; old } fn spoil(x) { x[0] = 9; x } fn first(x) { for y in x { return y; } 0 }"##;
/// Rhai miscounts lines after such a text, so it comes where no error can follow.
const ENDING: &str = "print(#\"one\"\ntwo\"#); print([K, LIST, n, r, s, c, a, g, m, es, i, v]);";

/// The Greek letters stand for a statement, a number, a condition, a place, or an expression of any type.
#[rustfmt::skip]
const GRAMMAR: &Grammar = &[
    ('Σ', &[
        "print(Ε);", "print(Ν);", "print(Γ);", "Π = Ε;", "Π = Ε;", "Π += Ε;", "Π -= Ν;", "Π *= Ν;", "Π |= 1;", "n **= 2;",
        "{ let v = Ε; Σ print(v); }", "{ let v = Π; Π = Ε; print(v); }", "{ let a = Π; Σ Σ print(a); }", "{ const w = Π; Σ print(w); }",
        "if Γ { Σ } else { Σ }", "for i in 0..3 { Σ if Γ { continue; } Σ }", "for (v, i) in Π { Σ print(v); if i > 3 { break; } }",
        "for i in range(3, Ν % 3, -1) { Σ }", "{ let w = 0; do { w += 1; Σ } until w > 1 || Γ; }", "print(loop { Σ break Ε; });",
        "switch Π { 1 | 2 => { Σ } \"a,b\" if Γ => print(Ε), [3, 1, 2] => print(0), 3..9 => print(i), _ => { Σ } }",
        "try { Σ Σ } catch { print(\"caught\"); }", "try { throw m.a; } catch (e) { print(e); }",
        "Π.push(Ε);", "push(Π, Ε);", "Π.pop();", "make_upper(Π);", "Π.make_upper();", "set_bit(Π, 2, true);", "reverse(Π);", "Π.insert(0, Ε);",
        "Π.set(\"z\", Ε);", "m[s] = Ε;", "Π.remove(Ε);", "Π.shift();", "s = s + Ε + Ε;", "Π = Π.filter(|x| x != 1);", "for x in Π { m.x += 1; print(x); }",
        "a.sort();", "a.sort(|x, y| len(`${y}`) - len(`${x}`));", "Π.retain(|x| x != K);", "print(Π.drain(|x, k| k == 1));", "Π.for_each(|| this = [this]);",
        "print(`\\${n} is ${Π}`);", "print(#\"one.\ntwo \"#); print(n);", "print(is_def_var(\"n\") && !is_def_var(\"z\"));",
    ]),
    ('Ν', &[
        "1", "n", "i", "K", "0", "2", "-1", "r", "m.x", "a[1]", "g[i][0]", "(Ν + Ν)", "(Ν - Ν)", "(Ν * Ν)", "(Ν / Ν)", "(Ν % Ν)", "-(Ν)",
        "(i ** 2)", "(n >> i & 3)", "min(Ν, Ν)", "max(Ν, Ν)", "abs(Ν)", "r.floor()", "(r * Ν).to_int()", "len(Π)", "a.len", "es[Ν % 2].bump()",
        "min(n, { n -= 1; 9 })", "a.index_of(Ν)", "a.reduce(|t, x| t + x * K, 0)",
    ]),
    ('Γ', &[
        "true", "false", "(Ν < Ν)", "(Ν >= Ν)", "(Ε == Ε)", "(Π != Π)", "(Π == ())", "!Γ", "(Γ && Γ)", "(Γ || Γ)", "Π.is_empty()", "(Ε in Π)",
        "(Ε !in a)", "(\"x\" in Π)", "s.is_shared()", "a.some(|x| x > K)", "a.all(|| this > 1)", "(s < \"b\")",
        "(s[i] == Ε)", "(c >= s[0])", "s.starts_with(Ε)", "([0.1 + 0.2, n] == [0.3, Ν])", "(Ν in [0.5, 7.0])",
    ]),
    ('Π', &[
        "a", "s", "n", "m", "es", "g", "v", "c", "g[0]", "g[i]", "g[i][Ν]", "m.x", "m.s", "m.z", "m.a", "m.a[0]", "m.a[0].x", "m[\"x\"]", "a[Ν]",
        "a[-1]", "es[i]", "es[Ν].x", "v[0]", "s[0]", "n[1]",
    ]),
    ('Ε', &[
        "\"ab\"", "()", "'c'", "LIST", "LIST[1]", "Ν", "Ν", "Γ", "Π", "Π", "Π", "[Ε, Ε]", "#{ x: Ν, a: Ε }", "`${Ε}:${Ν}`", "(Ε + Ε)", "(Ν % 4..3)",
        "Π.bump()", "Π.twice()", "Π.swap(Ε)", "Π.grow(Ε)", "spoil(Π)", "first(Π)", "Π.get(i)", "Π.extract(1, 2)", "Π.keys()", "type_of(Π)",
        "Π.map(|x| [x, K])", "Π.filter(|x, k| k > 0).len()", "Π.find(|x| x != 3)", "a.map(|| this += 1)", "LIST[2].bump()", "Π.to_string()",
        "Π.sub_string(Ν % 3, i)", "Π.to_upper()", "Π.split(\",\")", "Π.index_of(c)", "\"aé,ü\"[Ν]", "c.to_int()",
    ]),
];

/// What was printed, and the line of the error if there was one.
type Ending = (Vec<String>, Option<usize>);

struct Stock {
    engine: Engine,
    printed: Rc<RefCell<Vec<String>>>,
}

impl Stock {
    fn new() -> Self {
        let (mut engine, printed) = (Engine::new(), Rc::new(RefCell::new(Vec::new())));
        let sink = printed.clone();
        engine.on_print(move |text| sink.borrow_mut().push(text.to_owned()));
        engine.set_fail_on_invalid_map_property(true).set_max_expr_depths(400, 400);
        Self { engine, printed }
    }

    fn run(&self, script: &str) -> Ending {
        let error = self.engine.run(script).err().map(|error| {
            let innermost = error.unwrap_inner().position();
            innermost.or_else(error.position()).line().unwrap_or(0)
        });
        (self.printed.take(), error)
    }
}

#[track_caller]
fn assert_ends_so(script: &str, expected: &Ending) {
    let endings = TestPlayer::both_ways(script, "", |mut player| {
        player.step(1);
        let line = player.session.problem().map(|it| it.place.as_ref().map_or(0, |at| at.line));
        (player.printed.take(), line)
    });
    for (ending, accelerator) in endings.iter().zip(["off", "on"]) {
        assert_eq!(ending, expected, "with the accelerator {accelerator}:\n{script}");
    }
}

#[test]
fn generated_programs() {
    let (stock, mut random, mut fine) = (Stock::new(), Random::new(13), 0);
    for _ in 0..500 {
        let body = expand(GRAMMAR, "try { Σ } catch {}\ntry { Σ } catch {}\nΣ", 0, &mut random);
        let script = format!("{PRELUDE}\n{body}\n{ENDING}");
        let expected = stock.run(&script);
        assert_ends_so(&script, &expected);
        assert_ends_so(&format!("{PRELUDE} fn update() {{\n{body}\n{ENDING} }}"), &expected);
        fine += usize::from(expected.1.is_none());
    }
    assert!((100..400).contains(&fine), "{fine} ran; both endings need testing");
}

/// No list says which functions change their first argument, so all of them are tried.
#[test]
fn every_function_of_rhais_on_every_type() {
    // These differ on purpose, and docs/making-a-cart.md says how.
    const OURS: &str = "exit sleep blob to_blob as_string tag set_tag get_fn_metadata_list to_json parse_json debug \
        sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp ln log hypot";
    const VALUES: [&str; 8] = ["1", "2", "0.5", "true", "\"a\"", "'b'", "[2]", "1..3"];
    let (stock, mut random) = (Stock::new(), Random::new(2));
    let signature =
        |info: rhai::FuncInfo| Some((info.metadata.name.to_string(), info.metadata.num_params));
    let functions: BTreeSet<_> =
        stock.engine.collect_fn_metadata(None, signature, true).into_iter().collect();
    let mut tried = 0;
    for (name, count) in functions {
        if count == 0
            || !rhai::is_valid_identifier(&name)
            || OURS.split_whitespace().any(|ours| ours == name)
        {
            continue;
        }
        let mut calls = BTreeSet::new();
        for _ in 0..40 {
            let others: Vec<&str> =
                (1..count).map(|_| VALUES[random.range(0, 7) as usize]).collect();
            let others = others.join(", ");
            for (first, reset) in [
                ("n", "7"),
                ("r", "-2.5"),
                ("s", "\" a,b\""),
                ("c", "'q'"),
                ("a", "[3, 1, 2]"),
                ("m", "#{ a: 1 }"),
            ] {
                for call in
                    [format!("{name}({first}, {others})"), format!("{first}.{name}({others})")]
                {
                    calls.insert(format!("{first} = {reset}; print([{call}, {first}]);"));
                }
            }
        }
        let start = "let n = 0; let r = 0; let s = 0; let c = 0; let a = 0; let m = 0;\n";
        calls.retain(|call| stock.run(&format!("{start}{call}")).1.is_none());
        tried += calls.len();
        // The accelerator calls a function directly once it has seen Rhai find it twice.
        let lines: String = calls.iter().map(|call| format!("{call}\n")).collect();
        let script = format!("{start}for turn in 0..3 {{\n{lines}}}");
        assert_ends_so(&script, &stock.run(&script));
    }
    assert!(tried > 500, "only {tried} calls were valid");
}
