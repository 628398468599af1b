//! The real game in a real window, on a virtual desktop, with real clicks and keys.

#![cfg(all(feature = "gui", target_os = "linux"))]

mod club;
mod desktop;
mod distant;
mod faults;
mod ladder;
mod library;
mod network;
mod playing;
mod screen_reader;
mod size;
mod studying;
mod wayland;
