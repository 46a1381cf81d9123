//! A class's marks as one web page that needs nothing else.

use super::{Mark, Report};
use crate::classroom::{in_brief, test_title};
use crate::messages::grading as say;
use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_safe as safe;

const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font: 16px/1.4 system-ui, sans-serif; margin: 2em; color: #1b2030; background: #f4f5f9 }
main { display: grid; grid-template-columns: repeat(auto-fill, 344px); gap: 16px; align-items: start }
article { padding: 12px; background: white; border-top: 6px solid #c0392b; overflow-wrap: anywhere; break-inside: avoid }
article.whole { border-color: #1e8449 }
h3 { margin: 0 0 8px } h3 span { float: right }
img { image-rendering: pixelated } td { padding-right: 1em }
p, details { margin: 8px 0 0; font-size: 14px } pre { overflow: auto; font-size: 12px }
</style>
"#;

impl Report<'_> {
    pub fn to_html(&self) -> String {
        let (title, class) = (safe(&self.exam.title), self.marks.len());
        let whole =
            self.marks.iter().filter(|mark| mark.passed() == self.exam.test_names.len()).count();
        let mut page = format!(
            "{HEAD}<title>{title}</title>\n<h1>{title}</h1>\n<div>{}</div>\n",
            say::class_summary(whole, class)
        );
        let row = |(test, count): (&str, usize)| {
            format!(
                "<tr><td><meter max={class} low=0.1 high=0.2 optimum=0 value={count}></meter><td>{}<td>{}\n",
                say::out_of(count, class),
                safe(&test_title(test))
            )
        };
        let rows: String = self.hardest().into_iter().map(row).collect();
        if !rows.is_empty() {
            page += &format!("<h2>{}</h2>\n<table>\n{rows}</table>\n", say::most_failed());
        }
        let cards: String = self.marks.iter().map(|mark| self.card(mark)).collect();
        format!("{page}<h2>{}</h2>\n<main>\n{cards}</main>\n</html>\n", say::hand_ins())
    }

    fn card(&self, mark: &Mark) -> String {
        let (tests, passed) = (&self.exam.test_names, mark.passed());
        let class = if passed == tests.len() { "whole" } else { "part" };
        let mut card = format!(
            "<article class={class}><h3><span>{passed}/{}</span>{}</h3>\n",
            tests.len(),
            safe(&mark.name)
        );
        if let Some(png) = &mark.screenshot {
            card += &format!(
                "<img alt=\"{}\" src=\"data:image/png;base64,{}\">\n",
                say::screenshot(),
                BASE64_STANDARD.encode(png)
            );
        }
        let failures = match &mark.results {
            Err(problem) => vec![(say::not_run().to_string(), problem)],
            Ok(results) => (tests.iter().zip(results))
                .filter_map(|(test, result)| Some((test_title(test), result.as_ref().err()?)))
                .collect(),
        };
        for (title, problem) in failures {
            let [title, brief, whole] = [title, in_brief(problem), problem.to_string()]
                .map(|text| safe(&text).into_owned());
            card += &format!(
                "<details><summary><b>{title}</b>: {brief}</summary><pre>{whole}</pre></details>\n"
            );
        }
        card + "</article>\n"
    }
}
