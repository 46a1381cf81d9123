//! Candidates for a name that is not there: a variable, a function, a key or a colour.

use super::candidate::{Candidate, Prior, Rewrite};
use super::case::{Case, without_guess};
use crate::cart::Role;
use crate::input::Key;
use crate::messages::{Problem, advice as say, engine, nearest, script, words};
use crate::script::calls;
use crate::script::tools::analysis::{ItemKind, Source, TokenKind};
use crate::script::tools::explain::Spot;

const MOST_LISTED: usize = 4;

pub fn candidates(case: &Case) -> Vec<Candidate> {
    let mut found = match (case.unknown_variable(), unknown_function(case)) {
        (Some(spot), _) => variable(case, spot),
        (_, Some(spot)) => function(case, spot),
        _ if let Some(spot) = lone_method(case) => {
            [owners(spot, spot.word()), function(case, spot)].concat()
        }
        _ if case.problem.is(engine::id::no_value_yet) => own_local(case),
        _ if case.problem.fix.is_some()
            && case.spot().is_none_or(|it| !it.source.follows_dot(it.index)) =>
        {
            Vec::new()
        }
        _ => misspelt_text(case),
    };
    // What `explain` has guessed comes after, since the others mend each use of the name.
    if let (Some(fix), Some(place)) = (&case.problem.fix, &case.problem.place)
        && found.iter().all(|it| it.hint != case.problem.hint)
    {
        found.push(Candidate::of(
            fix.clone(),
            Prior::Clear,
            case.problem.hint.clone(),
            place.clone(),
        ));
    }
    found.retain(|it| !case.changes.is_given(&it.place.file, it.place.line));
    found
}

/// For a function that is not there, and that nothing tried can stand in for.
pub fn certainty(case: &Case) -> Option<Problem> {
    let spot = unknown_function(case)?;
    let mut problem = without_guess(case.problem.clone());
    let mut own = own_functions(spot);
    own.retain(|(home, name)| shares_a_word(home.word(*name), spot.word()));
    let usages =
        own.iter().take(MOST_LISTED).map(|(home, name)| format!("`{}`", home.usage(*name)));
    let usages: Vec<String> = usages.collect();
    if !usages.is_empty() && !problem.hint.is(words::id::did_you_mean) {
        problem.hint = say::functions_here(words::joined(&usages));
    }
    Some(problem)
}

fn unknown_function<'a>(case: &Case<'a>) -> Option<Spot<'a>> {
    case.spot()
        .filter(|it| case.problem.is(script::id::unknown_function) && it.source.is_call(it.index))
}

/// `inside(x, y)`, with nothing before it.
fn lone_method<'a>(case: &Case<'a>) -> Option<Spot<'a>> {
    let lacks_owner = case.is_any(&[script::id::needs_receiver, script::id::needs_owner]);
    case.spot()
        .filter(|it| lacks_owner && it.source.is_call(it.index) && !it.source.follows_dot(it.index))
}

fn owners(spot: Spot, method: &str) -> Vec<Candidate> {
    let owners = spot.variables().into_iter().filter(|it| it.contains(char::is_lowercase));
    let calls = owners.map(|owner| format!("{owner}.{method}"));
    calls
        .filter_map(|it| Candidate::one(spot.source, spot.index..spot.index + 1, &it, Prior::Blind))
        .collect()
}

/// The name in a "did you mean".
fn suggested(problem: &Problem) -> Option<String> {
    let hint = Some(&problem.hint).filter(|hint| hint.is(words::id::did_you_mean));
    hint.and_then(|hint| hint.blank("name")).or_else(|| problem.message.blank("near"))
}

/// A name that is further off than a slip of the fingers may be another word altogether.
fn prior_of(name: &str, near: &str) -> Prior {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let is_close =
        strsim::osa_distance(&plain(name), &plain(near)) <= 1 + usize::from(name.len() >= 8);
    let is_known_for_it = nearest(name, [near]).is_none();
    match is_close || is_known_for_it {
        true => Prior::Clear,
        false if name.contains(char::is_lowercase) == near.contains(char::is_lowercase) => {
            Prior::Likely
        }
        false => Prior::Blind,
    }
}

fn variable(case: &Case, spot: Spot) -> Vec<Candidate> {
    let (source, name) = (spot.source, spot.word());
    let (uses, variables) = (spot.unbound_uses(name), spot.variables());
    let renaming = |ours: &str, prior| {
        let rewrites: Vec<Rewrite> = uses.iter().map(|at| (*at..at + 1, ours.into())).collect();
        let candidate = Candidate::new(source, &rewrites, prior)?.meaning(ours);
        Some(Candidate { place: spot.place(), ..candidate })
    };
    let mut found = Vec::new();
    if let Some(near) = suggested(case.problem) {
        // A name that is right in another place is seldom a slip of the fingers.
        let is_real = source.locals().iter().any(|local| source.word(local.name) == name);
        let candidate =
            renaming(&near, if is_real { Prior::Likely } else { prior_of(name, &near) });
        found.extend(candidate.map(|it| match case.problem.is(script::id::misspelt_definition) {
            true => it.saying(case.problem.hint.clone()).not_offered(),
            false => it,
        }));
    }
    if matches!(name.to_lowercase().as_str(), "empty" | "nothing" | "blank") {
        found.extend(renaming("\"\"", Prior::Likely));
    }
    let key = source.quoted(spot.index + 2).filter(|_| spot.next_word() == "==");
    if let Some(key) = key.map(|key| &source.text[key]).filter(|key| Key::named(key).is_some()) {
        let ours = format!("pressed(\"{key}\")");
        found.extend(Candidate::one(source, spot.index..spot.index + 3, &ours, Prior::Likely));
    }
    found.extend(quoted(case, spot));
    // `x` and `y` go wrong together, so each form is tried for all of the line's unknown names.
    let unknown: Vec<&str> = source.line_around(spot.index).map(|at| source.word(at)).collect();
    let is_unknown = |name: &&str| case.as_it_is.has_fault(&script::unknown_variable(*name));
    let unknown: Vec<&str> = unknown.into_iter().filter(is_unknown).collect();
    let reforming = |form: &dyn Fn(&str) -> Option<String>, prior| {
        let ours = form(name)?;
        let rewrites =
            unknown.iter().filter_map(|name| Some((spot.unbound_uses(name), form(name)?)));
        let rewrites = rewrites
            .flat_map(|(uses, ours)| uses.into_iter().map(move |at| (at..at + 1, ours.clone())));
        let mut rewrites: Vec<Rewrite> = rewrites.collect();
        rewrites.sort_by_key(|(tokens, _)| tokens.start);
        rewrites.dedup();
        let candidate = Candidate::new(source, &rewrites, prior)?.meaning(&ours);
        Some(Candidate { place: spot.place(), ..candidate })
    };
    let known = |ours: String| variables.contains(&ours.as_str()).then_some(ours);
    for other in &variables {
        if let Some(start) = other.strip_suffix(name).filter(|start| start.ends_with('_')) {
            found.extend(reforming(&|name| known(format!("{start}{name}")), Prior::Likely));
        } else if let Some(start) = name.strip_suffix(other).filter(|start| start.ends_with('_')) {
            found.extend(reforming(&|name| known(name.strip_prefix(start)?.into()), Prior::Likely));
        } else if let Some((start, _)) = name.split_once('_')
            && let Some((ours, _)) =
                other.split_once('_').filter(|_| other.ends_with(&name[start.len()..]))
        {
            found.extend(reforming(
                &|name| known(format!("{ours}{}", name.strip_prefix(start)?)),
                Prior::Likely,
            ));
        } else if shares_a_word(other, name) {
            found.extend(renaming(other, Prior::Blind));
            found
                .extend(picks_from(spot, other).iter().filter_map(|it| renaming(it, Prior::Blind)));
        }
    }
    for local in source.locals_at(spot.index).map(|local| source.word(local.name)).take(3) {
        let axis =
            |name: &str| ["x", "y"].iter().position(|axis| name.rsplit('_').next() == Some(axis));
        found.extend(reforming(&|name| Some(format!("{local}[{}]", axis(name)?)), Prior::Blind));
        found.extend(reforming(
            &|name| Some(format!("{local}.{}", ["x", "y"][axis(name)?])),
            Prior::Blind,
        ));
    }
    // A constant may pass a check by chance, where a variable has to take each of its values.
    let is_small = |name: &str| name.contains(char::is_lowercase);
    let alike = variables.iter().filter(|other| is_small(other) == is_small(name));
    found.extend(alike.filter_map(|other| renaming(other, Prior::Blind)));
    found
}

/// `field.push("")` in the function that makes `field`, and `let best = load(best, 0);`
fn own_local(case: &Case) -> Vec<Candidate> {
    let Some(spot @ Spot { source, index, .. }) = case.spot() else { return Vec::new() };
    let writing = |text: &str, prior| Candidate::one(source, index..index + 1, text, prior);
    let locals = source.locals_at(index).map(|local| source.word(local.name));
    let locals = locals.filter_map(|it| Some(writing(it, Prior::Likely)?.meaning(it)));
    let is_a_label = source.word(index.wrapping_sub(2)) == "load";
    let label = writing(&format!("\"{}\"", spot.word()), Prior::Clear).filter(|_| is_a_label);
    locals.chain(label.map(|it| it.saying(say::in_quotes(spot.word())))).collect()
}

/// `table[name]` for each variable that can be used at `spot`, if `table` is a constant array or map.
pub fn picks_from(spot: Spot, table: &str) -> Vec<String> {
    let is_a_table = spot.analysis.defined(spot.source, table, false).any(|(home, name)| {
        home.word_before(name) == "const" && matches!(home.word(name + 2), "[" | "#{")
    });
    let keys =
        spot.variables().into_iter().filter(|it| is_a_table && it.contains(char::is_lowercase));
    keys.map(|key| format!("{table}[{key}]")).collect()
}

/// `state == title`
fn quoted(case: &Case, spot: Spot) -> Option<Candidate> {
    let (source, name) = (spot.source, spot.word());
    let text = format!("\"{name}\"");
    let is_a_key = case.analysis.places_of(name).any(|(home, at)| home.is_key(at));
    let on_line = source.line_around(spot.index);
    let is_elsewhere =
        |(home, at): (&Source, usize)| home.name != source.name || !on_line.contains(&at);
    let is_known = case.analysis.places_of(&text).any(is_elsewhere)
        || is_a_key && source.word_before(spot.index) == "["
        || case.analysis.settings.palette.get(name).is_some()
        || name.len() > 1 && Key::named(name).is_some() && source.word_before(spot.index) == "(";
    let is_sum =
        |sign: &str| matches!(sign, "<" | ">" | "<=" | ">=" | "-" | "*" | "/" | "%" | "[" | ".");
    let is_no_text = is_sum(spot.next_word())
        || is_sum(source.word_before(spot.index)) && source.word_before(spot.index) != "[";
    let is_a_variable_elsewhere =
        source.locals().iter().any(|local| source.word(local.name) == name);
    let prior = match (is_known, name.starts_with(char::is_uppercase)) {
        _ if is_a_variable_elsewhere || is_no_text => Prior::Blind,
        (true, _) => Prior::Clear,
        (_, true) if name.contains(char::is_lowercase) => Prior::Likely,
        _ => Prior::Blind,
    };
    let uses = spot.unbound_uses(name).into_iter().filter(|at| on_line.contains(at));
    let rewrites: Vec<Rewrite> = uses.map(|at| (at..at + 1, text.clone())).collect();
    Some(Candidate::new(source, &rewrites, prior)?.saying(say::in_quotes(name)))
}

fn function(case: &Case, spot: Spot) -> Vec<Candidate> {
    let Spot { source, index, .. } = spot;
    let (name, dot, count) =
        (spot.word(), source.follows_dot(index), source.arguments(index).len());
    let renaming = |ours: &str, prior| {
        let same =
            source.line_around(index).filter(|at| source.word(*at) == name && source.is_call(*at));
        let rewrites: Vec<Rewrite> = same.map(|at| (at..at + 1, ours.into())).collect();
        Some(Candidate::new(source, &rewrites, prior)?.meaning(ours))
    };
    let mut found = Vec::new();
    found.extend(suggested(case.problem).and_then(|near| renaming(&near, prior_of(name, &near))));
    let fitting = calls::all().filter(|call| {
        call.takes(count)
            && call.receiver().is_some() == dot
            && !call.is_property()
            && !call.only_in_tests()
    });
    for ours in fitting.map(|call| call.name()).filter(|ours| shares_a_word(ours, name)) {
        // `draw_rect` for `rect`
        let is_in_it = name.strip_suffix(ours).is_some_and(|start| start.ends_with('_'));
        let ends_alike = ours.rsplit('_').next() == name.rsplit('_').next();
        let otherwise = if ends_alike { Prior::Likely } else { Prior::Blind };
        found.extend(renaming(ours, if is_in_it { Prior::Clear } else { otherwise }));
    }
    // `set_cell(x, y, color)` for `field.set(x, y, color)`
    let first_word = name.split('_').next().filter(|word| *word != name && !dot);
    let is_a_method =
        |word: &&str| calls::named(word).any(|it| it.receiver().is_some() && it.takes(count));
    found
        .extend(first_word.filter(is_a_method).into_iter().flat_map(|method| owners(spot, method)));
    for (home, function) in own_functions(spot) {
        let ours = home.word(function);
        if home.parameters(function).len() == count && !dot {
            let is_a_part = ours.contains(name) || name.contains(ours);
            found.extend(renaming(ours, if is_a_part { Prior::Likely } else { Prior::Blind }));
        }
    }
    found
}

/// The functions of the cart, those most like the name at `spot` first.
fn own_functions<'a>(spot: Spot<'a>) -> Vec<(&'a Source, usize)> {
    let functions =
        spot.analysis.definitions(spot.source).filter(|(_, it)| it.kind == ItemKind::Function);
    let names =
        functions.filter_map(|(home, it)| Some((home, home.index_from(it.name.as_ref()?.start))));
    let around = spot.source.function_around(spot.index).map(|name| spot.source.word(name));
    let mut names: Vec<_> = names.filter(|(home, name)| Some(home.word(*name)) != around).collect();
    names.sort_by_cached_key(|(home, name)| strsim::osa_distance(home.word(*name), spot.word()));
    names
}

pub fn shares_a_word(one: &str, other: &str) -> bool {
    let words = |name: &str| -> Vec<String> {
        name.split('_').map(|word| word.to_lowercase().trim_end_matches('s').into()).collect()
    };
    let others = words(other);
    words(one).iter().any(|word| !word.is_empty() && others.contains(word))
}

/// `"cyn"` may be written far from the call that refuses it.
fn misspelt_text(case: &Case) -> Vec<Candidate> {
    let blank = |name| case.problem.message.blank(name);
    let (Some(near), Some(name)) = (suggested(case.problem), blank("key").or(blank("name"))) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    let at_the_name = case.spot().filter(|it| it.word() == name && it.source.follows_dot(it.index));
    if let Some(Spot { source, index, .. }) = at_the_name {
        found.extend(Candidate::one(source, index..index + 1, &near, prior_of(&name, &near)));
    }
    let text = format!("\"{name}\"");
    for source in case.analysis.sources.iter().filter(|it| it.role != Role::Library) {
        let is_it = |at: &usize| {
            source.kind(*at) == Some(TokenKind::Text)
                && source.word(*at) == text
                && !case.changes.is_given(&source.name, source.line_of(*at))
        };
        let written =
            (0..source.count()).filter(is_it).map(|at| (at..at + 1, format!("\"{near}\"")));
        let written: Vec<Rewrite> = written.collect();
        // One text may be the name of several things, so each is tried alone first.
        let alone = written.chunks(1).take(MOST_LISTED);
        found.extend(
            alone.chain([&written[..]]).filter_map(|it| Candidate::new(source, it, Prior::Clear)),
        );
    }
    let stays_in_line = |candidate: Candidate| {
        let own = case.problem.place.clone();
        let own =
            own.filter(|it| (&it.file, it.line) == (&candidate.place.file, candidate.place.line));
        Candidate { place: own.unwrap_or(candidate.place.clone()), ..candidate }.meaning(&near)
    };
    found.into_iter().map(stays_in_line).collect()
}
