//! `minobox.controls()`: what is on the canvas, by name, for programs that drive the page.

use egui::Context;
use egui::accesskit::{Node, TreeUpdate};
use serde_json::{Value, json};

#[derive(Default)]
pub struct Controls {
    /// Of the last pass. egui describes its widgets only once it has been asked to.
    tree: Option<TreeUpdate>,
}

impl Controls {
    pub fn note(&mut self, tree: Option<TreeUpdate>) {
        self.tree = tree;
    }

    pub fn has_started(&self) -> bool {
        self.tree.is_some()
    }

    /// Each has its `name`, `value` and `role`, and its box in the page's pixels.
    pub fn list(&self, context: &Context) -> String {
        if !self.has_started() {
            context.enable_accesskit();
        }
        let zoom = f64::from(context.zoom_factor());
        let described = |node: &Node| {
            let bounds = node.bounds()?;
            Some(json!({
                "name": node.label().or(node.value())?,
                "value": node.value(),
                "role": format!("{:?}", node.role()),
                "x": bounds.x0 * zoom,
                "y": bounds.y0 * zoom,
                "width": bounds.width() * zoom,
                "height": bounds.height() * zoom,
            }))
        };
        let nodes = self.tree.iter().flat_map(|tree| &tree.nodes);
        Value::Array(nodes.filter_map(|(_, node)| described(node)).collect()).to_string()
    }
}
