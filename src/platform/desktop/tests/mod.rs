mod game_thread;
mod keyboard;
mod layout;
mod pacer;
mod pads;
mod speaker;
