//! The browser. The scripts in `page/` own the devices, and outlive a runtime that has trapped.

#![warn(dead_code, unused_imports)]

mod controls;
mod device;
mod gallery;
mod gauges;
mod host;
mod library;
mod replay;
mod saves;
mod studio;
mod widgets;
mod words;
mod worker;
mod workspace;
