mod same_game;
mod tidy;
