//! All that a `Report` writes.

mod csv_file;
mod feedback;
mod gallery;
mod inventions;
mod marks;
mod page;
mod tables;
