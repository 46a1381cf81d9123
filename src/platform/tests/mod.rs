mod backlog;
mod watcher;
mod whole_file;
