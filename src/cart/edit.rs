//! Changes to a cart's files that leave the rest of them as it was.

use super::{CartFiles, Role, yaml};

/// A copy that lives in a folder and has its own save file.
pub fn copy_with_id(mut cart: CartFiles, id: &str) -> CartFiles {
    if let Some(main) = cart.lone.take().and_then(|lone| cart.files.remove(&lone)) {
        cart.files.insert("main.rhai".into(), main);
    }
    let old = cart.texts(Role::Settings).next();
    let (name, text) = old.map_or(("cart.yaml".into(), String::new()), |old| (old.name, old.text));
    let crlf = cart.files.get(&name).is_some_and(|bytes| bytes.contains(&b'\r'));
    let text = with_id(&text, id);
    cart.files.insert(name, if crlf { text.replace('\n', "\r\n") } else { text }.into_bytes());
    cart
}

fn with_id(text: &str, id: &str) -> String {
    let id_line = yaml::write(&serde_json::json!({ "id": id }));
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    let key_of =
        |line: &str| line.split(':').next().unwrap_or("").trim_end().replace(['"', '\''], "");
    match lines.iter().position(|line| key_of(line) == "id") {
        Some(index) => lines[index] = &id_line,
        None => {
            let is_header = |line: &&&str| line.starts_with(['#', '%']) || line.starts_with("---");
            let header = lines.iter().take_while(is_header).filter(|line| line.ends_with('\n'));
            lines.insert(header.count(), &id_line);
        }
    }
    let edited = lines.concat();
    match (yaml::parse("", text).map(|old| old.to_json()), yaml::parse("", &edited)) {
        // The file is laid out in some way that a line cannot be added to, such as `{...}`.
        (Ok(serde_json::Value::Object(mut all)), Err(_)) => {
            all.insert("id".into(), id.into());
            yaml::write(&all.into())
        }
        _ => edited,
    }
}
