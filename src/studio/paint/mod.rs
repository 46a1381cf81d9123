//! Paints what egui lays out, on the processor.
