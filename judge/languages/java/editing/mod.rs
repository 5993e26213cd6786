//! What a search for a fix must know of Java.

mod table;

use anyhow::Result;

use super::build;
use super::jdk::Jdk;
use crate::languages::editing::table::Table;
use crate::languages::editing::{
    Addition, ENTRY, Editing, OUT_OF_STEPS, STEPS_TAKEN, cited_line, inside_brackets, name_of,
};
use crate::languages::plan::Compiled;
use crate::languages::syntax::Node;
use crate::languages::{Function, Source};
use crate::model::Signature;

pub struct JavaEditing;

impl Editing for JavaEditing {
    fn table(&self) -> &'static Table {
        &table::TABLE
    }

    fn scaffolding(&self, function: Node, parameters: &[&str]) -> Option<[Addition; 2]> {
        let runtime = format!(
            r#"
final class JudgeSwitch {{
    private static final java.lang.Error SPENT =
            new java.lang.Error("{OUT_OF_STEPS}", null, false, false) {{}};
    private static String switches = "";
    private static long steps;
    private static long budget = Long.MAX_VALUE;

    static void begin(String setting, int allowed) {{
        if (allowed < 0) throw new java.lang.Error("{STEPS_TAKEN}" + steps);
        switches = setting;
        steps = 0;
        budget = allowed;
    }}

    static boolean on(int number) {{
        return number < switches.length() && switches.charAt(number) == '1';
    }}

    static void step() {{
        if (++steps > budget) throw SPENT;
    }}
}}
"#
        );
        let (returns, name) = (function.field("type")?.text(), name_of(function));
        let is_static = function.parts().first()?.tokens().any(|word| word.text() == "static");
        let modifier = if is_static { "static " } else { "" };
        let (declared, passed) =
            (inside_brackets(function.field("parameters")?), parameters.join(", "));
        let give = if returns == "void" { "" } else { "return " };
        let entry = format!(
            "\npublic {modifier}{returns} {ENTRY}(String judgeSwitches, int judgeBudget, {declared})\n\
             throws Throwable {{ JudgeSwitch.begin(judgeSwitches, judgeBudget); {give}{name}({passed}); }}\n"
        );
        Some([(function.span().end, entry), (function.file().len(), runtime)])
    }

    /// This is the first attempt that a build makes, so the build finds it in the cache.
    fn errors(
        &self,
        source: &Source,
        function: &Function,
        signature: &Signature,
    ) -> Result<Vec<Vec<usize>>> {
        let (_, compiled) = build::attempt(&Jdk::find()?, source, function, signature, false, &[])?;
        let Compiled::Errors(output) = compiled else { return Ok(Vec::new()) };
        let errors = output.lines().filter(|line| line.contains(": error: "));
        Ok(errors.filter_map(cited_line).map(|line| vec![line]).collect())
    }
}
