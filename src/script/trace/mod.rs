//! Looking into a running script: its values, and the statements that it runs.
