//! What probes must know of C++.

use super::grammar;
use crate::languages::probing::{Probing, Sign, Table, Usage};
use crate::languages::syntax::{Node, Syntax};

pub struct CppProbing;

const RUNTIME: &str = concat!(include_str!("../../drivers/cpp/probes.hpp"), "#line 1\n");

static TABLE: Table = Table {
    functions: &["function_definition", "lambda_expression"],
    blocks: &["compound_statement", "case_statement"],
    branches: &[
        ("if_statement", "consequence"),
        ("else_clause", ""),
        ("while_statement", "body"),
        ("do_statement", "body"),
        ("for_statement", "body"),
        ("for_range_loop", "body"),
    ],
    declarations: &[
        "preproc_call",
        "preproc_def",
        "preproc_function_def",
        "preproc_if",
        "preproc_ifdef",
        "preproc_include",
        "struct_specifier",
        "class_specifier",
        "enum_specifier",
    ],
    preambles: &[],
    conditional_loops: &["while_statement", "do_statement", "for_statement"],
    loops_over_items: &["for_range_loop"],
    names: &["identifier", "field_expression"],
    bindings: &[
        ("declaration", "declarator"),
        ("field_declaration", "declarator"),
        ("assignment_expression", "left"),
    ],
    subscript: "subscript_expression",
    signs: &[
        Sign {
            parent: "field_expression",
            before: "find(",
            after: &[".begin()"],
            usage: Usage::Scans,
        },
        Sign {
            parent: "field_expression",
            before: "count(",
            after: &[".begin()"],
            usage: Usage::Scans,
        },
        Sign::after("field_expression", &[".erase($.begin())"], Usage::TakesFront),
        Sign::after(
            "field_expression",
            &[".push(", ".push_back(", ".emplace(", ".emplace_back("],
            Usage::Grows,
        ),
        Sign { parent: "init_declarator", before: "=", after: &[";"], usage: Usage::Copies },
    ],
    printers: &["cout", "cerr", "clog", "printf", "fprintf", "puts", "putchar"],
    probe: "::judge_probes::at(#); ",
    counts_frees: true,
    frame: ["::judge_probes::Frame judge_frame; ", ""],
    lap: ["{ ", " ::judge_probes::at(#); }"],
    gauge: ["::judge_probes::gauge(#, ", ")"],
};

impl Probing for CppProbing {
    fn table(&self) -> &'static Table {
        &TABLE
    }

    fn parse<'t>(&self, text: &'t str) -> Syntax<'t> {
        grammar::parse(text)
    }

    fn runtime(&self) -> [&'static str; 2] {
        [RUNTIME, ""]
    }

    fn is_left_alone(&self, node: Node) -> bool {
        let is_constant = |part: &Node| matches!(part.text(), "constexpr" | "consteval");
        match node.kind() {
            "function_definition" | "declaration" => node.parts().iter().any(is_constant),
            // A reference or a pointer is no copy.
            "init_declarator" => {
                let is_plain =
                    |kind: &str| node.field(kind).is_some_and(|part| part.kind() == "identifier");
                is_plain("value") && !is_plain("declarator")
            }
            _ => false,
        }
    }
}
