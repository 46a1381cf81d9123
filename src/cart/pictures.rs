//! The PNG files of a cart. Only those that it names belong to it, since screenshots and
//! packed carts often lie in a cart's folder too.

use super::Role;
use super::names::folded;
use super::yaml::{self, Node};

/// The files that a cart.yaml asks for, with their names folded.
pub enum Pictures {
    Named(Vec<String>),
    /// The text has a fault just now, which is no reason to lose them.
    MentionedIn(String),
}

impl Pictures {
    pub(super) fn named_in(settings: &str) -> Self {
        let small = folded(settings);
        if !small.contains("image") {
            return Self::Named(Vec::new());
        }
        let names = yaml::parse("", settings).ok().and_then(|root| image_names(&root));
        names.map_or(Self::MentionedIn(small), Self::Named)
    }

    pub(super) fn and(self, more: Vec<String>) -> Self {
        match self {
            Self::Named(names) => Self::Named([names, more].concat()),
            Self::MentionedIn(text) => Self::MentionedIn(format!("{text} {}", more.join(" "))),
        }
    }

    pub fn has(&self, file_name: &str) -> bool {
        let name = folded(file_name);
        let is_asked_for = || match self {
            Self::Named(names) => names.contains(&name),
            Self::MentionedIn(text) => text.contains(&name),
        };
        name.ends_with(".png") && !Role::is_litter(&name) && is_asked_for()
    }
}

fn image_names(root: &Node) -> Option<Vec<String>> {
    let mut names = Vec::new();
    let Some(sprites) = value_of(root, "sprites")? else { return Some(names) };
    for (.., sprite) in sprites.entries().ok()? {
        if let Some(image) = value_of(sprite, "image")? {
            names.push(folded(image.text().ok()?));
        }
    }
    Some(names)
}

/// `None` if `node` is no sound group of settings.
fn value_of<'a>(node: &'a Node, key: &str) -> Option<Option<&'a Node>> {
    node.entries().ok().map(|_| node.setting(key).map(|(_, value)| value))
}
