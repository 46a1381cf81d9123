//! What new sounds start as.

use crate::messages::{Text, sounds as say};
use serde_json::{Value, json};

/// A sound that is ready to use.
pub struct Starter {
    pub label: fn() -> Text,
    /// What it is called in cart.yaml, if that is free.
    pub name: &'static str,
    pub sound: fn() -> Value,
}

pub const STARTERS: [Starter; 7] = [
    Starter {
        label: say::coin,
        name: "coin",
        sound: || json!({"step": 2, "pulse": "A5 C#6 A6 - - A6@50 - A6@20 -"}),
    },
    Starter {
        label: say::jump,
        name: "jump",
        sound: || json!({"pulse": {"duty": 25, "notes": "D4>D5 - - D5>F5@40"}}),
    },
    Starter {
        label: say::boom,
        name: "boom",
        sound: || {
            json!({
                "step": 6,
                "fade": true,
                "volume": 90,
                "noise": "C5>C3 - - - - -",
                "triangle": "A3>A1 - -",
            })
        },
    },
    Starter {
        label: say::laser,
        name: "laser",
        sound: || json!({"step": 2, "fade": true, "saw": "C7>C5 - - - - -"}),
    },
    Starter {
        label: say::hurt,
        name: "hurt",
        sound: || json!({"saw": "A4>D4 - F4>A3~6@60 - -", "noise": "C5@70"}),
    },
    Starter {
        label: say::power_up,
        name: "power_up",
        sound: || json!({"pulse": "G4>D5 - B4>F#5 - D5>A5 - B5~ - - - B5~@40 - -"}),
    },
    Starter { label: say::blip, name: "blip", sound: || json!({"step": 2, "pulse": "A5 A5@40"}) },
];

pub fn first_sound() -> Value {
    json!({"pulse": "C5 G5"})
}

pub fn first_tune() -> Value {
    json!({"pulse": "C4 - E4 - G4 - E4 -"})
}
