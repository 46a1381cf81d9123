//! The manual's examples work, and its links lead somewhere.

use crate::support::{Folder, in_repo};

/// Appends each fenced block whose first line is a comment naming a file to that file of `cart`.
fn follow(page: &str, folder: &Folder) -> usize {
    let text = std::fs::read_to_string(in_repo(page)).unwrap();
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| {
        let (heading, code) = block.split_once('\n')?.1.split_once('\n')?;
        let file = heading.trim().strip_prefix("# ").or(heading.strip_prefix("// "))?;
        (file == "cart.yaml" || file.ends_with(".rhai")).then_some((file, code))
    });
    let apply = |(file, code): (&str, &str)| {
        folder.append(&format!("cart/{file}"), code);
        if folder.path("cart/main.rhai").exists() {
            assert_eq!(folder.ok("check cart"), "No mistakes found.\n", "{code}");
        }
    };
    blocks.map(apply).count()
}

#[test]
fn the_guide_to_pieces_can_be_followed() {
    let folder = Folder::new();
    folder.ok("new cart --from kistris");
    assert!(follow("docs/pieces.md", &folder) >= 3);
    folder.ok("test cart");
}

#[test]
fn the_guide_to_carts_can_be_followed() {
    let folder = Folder::new();
    assert!(follow("docs/making-a-cart.md", &folder) >= 3);
    folder.ok("test cart");
}

#[test]
fn the_examples_of_the_cart_format_load() {
    let folder = Folder::with(&[("cart/main.rhai", "")]);
    assert!(follow("docs/cart-format.md", &folder) >= 3);
}

#[test]
fn the_examples_of_pictures_and_sounds_load() {
    for page in ["docs/pictures.md", "docs/sounds.md"] {
        assert!(follow(page, &Folder::with(&[("cart/main.rhai", "")])) >= 2);
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let pages = std::fs::read_dir(in_repo("docs")).unwrap().map(|file| file.unwrap().path());
    for page in pages
        .filter(|path| path.extension().is_some_and(|e| e == "md"))
        .chain([in_repo("README.md")])
    {
        let text = std::fs::read_to_string(&page).unwrap();
        let outside_code: String = text.split('`').step_by(2).collect();
        for link in outside_code
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.contains(':'))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?} links to {link}");
            let slug = |heading: &str| {
                heading
                    .trim_start_matches(['#', ' '])
                    .to_lowercase()
                    .replace([',', '`', '.', ':', '\''], "")
                    .replace(' ', "-")
            };
            let has_heading = || {
                std::fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && slug(line) == anchor)
            };
            assert!(anchor.is_empty() || has_heading(), "{page:?} links to {link}");
        }
    }
}

#[test]
fn the_examples_of_sounds_load() {
    let folder = Folder::with(&[("cart/main.rhai", "")]);
    assert!(follow("docs/sounds.md", &folder) >= 3);
}
