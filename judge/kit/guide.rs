//! The pages of `docs/guide/`, built into the binary so that an installed kit has them too.

use super::problem::Problem;

pub struct Page {
    /// What `judge show` calls it.
    pub name: &'static str,
    /// What the other pages' links call it.
    file: &'static str,
    pub text: &'static str,
}

macro_rules! page {
    ($name:literal) => {
        page!($name, concat!($name, ".md"))
    };
    ($name:literal, $file:expr) => {
        Page { name: $name, file: $file, text: include_str!(concat!("../../docs/guide/", $file)) }
    };
}

pub static PAGES: [Page; 8] = [
    page!("guide", "README.md"),
    page!("trees"),
    page!("grids"),
    page!("implicit-graphs"),
    page!("ladders"),
    page!("union-find"),
    page!("ordering"),
    page!("weighted-paths"),
];

impl Page {
    /// A chapter's title is the `chapter` of its problems' manifests.
    pub fn title(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    pub fn command(&self) -> String {
        format!("judge show {}", self.name)
    }
}

/// By its name, or by its title as `judge list` prints it.
pub fn named(name: &str) -> Option<&'static Page> {
    let plain = |text: &str| text.to_lowercase().replace(' ', "-");
    PAGES.iter().find(|page| [page.name, page.title()].map(plain).contains(&plain(name)))
}

pub fn chapter_of(problem: &Problem) -> Option<&'static Page> {
    let chapter = problem.chapter.as_deref()?;
    PAGES.iter().find(|page| page.title().eq_ignore_ascii_case(chapter))
}

pub fn linked_as(destination: &str) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.file == destination)
}
