mod backlog;
mod shelves;
mod watcher;
mod whole_file;
